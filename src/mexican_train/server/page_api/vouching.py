"""The page's routes by which the server's own computer leads somebody back to their games.

That computer holds the database, and so every hand, already. It is the one place that can vouch for
a player who has no device and no link left, as when the server's address has changed.
Where no browser is on it, the link from `mexican-train find-games` lets one stand in for it.
"""

import asyncio
from typing import Annotated, TypedDict

from fastapi import Depends, Request, Response
from pydantic import BaseModel, StrictInt

from mexican_train.clubs.stored import read_club
from mexican_train.pads.pad import Pad
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.messages import Message
from mexican_train.server.cookies import new_secret
from mexican_train.server.limits import A_CHANGE
from mexican_train.server.page_api.club_access import TheClubStore
from mexican_train.server.page_api.devices import VOUCHED, KeyRequest, PersonalKey
from mexican_train.server.page_api.pad_access import ThePadStore
from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import TheRegistry, TheVisitor, devices_of, welcomed
from mexican_train.storage.device_store import LINK_MINUTES, device_id
from mexican_train.storage.finder_store import FinderStore
from mexican_train.storage.visitor import Visitor, hashed
from mexican_train.tables.errors import NotAllowedError
from mexican_train.tables.families import ListedGame
from mexican_train.tables.model.labels import labeled

router = new_router("/page/players", A_CHANGE)


class KnownPlayer(ListedGame):
    """A player has no name of their own, so they are known by their seat in their latest game."""

    seat: int
    games: int


class KnownKeeper(TypedDict):
    """Somebody who keeps score pads is known by their newest."""

    pad: str
    names: list[str]
    begun_at: float


class KnownOrganizer(TypedDict):
    """A club's organizer may never have played a game here."""

    club: str
    club_name: str
    id: str
    name: str  # It is empty for whoever began the club.


class KnownPlayers(TypedDict):
    players: list[KnownPlayer]
    keepers: list[KnownKeeper]
    organizers: list[KnownOrganizer]
    link_minutes: int


class SeatAtTable(BaseModel):
    id: str
    seat: StrictInt


class KeeperOfPad(BaseModel):
    pad: str


class OrganizerOfClub(BaseModel):
    club: str
    id: str


def _at_the_computer(request: Request, visitor: TheVisitor) -> Visitor:
    finder = FinderStore(request.app.state.engine)
    if not (visitor.local or (visitor.device and finder.is_open_to(visitor.device))):
        raise NotAllowedError(
            Message(
                "player.only_at_the_computer",
                "This can be done only on the computer that runs the game.",
            )
        )
    return visitor


AtTheComputer = Annotated[Visitor, Depends(_at_the_computer)]


@router.put("/finder")
async def open_finder_link(body: KeyRequest, request: Request, response: Response) -> None:
    """Until the link lapses, this browser may use the routes below."""
    key = next(iter((await welcomed(request, response)).values()))
    finder = FinderStore(request.app.state.engine)
    if not await asyncio.to_thread(finder.open_link, hashed(body.key), device_id(key.hash)):
        raise BadInputError(
            Message(
                "player.finder_link_void",
                "This link no longer works. It works in one browser, for {minutes} minutes. "
                "Run the command again for a new one.",
                minutes=LINK_MINUTES,
            )
        )


@router.get("")
def known_players(
    registry: TheRegistry, pad_store: ThePadStore, club_store: TheClubStore, visitor: AtTheComputer
) -> KnownPlayers:
    players: list[KnownPlayer] = [
        {
            "id": game.id,
            "seat": game.seat,
            "updated_at": game.updated_at,
            "games": count,
            **labeled(game.summary),
        }
        for game, count in registry.store.latest_of_others(visitor)
    ]
    keepers: list[KnownKeeper] = [
        {"pad": pad.id, "names": Pad.from_json(pad.content).labels, "begun_at": pad.begun_at}
        for pad in pad_store.latest_of_others(visitor)
    ]
    organizers: list[KnownOrganizer] = [
        {"club": club_id, "club_name": club.settings.name, "id": each.id, "name": each.name}
        for club_id, club in club_store.most_used(read_club).items()
        for each in club.roles.organizers
        if each.player not in visitor.player_hashes
    ]
    return {
        "players": players,
        "keepers": keepers,
        "organizers": organizers,
        "link_minutes": LINK_MINUTES,
    }


@router.post("/key")
async def vouch(
    body: SeatAtTable, request: Request, registry: TheRegistry, _: AtTheComputer
) -> PersonalKey:
    """Makes a link to the games of that seat's player."""
    claim = (await (await registry.table(body.id)).current()).claims.get(body.seat)
    if not (player := claim and claim["player_hash"]):
        raise BadInputError(
            Message("player.not_in_seat", "That player has left that seat. Open this page again.")
        )
    return await asyncio.to_thread(_link_for, player, request)


@router.post("/keeper-key")
def vouch_for_keeper(
    body: KeeperOfPad, request: Request, pad_store: ThePadStore, _: AtTheComputer
) -> PersonalKey:
    return _link_for(pad_store.keeper_of(body.pad), request)


@router.post("/organizer-key")
def vouch_for_organizer(
    body: OrganizerOfClub, request: Request, club_store: TheClubStore, _: AtTheComputer
) -> PersonalKey:
    with club_store.rows_of(body.club, writes=False) as rows:
        players = {each.id: each.player for each in rows.club(read_club).roles.organizers}
    if body.id not in players:
        raise BadInputError(
            Message(
                "player.not_organizing",
                "That person no longer organizes that club. Open this page again.",
            )
        )
    return _link_for(players[body.id], request)


def _link_for(player: str, request: Request) -> PersonalKey:
    secret = VOUCHED + new_secret()
    devices_of(request).store.add_link(player, hashed(secret))
    return {"key": secret}
