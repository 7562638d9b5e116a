"""Ends a seat's token when the device that it was given to is signed out.

A token follows its seat to every rematch, so otherwise one that was copied from a borrowed device
would show hands for good. A program that sends no cookie is no device, and costs no query here.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mexican_train.rules.messages import Message
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.database import StorageError
from mexican_train.storage.device_store import DeviceStore
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.errors import NotYourSeatError
from mexican_train.tables.model.holders import every_holder, sitter_of
from mexican_train.tables.model.state import TableState
from mexican_train.tables.watching.watchers import Watcher

RECHECK_SECONDS = 5  # As long as a sign-out takes to reach another server.
SIGNED_OUT = Message(
    "table.token_signed_out", "This token was given to a device that has been signed out."
)


async def check_token(store: DeviceStore, state: TableState, visitor: Visitor) -> None:
    if (given_to := _given_to(state, visitor)) and await _is_signed_out(store, given_to):
        raise NotYourSeatError(SIGNED_OUT)


@contextmanager
def closed_at_sign_out(store: DeviceStore, state: TableState, watcher: Watcher) -> Iterator[None]:
    given_to = _given_to(state, watcher.visitor)
    checking = asyncio.create_task(_keep_checking(store, given_to, watcher)) if given_to else None
    try:
        yield
    finally:
        if checking:
            checking.cancel()


def _given_to(state: TableState, visitor: Visitor | None) -> tuple[str, str] | None:
    """The player and the device that were given the visitor's token, if a browser was."""
    if visitor and visitor.token:
        for holder in every_holder(state.seats):
            player, device = holder["player_hash"], sitter_of(holder)
            if player and device and holder["token_hash"] == visitor.token_hash:
                return player, device
    return None


async def _is_signed_out(store: DeviceStore, given_to: tuple[str, str]) -> bool:
    return await asyncio.to_thread(store.is_signed_out, *given_to)


async def _keep_checking(store: DeviceStore, given_to: tuple[str, str], watcher: Watcher) -> None:
    while True:
        await asyncio.sleep(RECHECK_SECONDS)
        with suppress(StorageError, DamagedError):
            if await _is_signed_out(store, given_to):
                return watcher.close(NotYourSeatError(SIGNED_OUT))
