"""Who is asking: a seat's token, a browser's player key, and whether it is on this machine."""

import ipaddress
import re
import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from mexican_train.rules.errors import BadInputError
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.house import House
from mexican_train.tables.live import LiveTable
from mexican_train.tables.state import TableView

# Unlike a page's own storage, a cookie is shared by all ports and Safari keeps it past a week.
PLAYER_COOKIE = "mexican_train_player"
COOKIE_SECONDS = 400 * 24 * 3600
PLAYER_KEY = re.compile(r"[A-Za-z0-9_-]{32}")
MOST_PLAYERS_IN_A_BROWSER = 8
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


@dataclass(frozen=True)
class Sitter:
    table: LiveTable
    seat: int

    async def aided_view(self) -> TableView:
        """The seat's view, for an aid to work from."""
        return await self.table.view(self.seat)


def house_of(connection: HTTPConnection) -> House:
    house: House = connection.app.state.house
    return house


def visitor_of(connection: HTTPConnection) -> Visitor:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    player, *earlier = _player_keys(connection) or [None]
    return Visitor(
        token=token.strip() if scheme.lower() == "bearer" else None,
        player=player,
        earlier_players=tuple(filter(None, earlier)),
        local=_is_local(connection),
    )


def remember_player(request: Request, response: Response) -> str:
    """Gives a browser its player key, or renews the one that it has."""
    return _set_player_keys(request, response, _player_keys(request))


def become_player(request: Request, response: Response, key: str) -> None:
    """The browser keeps its earlier keys, so it loses no game and gives none away."""
    if not PLAYER_KEY.fullmatch(key):
        raise BadInputError("This personal link is damaged. Copy the whole of it, and try again.")
    _set_player_keys(request, response, [key, *(k for k in _player_keys(request) if k != key)])


def forget_player(request: Request, response: Response) -> None:
    _set_player_keys(request, response, _player_keys(request)[1:])


def _player_keys(connection: HTTPConnection) -> list[str]:
    keys = connection.cookies.get(PLAYER_COOKIE, "").split(".")
    return [key for key in keys if key][:MOST_PLAYERS_IN_A_BROWSER]


def _set_player_keys(request: Request, response: Response, keys: list[str]) -> str:
    keys = keys[:MOST_PLAYERS_IN_A_BROWSER] or [secrets.token_urlsafe(24)]
    response.set_cookie(
        PLAYER_COOKIE,
        ".".join(keys),
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="strict",
        secure=request.url.scheme == "https",
    )
    return keys[0]


async def sitter_of(house: House, table_id: str, visitor: Visitor) -> Sitter:
    return Sitter(await house.table(table_id), await house.seat_of(table_id, visitor))


def _is_local(connection: HTTPConnection) -> bool:
    """The Host counts too, or any site could point its own name at this machine."""
    return (
        connection.client is not None
        and _is_loopback(connection.client.host)
        and _is_loopback(connection.url.hostname or "")
        and not any(header in connection.headers for header in PROXY_HEADERS)
    )


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


async def _house(request: Request) -> House:
    return house_of(request)


async def _visitor(request: Request) -> Visitor:
    return visitor_of(request)


async def _sitter(
    request: Request,
    table_id: str,
    _documents_the_token: Annotated[object, Depends(HTTPBearer(auto_error=False))],
) -> Sitter:
    return await sitter_of(house_of(request), table_id, visitor_of(request))


TheHouse = Annotated[House, Depends(_house)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
TheSitter = Annotated[Sitter, Depends(_sitter)]
