"""The page's routes for what follows a player between devices: values and the personal link."""

import json
from typing import Annotated, Any, TypedDict

from fastapi import Path, Request, Response
from pydantic import BaseModel

from mexican_train.server.limits import A_CHANGE
from mexican_train.server.plumbing.replies import Content, Reply, new_router
from mexican_train.server.visitors import (
    TheVisitor,
    become_player,
    forget_player,
    remember_player,
)
from mexican_train.storage.value_store import ValueStore

router = new_router("/page")


class ValueRequest(BaseModel):
    value: Any


class PersonalKey(TypedDict):
    key: str


class KeyRequest(BaseModel):
    key: str


class _DeepReply(Reply[Content]):
    """The standard library read the values, and it allows deeper nesting than Pydantic does."""

    def render(self, content: object) -> bytes:
        return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()


@router.get("/values")
def values(request: Request, visitor: TheVisitor) -> Reply[dict[str, object]]:
    """Whatever JSON the page has asked the server to keep, by key."""
    return _DeepReply(ValueStore(request.app.state.engine).all(visitor))


@router.put("/values/{key}", dependencies=[A_CHANGE])
def keep_value(
    key: Annotated[str, Path(pattern="^[a-z_-]{1,40}$")],
    body: ValueRequest,
    request: Request,
    visitor: TheVisitor,
) -> None:
    ValueStore(request.app.state.engine).put(visitor, key, body.value)


@router.post("/me/key")
async def personal_key(request: Request, response: Response) -> PersonalKey:
    """The page puts the key after the # of a link, where no server or log ever sees it."""
    return PersonalKey(key=remember_player(request, response))


@router.put("/me")
async def become(body: KeyRequest, request: Request, response: Response) -> None:
    become_player(request, response, body.key)


@router.delete("/me")
async def forget(request: Request, response: Response) -> None:
    forget_player(request, response)
