"""The page's routes for a player's devices, and the personal links that let in another.

The page puts a link's secret after its #, where no server or log ever sees it.
"""

import asyncio
import re
from dataclasses import replace
from typing import NamedTuple, TypedDict

from fastapi import Request, Response
from pydantic import BaseModel

from mexican_train.rules.errors import BadInputError
from mexican_train.rules.messages import Message
from mexican_train.server.cookies import MAX_KEYS, keep_keys, linked_key, new_secret
from mexican_train.server.limits import A_CHANGE
from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import (
    devices_of,
    kind_of_device,
    secret_for,
    signed_in,
    welcomed,
)
from mexican_train.storage.device_store import (
    LINK_MINUTES,
    ONLY_VOUCHED,
    Device,
    Kind,
    Recovery,
    device_id,
)
from mexican_train.storage.visitor import hashed
from mexican_train.tables.errors import NotAllowedError

# A secret that starts with this lets in a vouched device. Without it, it would have another hash.
VOUCHED = "vouched-"
SECRET = re.compile(rf"(?P<vouched>{VOUCHED})?[\w-]{{43}}", re.ASCII)
SHARED_KEY = re.compile(r"[\w-]{32}", re.ASCII)

router = new_router("/page/me", A_CHANGE)


class Devices(TypedDict):
    devices: list[Device]
    own: str  # The id of the device that is asking.
    is_vouched: bool  # Whether that one is.
    may_sign_out: list[str]  # The ids of those that it may sign out.
    recovery: Recovery
    link_minutes: int


class PersonalKey(TypedDict):
    key: str


class KeyRequest(BaseModel):
    key: str


class Asker(NamedTuple):
    player: str
    device: str
    is_vouched: bool

    def may_sign_out(self, devices: list[Device]) -> list[str]:
        """A vouched device must never shut out the player who could undo its coming."""
        ids = [device["id"] for device in devices]
        if not self.is_vouched:
            return ids
        since = devices[ids.index(self.device) :] if self.device in ids else []
        return [device["id"] for device in since if device["kind"] == "vouched"]


async def _asker(request: Request, response: Response) -> Asker:
    """From now on this device is in its player's list."""
    player, key = next(iter((await welcomed(request, response)).items()))
    store = devices_of(request).store
    await asyncio.to_thread(store.note_first, key.hash, kind_of_device(request))
    return Asker(player, device_id(key.hash), key.is_vouched)


async def _true_player(request: Request, response: Response) -> str:
    asker = await _asker(request, response)
    if asker.is_vouched:
        raise NotAllowedError(ONLY_VOUCHED)
    return asker.player


@router.post("/devices")
async def list_devices(request: Request, response: Response) -> Devices:
    asker, store = await _asker(request, response), devices_of(request).store
    devices = await asyncio.to_thread(store.of, asker.player)
    return {
        "devices": devices,
        "own": asker.device,
        "is_vouched": asker.is_vouched,
        "may_sign_out": asker.may_sign_out(devices),
        "recovery": await asyncio.to_thread(store.recovery_of, asker.player),
        "link_minutes": LINK_MINUTES,
    }


@router.delete("/devices/{device}")
async def sign_out(device: str, request: Request, response: Response) -> None:
    asker, cache = await _asker(request, response), devices_of(request)
    if asker.is_vouched:
        devices = await asyncio.to_thread(cache.store.of, asker.player)
        if device not in asker.may_sign_out(devices):
            raise NotAllowedError(ONLY_VOUCHED)
    await cache.sign_out(asker.player, device)


@router.put("/devices/{device}")
async def adopt(device: str, request: Request, response: Response) -> None:
    """The player says that a vouched device is their own."""
    await devices_of(request).adopt(await _true_player(request, response), device)


@router.delete("")
async def forget(request: Request, response: Response) -> None:
    """Signs this device out, so the browser goes back to being the player that it was before."""
    asker = await _asker(request, response)
    await devices_of(request).sign_out(asker.player, asker.device)


@router.post("/key")
async def make_link(request: Request, response: Response) -> PersonalKey:
    asker = await _asker(request, response)
    secret = (VOUCHED if asker.is_vouched else "") + new_secret()
    await asyncio.to_thread(devices_of(request).store.add_link, asker.player, hashed(secret))
    return {"key": secret}


@router.post("/recovery")
async def make_recovery_link(request: Request, response: Response) -> PersonalKey:
    player, secret = await _true_player(request, response), new_secret()
    await asyncio.to_thread(devices_of(request).store.set_recovery, player, hashed(secret))
    return {"key": secret}


@router.delete("/recovery")
async def cancel_recovery_link(request: Request, response: Response) -> None:
    player = await _true_player(request, response)
    await asyncio.to_thread(devices_of(request).store.set_recovery, player, None)


@router.put("")
async def open_link(body: KeyRequest, request: Request, response: Response) -> None:
    """The browser becomes the link's player, and keeps the games that it had."""
    cache, secret_hash = devices_of(request), hashed(body.key)
    secret = SECRET.fullmatch(body.key)
    if SHARED_KEY.fullmatch(body.key):
        await asyncio.to_thread(cache.store.note_shared_link, secret_hash)
    elif not secret:
        raise BadInputError(
            Message(
                "player.damaged_link",
                "This personal link is damaged. Copy all of it, and try again.",
            )
        )
    kind: Kind = "vouched" if secret and secret["vouched"] else kind_of_device(request)
    key = linked_key(await secret_for(request, body.key))
    player = await asyncio.to_thread(cache.store.open_link, secret_hash, key.hash, kind)
    if player is None:
        raise BadInputError(
            Message(
                "player.link_void",
                "This link no longer works. A personal link works once, for {minutes} minutes, "
                "and a recovery link until it is canceled.",
                minutes=LINK_MINUTES,
            )
        )
    before = await signed_in(request)
    # A device that was this player's already would otherwise be in their list twice.
    if (held := before.pop(player, None)) and kind == "vouched":
        held, key = key, replace(held, rank=key.rank)  # The key that it had is worth more.
    if held and not held.is_shared:
        await cache.sign_out(player, device_id(held.hash))
    keep_keys(request, response, dict([(player, key), *before.items()][:MAX_KEYS]))
