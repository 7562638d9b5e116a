"""The page's routes for a player, who is not a browser: kept values and the personal link."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from mexican_train.server.limits import A_CHANGE
from mexican_train.server.visitors import (
    TheVisitor,
    become_player,
    forget_player,
    remember_player,
)
from mexican_train.storage.player_values import PlayerValues

router = APIRouter(prefix="/page", include_in_schema=False)


class Value(BaseModel):
    value: Any


class PersonalKey(BaseModel):
    key: str


@router.get("/values")
def values(request: Request, visitor: TheVisitor) -> JSONResponse:
    # Pydantic refuses some JSON that the standard library took.
    return JSONResponse(PlayerValues(request.app.state.engine).all(visitor))


@router.put("/values/{key}", dependencies=[A_CHANGE])
def keep_value(
    key: Annotated[str, Path(pattern="^[a-z_-]{1,40}$")],
    body: Value,
    request: Request,
    visitor: TheVisitor,
) -> None:
    PlayerValues(request.app.state.engine).put(visitor, key, body.value)


@router.post("/me/key")
async def personal_key(request: Request, response: Response) -> PersonalKey:
    """It goes after the # of a link, which browsers send to no server and so to no log."""
    return PersonalKey(key=remember_player(request, response))


@router.put("/me")
async def become(body: PersonalKey, request: Request, response: Response) -> None:
    become_player(request, response, body.key)


@router.delete("/me")
async def forget(request: Request, response: Response) -> None:
    forget_player(request, response)
