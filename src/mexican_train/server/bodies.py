"""The bodies of requests and replies, which also describe the routes at /openapi.json."""

from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from fastapi import Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, create_model
from pydantic_core import to_json

from mexican_train.tables.events import Allowed
from mexican_train.tables.seating import Wish


class SeatRequest(BaseModel):
    """A person's name, a bot (with a name if you like), or neither to wait for a guest."""

    # A misspelt "bot" would otherwise wait for a guest for ever.
    model_config = ConfigDict(extra="forbid")

    name: str | None = None
    bot: str | None = Field(
        None, examples=["random", "greedy", "careful", "planner", "oracle", "oracle:200"]
    )

    def wish(self) -> Wish:
        return Wish(self.name, self.bot)


class Permissions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    oracle: StrictBool = True
    aids: StrictBool = True
    take_back: StrictBool = Field(default=False, description="One person against bots always may.")

    def allowed(self) -> Allowed:
        return Allowed(oracle=self.oracle, aids=self.aids, take_back=self.take_back)


class NewTable(BaseModel):
    rules: dict[str, Any] = Field({}, examples=[{"preset": "classic", "rounds": 3}])
    seats: list[SeatRequest] = Field(examples=[[{"name": "Ada"}, {"bot": "greedy"}]])
    allowed: Permissions = Permissions()
    host_starts: StrictBool = Field(False, description="Wait for the host, even when full.")


class Guest(BaseModel):
    name: str


class MoveRequest(BaseModel):
    seq: StrictInt = Field(description="From the view that the move was chosen in.")
    move: str = Field(examples=["0 plays 12-5 on mexican"])


class ReadyRequest(BaseModel):
    round: StrictInt | None = Field(None, description="Ready only if this round has just ended.")


class ListedRequest(BaseModel):
    listed: bool


class RulesRequest(BaseModel):
    rules: dict[str, Any]


class NamedRules(RulesRequest):
    name: str


class Greeting(BaseModel):
    """The first frame that a WebSocket client sends."""

    token: str | None = None
    since: StrictInt | None = None
    watch: StrictBool = False
    seat: StrictInt | None = None  # for a browser that holds several


class SeatTaken(BaseModel):
    seat: int
    token: str


class TableOpened(SeatTaken):
    id: str
    tokens: list[str | None] = Field(description="By seat, for each one given a person's name.")


class Refusal(BaseModel):
    detail: str


class Reply(Response):
    """JSON that is written several times faster than by the standard library."""

    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return to_json(content, inf_nan_mode="null")


def described(shape: Any) -> dict[int | str, dict[str, Any]]:
    """Documents a reply that is a standard TypedDict, which Pydantic can't read on Python 3.11."""
    return {200: {"model": _as_model(shape)}}


@cache
def _as_model(shape: Any) -> Any:
    if is_typeddict(shape):
        fields: Any = {name: (_as_model(kind), ...) for name, kind in get_type_hints(shape).items()}
        return create_model(shape.__name__, **fields)
    origin, parts = get_origin(shape), tuple(map(_as_model, get_args(shape)))
    if origin in (Union, UnionType):
        return reduce(or_, parts)
    return origin[parts] if origin else shape
