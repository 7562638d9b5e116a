"""Whose each key is and which devices are signed out, cached so that a move costs no further query.

A key never changes its owner. It can only be signed out, so the cache is dropped whenever the count
of sign-outs has risen, which may be another server's doing.
"""

import asyncio
import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from time import monotonic

from mexican_train.storage.damage import DamagedError
from mexican_train.storage.database import StorageError
from mexican_train.storage.device_store import DeviceStore, Owner

# Both are judgments. The second bounds the memory that made-up keys can take.
RECOUNT_SECONDS = 5
MAX_CACHED = 20_000


class DeviceCache:
    def __init__(self, store: DeviceStore) -> None:
        self.store = store
        # A sign-out replaces these, so an answer from before it is never put in the new ones.
        self._owners: dict[str, Owner] = {}
        self._signed_out: dict[tuple[str, str], bool] = {}
        self._sign_outs, self._counted_at = 0, -math.inf
        self._counting = asyncio.Lock()
        self._edition = 0

    async def edition(self) -> int:
        """A number that stays the same for as long as no device can have been signed out."""
        await self._recount()
        return self._edition

    def is_still(self, edition: int | None) -> bool:
        """Whether that is the edition, as far as can be told without a query."""
        return edition == self._edition and self._is_count_fresh()

    async def owners(self, key_hashes: Collection[str]) -> Mapping[str, Owner]:
        """It has these keys, and may have others."""
        await self._recount()
        known = self._owners
        if unknown := [key for key in key_hashes if key not in known]:
            known |= await asyncio.to_thread(self.store.owners, unknown)
            self._keep_small()
        return known

    async def is_signed_out(self, player: str, device: str) -> bool:
        await self._recount()
        known = self._signed_out
        if (player, device) not in known:
            known[player, device] = await asyncio.to_thread(
                self.store.is_signed_out, player, device
            )
            self._keep_small()
        return known[player, device]

    async def sign_out(self, player: str, device: str) -> None:
        await asyncio.to_thread(self.store.sign_out, player, device)
        self._forget()

    async def adopt(self, player: str, device: str) -> None:
        """Another server may go on taking the device for a vouched one, which does no harm."""
        await asyncio.to_thread(self.store.adopt, player, device)
        self._forget()

    def _forget(self) -> None:
        self._owners, self._signed_out, self._edition = {}, {}, self._edition + 1

    def _keep_small(self) -> None:
        if len(self._owners) + len(self._signed_out) > MAX_CACHED:
            self._owners, self._signed_out = {}, {}

    def _is_count_fresh(self) -> bool:
        """Nobody goes on with an old count. It is renewed early, so that few ever wait for it."""
        age = monotonic() - self._counted_at
        return age < (RECOUNT_SECONDS if self._counting.locked() else RECOUNT_SECONDS / 2)

    async def _recount(self) -> None:
        if self._is_count_fresh():
            return
        async with self._counting:
            if monotonic() - self._counted_at < RECOUNT_SECONDS / 2:
                return
            with suppress(StorageError, DamagedError):
                if (count := await asyncio.to_thread(self.store.sign_outs)) != self._sign_outs:
                    self._sign_outs = count
                    self._forget()
            self._counted_at = monotonic()
