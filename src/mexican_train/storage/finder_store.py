"""Keeps the link by which whoever runs the server opens "Find lost games" in a browser elsewhere.

To make one takes the database, which holds every hand already. There is only one at a time, and it
belongs to the first device that opens it. Its secret comes here as a hash.
"""

from time import time

import sqlalchemy as sql

from mexican_train.storage.database import transaction
from mexican_train.storage.device_store import LINK_MINUTES
from mexican_train.storage.schema import BELONGINGS, any_row_in
from mexican_train.storage.server_value_store import ServerValueStore

FINDER = "finder-"  # The page knows the link by this start of its secret.
_LINK, _DEVICE = "finder_link", "finder_device"


class FinderStore:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine, self._values = engine, ServerValueStore(engine)

    def has_anyone_to_find(self) -> bool:
        with transaction(self._engine, writes=False) as connection:
            return bool(connection.scalar(any_row_in(BELONGINGS)))

    def set_link(self, secret_hash: str) -> None:
        self._values.put(_LINK, f"{secret_hash} {int(time()) + 60 * LINK_MINUTES}")
        self._values.put(_DEVICE, None)

    def open_link(self, secret_hash: str, device: str) -> bool:
        """False if the link is void, or another device has opened it."""
        return secret_hash == self._link() and self._values.setdefault(_DEVICE, device) == device

    def is_open_to(self, device: str) -> bool:
        return self._link() is not None and self._values.get(_DEVICE) == device

    def _link(self) -> str | None:
        secret_hash, _, lapses_at = (self._values.get(_LINK) or "").partition(" ")
        return secret_hash if lapses_at.isdecimal() and time() < int(lapses_at) else None
