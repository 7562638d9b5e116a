"""Which player each key belongs to, cached so that a move costs no further query.

A key never changes its owner. It can only be signed out, so the cache is dropped whenever the count
of sign-outs has risen, which may be another server's doing.
"""

import asyncio
import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from time import monotonic

from mexican_train.server.cookies import Key
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.database import StorageError
from mexican_train.storage.device_store import DeviceStore, Owner

# Both are judgments. The second bounds the memory that made-up keys can take.
RECOUNT_SECONDS = 5
MAX_CACHED = 20_000


class KeyOwners:
    def __init__(self, store: DeviceStore) -> None:
        self.store = store
        self._known: dict[str, Owner] = {}
        self._sign_outs, self._counted_at = 0, -math.inf
        self._counting = asyncio.Lock()
        self._edition = 0

    async def edition(self) -> int:
        """A number that stays the same for as long as no key can have been signed out."""
        await self._recount()
        return self._edition

    def is_still(self, edition: int | None) -> bool:
        """Whether that is the edition, as far as can be told without a query."""
        return edition == self._edition and self._is_count_fresh()

    async def signed_in(self, keys: Sequence[Key]) -> dict[str, Key]:
        """Each player that the keys prove, in order, with the key that does."""
        owners = await self._owners(keys) if keys else {}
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

    async def sign_out(self, player: str, device: str) -> None:
        await asyncio.to_thread(self.store.sign_out, player, device)
        self._forget()

    async def adopt(self, player: str, device: str) -> None:
        """Another server may go on taking the device for a vouched one, which does no harm."""
        await asyncio.to_thread(self.store.adopt, player, device)
        self._forget()

    def _forget(self) -> None:
        self._known, self._edition = {}, self._edition + 1

    async def _owners(self, keys: Sequence[Key]) -> dict[str, Owner]:
        await self._recount()
        # A sign-out replaces the cache, so an answer from before it is never put in the new one.
        known = self._known
        if unknown := [key.hash for key in keys if key.hash not in known]:
            known |= await asyncio.to_thread(self.store.owners, unknown)
            if len(known) > MAX_CACHED:
                self._known = {}
        return known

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
