"""Who is making a request, as far as it can prove. Tokens and keys are stored only as hashes."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import sqlalchemy as sql

# The ways in that a host can open and close: the home network, and the tunnel.
WayIn = Literal["wifi", "far"]


@dataclass(frozen=True)
class Visitor:
    # A token proves one seat, and is what programs send.
    token: str | None = None
    # The player whose key is in a browser's cookie. A player is known by their first key's hash.
    player: str | None = None
    # Whoever else this browser has been, as before a personal link. Their games stay open to it.
    earlier_players: tuple[str, ...] = ()
    # Whether the request comes from the server's own machine.
    local: bool = False
    # The id of the browser, and those of its players that it is only because it was vouched for.
    device: str | None = None
    vouched_as: tuple[str, ...] = ()
    came_by: WayIn | None = None

    @cached_property
    def token_hash(self) -> str | None:
        return hashed(self.token) if self.token else None

    @cached_property
    def player_hashes(self) -> list[str]:
        return [player for player in (self.player, *self.earlier_players) if player]

    def owns(
        self, player_hash: sql.ColumnElement[str], local: sql.ColumnElement[bool]
    ) -> sql.ColumnElement[bool]:
        """Matches a browser's own rows and, on the server's machine, all that were made there."""
        if self.player is None:
            return sql.false()
        own = player_hash.in_(self.player_hashes)
        return own | local if self.local else own


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
