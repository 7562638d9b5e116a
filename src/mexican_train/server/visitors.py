"""Who is asking: a seat's token, a browser's players, and whether it is on this machine."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from mexican_train.server.cookies import (
    MAX_KEYS,
    Key,
    first_key,
    keep_keys,
    keys_of,
    new_secret,
    seeded_secret,
)
from mexican_train.server.plumbing.hosts import host_in, is_loopback
from mexican_train.server.plumbing.side_listeners import came_by_the_side, tunnel_url_of
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.database import StorageError
from mexican_train.storage.device_store import Kind, device_id
from mexican_train.storage.visitor import Visitor, WayIn, hashed
from mexican_train.tables.device_cache import DeviceCache
from mexican_train.tables.registry import TableRegistry
from mexican_train.tables.seat_session import SeatSession

# A device that holds several seats says in this header which one it is acting for.
SEAT_HEADER = "x-seat"
PROXY_HEADERS = {
    *("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via"),
    *("cf-connecting-ip", "tailscale-funnel-request"),
}
# An iPad's Safari calls itself a Macintosh, so the page names that kind "Mac or iPad".
KINDS_BY_AGENT: dict[str, Kind] = {
    "iPhone": "iphone",
    "iPad": "ipad",
    "Android": "android",
    "CrOS": "chromebook",
    "Macintosh": "mac",
    "Windows": "windows",
}


def registry_of(connection: HTTPConnection) -> TableRegistry:
    registry: TableRegistry = connection.app.state.registry
    return registry


def devices_of(connection: HTTPConnection) -> DeviceCache:
    return registry_of(connection).devices


async def signed_in(connection: HTTPConnection) -> dict[str, Key]:
    """Each player that a browser's keys prove, in order, with the key that does."""
    keys = keys_of(connection)
    owners = await devices_of(connection).owners([key.hash for key in keys]) if keys else {}
    # Once a browser has had a key of its own, the shared one that it replaced proves nothing.
    replaced = {owners[key.hash].player for key in keys if not key.is_shared}
    players: dict[str, Key] = {}
    for key in keys:
        player, signed_out, is_vouched = owners[key.hash]
        # A shared key is its player's first. Any other would be swapped for one with no limits.
        is_void = key.is_shared and (player in replaced or player != key.hash)
        if not (signed_out or is_void):
            players.setdefault(player, replace(key, is_vouched=True) if is_vouched else key)
    return players


async def visitor_of(connection: HTTPConnection) -> Visitor:
    return _visitor_as(await signed_in(connection), connection)


async def welcomed(request: Request, response: Response) -> dict[str, Key]:
    """Renews a browser's keys, or gives it its first. Returns its players, each with their key."""
    store, kind = devices_of(request).store, kind_of_device(request)
    players = dict(list((await signed_in(request)).items())[:MAX_KEYS])
    if not players:
        first = first_key()
        players[first.hash] = first
    for player, key in players.items():
        if key.is_shared:
            # If this can't be stored now, the shared key goes on working until it can.
            with suppress(StorageError, DamagedError):
                own = Key(key.rank, await secret_for(request, key.secret))
                await asyncio.to_thread(store.replace_shared, key.hash, own.hash, kind)
                players[player] = own
    keep_keys(request, response, players)
    return players


async def secret_for(request: Request, proof: str) -> str:
    """A browser whose reply was lost gets the same key again, unless that has been signed out."""
    secret = seeded_secret(request, proof)
    # This skips the cache, which would remember a key that has no owner yet as a new player's.
    owners = await asyncio.to_thread(devices_of(request).store.owners, [hashed(secret)])
    return new_secret() if owners[hashed(secret)].signed_out else secret


def kind_of_device(connection: HTTPConnection) -> Kind:
    agent = connection.headers.get("user-agent", "")
    return next((kind for word, kind in KINDS_BY_AGENT.items() if word in agent), "other")


def _visitor_as(players: Mapping[str, Key], connection: HTTPConnection) -> Visitor:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    in_order = tuple(players)
    return Visitor(
        token=token.strip() if scheme.lower() == "bearer" else None,
        player=in_order[0] if in_order else None,
        earlier_players=in_order[1:],
        local=is_local(connection),
        device=device_id(players[in_order[0]].hash) if in_order else None,
        vouched_as=tuple(player for player, key in players.items() if key.is_vouched),
        came_by=_way_in(connection),
    )


def _way_in(connection: HTTPConnection) -> WayIn | None:
    if came_by_the_side(connection.scope):
        return "far" if tunnel_url_of(connection.scope) else "wifi"
    settings = connection.app.state.settings
    is_open_to_lan = settings.public_url is None and not is_loopback(settings.host)
    return "wifi" if is_open_to_lan and not is_local(connection) else None


def is_local(connection: HTTPConnection) -> bool:
    """Whether the request surely comes from the server's own machine.

    The Host header must be local too, or any site could point its own name at this machine. With a
    public address nobody counts as local, since the proxy in front may make anybody look so.
    """
    return (
        connection.app.state.settings.public_url is None
        and not came_by_the_side(connection.scope)
        and connection.client is not None
        and is_loopback(connection.client.host)
        and is_loopback(host_in(connection.headers.get("host", "")))
        and PROXY_HEADERS.isdisjoint(connection.headers.keys())
    )


# These are coroutines because FastAPI would run a plain function in another thread.
async def _registry(request: Request) -> TableRegistry:
    return registry_of(request)


async def _visitor(request: Request) -> Visitor:
    return await visitor_of(request)


async def _welcome_visitor(request: Request, response: Response) -> Visitor:
    try:
        return _visitor_as(await welcomed(request, response), request)
    except DamagedError:
        return _visitor_as({}, request)  # The first page must still open, to tell of the damage.


async def session_of(request: Request, table_id: str) -> SeatSession:
    visitor = await visitor_of(request)
    table = await registry_of(request).table(table_id)
    await table.check_seated(visitor, arriving=request.method == "GET")
    asked = request.headers.get(SEAT_HEADER, "")
    return SeatSession(table, visitor, int(asked) if re.fullmatch("[0-9]", asked) else None)


async def _session(
    request: Request,
    table_id: str,
    _documents_the_token: Annotated[object, Depends(HTTPBearer(auto_error=False))],
) -> SeatSession:
    return await session_of(request, table_id)


TheRegistry = Annotated[TableRegistry, Depends(_registry)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
# This gives a browser its key. The handler must take the `response`, or no cookie is sent.
TheWelcomedVisitor = Annotated[Visitor, Depends(_welcome_visitor)]
TheSession = Annotated[SeatSession, Depends(_session)]
