"""The routes by which the host opens the server to guests. Only its own machine may use them."""

from typing import Annotated, TypedDict

from fastapi import Depends, Request
from pydantic import BaseModel, StrictBool

from mexican_train.rules.messages import Message
from mexican_train.server.inviting.home_network import WifiStatus
from mexican_train.server.inviting.openings import Openings, openings_of
from mexican_train.server.inviting.tunnel import TunnelStatus
from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import TheRegistry, is_local
from mexican_train.storage.visitor import WayIn
from mexican_train.tables.errors import NotAllowedError

router = new_router("/page/openings")


class OpeningRequest(BaseModel):
    open: StrictBool


class OpeningsStatus(TypedDict):
    wifi: WifiStatus
    tunnel: TunnelStatus
    was_open: bool  # Ever. If so, somebody who is away may only be shut out.


def _is_the_hosts_own(request: Request) -> bool:
    """Stricter than `is_local`. The guards have already refused another site's `Origin`.

    A browser names the kind of site that a request is from, even where it sends no `Origin`. And no
    browser speaks HTTP/1.0, but an nginx that was told to add no headers may.
    """
    from_our_page = request.headers.get("sec-fetch-site", "same-origin") == "same-origin"
    return is_local(request) and from_our_page and request.scope["http_version"] != "1.0"


async def _openings(request: Request) -> Openings:
    if not _is_the_hosts_own(request):
        raise NotAllowedError(
            Message(
                "request.not_at_the_server",
                "That can be done only on the computer that runs the game.",
            )
        )
    return openings_of(request)


TheOpenings = Annotated[Openings, Depends(_openings)]


async def _status(openings: Openings) -> OpeningsStatus:
    wifi, tunnel = openings.wifi.status(), openings.tunnel.status.copy()
    return {"wifi": wifi, "tunnel": tunnel, "was_open": await openings.note_whether_open()}


@router.get("")
async def read_openings(request: Request) -> OpeningsStatus | None:
    """Null for anybody but the host, so that their page asks nothing about it."""
    return await _status(openings_of(request)) if _is_the_hosts_own(request) else None


@router.get("/tables/{table_id}")
async def ways_in(table_id: str, registry: TheRegistry, _: TheOpenings) -> list[WayIn | None]:
    """By seat, the way by which its person last came."""
    seats = (await (await registry.table(table_id)).current()).seats
    return [seat["claim"].get("came_by") if seat["claim"] else None for seat in seats]


@router.put("/wifi")
async def set_wifi(openings: TheOpenings, body: OpeningRequest) -> OpeningsStatus:
    await (openings.wifi.open() if body.open else openings.wifi.close())
    return await _status(openings)


@router.post("/tailscale")
async def look_for_tailscale(openings: TheOpenings) -> OpeningsStatus:
    await openings.tunnel.look()
    return await _status(openings)


@router.put("/tunnel")
async def set_tunnel(openings: TheOpenings, body: OpeningRequest) -> OpeningsStatus:
    await (openings.tunnel.open() if body.open else openings.tunnel.close())
    return await _status(openings)
