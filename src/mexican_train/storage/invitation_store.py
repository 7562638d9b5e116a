"""Finds whether a visitor has been invited, from what is stored already."""

from collections.abc import Sequence

import sqlalchemy as sql

from mexican_train.storage.database import transaction
from mexican_train.storage.schema import (
    any_row_in,
    claims,
    club_players,
    clubs,
    devices,
    families,
    pads,
    tables,
)

# The things whose links are invitations.
LINKED_TO = (tables, families, pads, clubs)
# Only somebody who has been let in can get a row in these. Making a link lists a player's device.
KNOWN_FROM = (claims, pads, club_players, devices)


class InvitationStore:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine

    def first_kept(self, ids: Sequence[str]) -> str | None:
        query = sql.union(*(sql.select(each.c.id).where(each.c.id.in_(ids)) for each in LINKED_TO))
        with transaction(self._engine, writes=False) as connection:
            kept = set(connection.scalars(query))
        return next((each for each in ids if each in kept), None)

    def knows_any(self, players: Sequence[str]) -> bool:
        """Whether one of them has had a seat, a score pad, a club or a personal link."""
        with transaction(self._engine, writes=False) as connection:
            return bool(connection.scalar(any_row_in(KNOWN_FROM, players)))
