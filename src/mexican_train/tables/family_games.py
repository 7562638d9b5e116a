"""Seats a family at its next game, which is like its last, and leads its TV there."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from mexican_train.rules.options import read_rules
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.family_store import Family, FamilyGame
from mexican_train.storage.summaries import Allowed
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions import gathering, handovers, hosting, lobby
from mexican_train.tables.actions.seating import (
    EMPTY,
    new_claim,
    new_token,
    read_player_name,
    with_guest,
)
from mexican_train.tables.errors import NoSuchTableError
from mexican_train.tables.families import current_game, is_recent
from mexican_train.tables.ids import derived_id, new_code
from mexican_train.tables.live import LiveTable
from mexican_train.tables.model.events import Event, Opened, Seat
from mexican_train.tables.model.labels import labeled
from mexican_train.tables.model.state import TableState
from mexican_train.tables.registry import TableRegistry
from mexican_train.tables.seat_session import SeatSession

NEW_FAMILY_ALLOWED = Allowed(oracle=False, aids=True, take_back=True)


async def adopt_games(registry: TableRegistry, session: SeatSession, family_id: str) -> None:
    """The session's game becomes the family's first, and any rematches of it follow."""
    rematch = (await session.as_founder(lambda state: hosting.adopt(state, family_id)))["rematch"]
    with suppress(NoSuchTableError):  # A rematch may be too old to have been kept.
        while rematch:
            table = await registry.table(rematch)
            rematch = (await table.change(lambda now: hosting.adopt(now, family_id))).state.rematch


async def join_next_game(
    registry: TableRegistry,
    family: Family,
    name: str,
    visitor: Visitor,
    instead_of: str | None = None,
) -> str:
    """Seats the visitor at the family's next game, unless it has started, and returns its id.

    `instead_of` is the id of an unfinished game that the visitor wants to leave behind.
    """
    current, name = current_game(family), read_player_name(name)
    if current and not current.finished and current.id != instead_of:
        table = await registry.table(current.id)
    else:
        table = await _open_next(registry, family, current, name, visitor)
    started = (game for game in family.games if game.summary["started"])
    members = next((labeled(game.summary)["players"] for game in started), [])
    deserted = await table.deserted_at()

    def arrive(state: TableState) -> Sequence[Event]:
        if state.started:
            return []
        if state.seq == deserted:
            return gathering.sit_first(state, name, new_token(), visitor)
        return lobby.sit_as(state, name, visitor, members)

    if deserted is None:
        await table.change(lambda state: handovers.announce(state, visitor))
    await table.change(arrive)
    return table.id


async def game_gone_on_to(registry: TableRegistry, family: Family, table: LiveTable) -> str | None:
    """The id of a later game for which the family has left this one, with no rematch to say so.

    More people must be there than here. And a latecomer's own table doesn't count, even while
    all the phones are asleep: the family's link must lead to it, or one of these players sit there.
    """
    players, current = _players_at(await table.current()), current_game(family)
    for game in takewhile(lambda game: game.id != table.id, family.games):
        if game.finished or not is_recent(game):
            continue
        later = await registry.table(game.id)
        is_theirs = game == current or players & _players_at(await later.current())
        if is_theirs and _count_present(later) > _count_present(table):
            return game.id
    return None


def _players_at(state: TableState) -> set[str]:
    return {player for claim in state.claims.values() if (player := claim["player_hash"])}


def _count_present(table: LiveTable) -> int:
    return len(table.broadcaster.presence.present)


async def _open_next(
    registry: TableRegistry, family: Family, game: FamilyGame | None, name: str, visitor: Visitor
) -> LiveTable:
    """Opens the table that follows `game`, with the visitor seated and the others' seats kept."""
    seats, rules, allowed, last = [EMPTY, EMPTY], read_rules({}), NEW_FAMILY_ALLOWED, None
    if game:
        summary = labeled(game.summary)
        occupants = zip(summary["players"], summary["bots"], strict=True)
        seats = [Seat(name=kept, bot=bot, claim=None) for kept, bot in occupants]
        rules, allowed = read_rules(summary["rules"]), summary["allowed"]
    if game and game.finished:
        with suppress(NoSuchTableError, DamagedError):  # Its summary outlasts its log.
            last = await registry.table(game.id)
            for number, claim in (await last.current()).claims.items():
                seats[number] = gathering.only_kept({**seats[number], "claim": claim})
    opened = Opened(
        kind="opened",
        rules=rules.to_json(),
        seats=with_guest(seats, name, new_claim([], new_token(), visitor), may_grow=True),
        allowed=allowed,
        host_starts=True,
        local=False,
        code=new_code(),
        family=family.id,
    )
    table = await registry.open_once(derived_id(family.id, game.id if game else ""), opened)
    if last:
        # A TV that still shows the last game follows this.
        with suppress(DamagedError):
            await last.change(lambda state: hosting.name_rematch(state, table.id))
    return table
