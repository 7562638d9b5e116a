"""A club within one transaction: what is stored of it, its tables' results, and changes to both."""

import threading
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mexican_train.clubs.club import MAX_TABLES_IN_A_SEASON, Night
from mexican_train.clubs.evening import Evening
from mexican_train.clubs.results import TableResult, result_of
from mexican_train.clubs.seating import REMEMBERED_NIGHTS, Seating
from mexican_train.clubs.stored import club_to_json, read_club, read_pad
from mexican_train.clubs.table import Table
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.messages import Message
from mexican_train.storage.club_store import ClubRows

MAX_CACHED = 3 * MAX_TABLES_IN_A_SEASON

Results = dict[int, TableResult]  # A night's, by the tables' numbers. A damaged pad has none.


class ResultCache:
    """The most recently used results, by pad and version, so that a score re-reads one pad."""

    def __init__(self) -> None:
        self._results: OrderedDict[tuple[str, int], TableResult] = OrderedDict()
        self._lock = threading.Lock()

    def results(self, rows: ClubRows, pad_ids: Sequence[str]) -> dict[str, TableResult]:
        versions = rows.pad_versions()
        keys = {pad_id: (pad_id, versions[pad_id]) for pad_id in pad_ids if pad_id in versions}
        # A roomful of phones asks at the same moment, and only the first should do the reading.
        with self._lock:
            found = {one: self._results[key] for one, key in keys.items() if key in self._results}
            missing = keys.keys() - found.keys()
            found |= rows.pads(missing, lambda stored: result_of(read_pad(stored)))
            for pad_id, result in found.items():
                self._results[keys[pad_id]] = result
                self._results.move_to_end(keys[pad_id])
            while len(self._results) > MAX_CACHED:
                self._results.popitem(last=False)
        return found


class Ledger:
    """Ask for results before changing any pad, or a change that is refused could be cached."""

    def __init__(self, rows: ClubRows, cache: ResultCache) -> None:
        self.rows, self._cache = rows, cache
        self.club = rows.club(read_club)

    def results(self, nights: Sequence[Night]) -> list[Results]:
        found = self._cache.results(self.rows, [one for night in nights for one in night.tables])
        return [
            {number: found[one] for number, one in enumerate(night.tables, start=1) if one in found}
            for night in nights
        ]

    def seatings_before(self, night: Night) -> list[Seating]:
        earlier = self.club.nights[: self.club.nights.index(night)][-REMEMBERED_NIGHTS:]
        return [
            [[seat.person for seat in table.seats] for table in tables.values()]
            for tables in self.results(earlier)
        ]

    @contextmanager
    def evening(self, night: Night) -> Iterator[Evening]:
        """Afterward, it stores the pads that were added, changed or dropped."""
        listed, pads = list(night.tables), self.rows.pads(night.tables, read_pad)
        before = {pad_id: pad.to_json() for pad_id, pad in pads.items()}
        yield (evening := Evening(self.club, night, {one: Table(pads[one]) for one in pads}))
        self.rows.remove_pads(set(listed) - set(night.tables))
        for pad_id, table in evening.tables.items():
            if pad_id not in before:
                self.rows.add_pad(pad_id, table.pad.to_json())
            elif (content := table.pad.to_json()) != before[pad_id]:
                self.rows.save_pad(pad_id, content)

    def remove_night(self, night: Night) -> None:
        self.rows.remove_pads(night.tables)
        self.club.nights.remove(night)

    def rename(self, person_id: int, name: str) -> None:
        """The name changes on every pad that has it."""
        self.club.people.rename(person_id, name)
        for pad_id, pad in self.rows.pads(self._pads_with(person_id), read_pad).items():
            if player := Table(pad).player_for(person_id):
                player.name = self.club.people[person_id].name
                self.rows.save_pad(pad_id, pad.to_json())

    def remove_person(self, person_id: int) -> None:
        """A member who has had a seat stays as a former one, so that those nights stay whole."""
        person = self.club.people[person_id]
        if not self._pads_with(person_id):
            self.club.people.everyone.remove(person)
        elif person.status == "guest":
            raise BadInputError(
                Message(
                    "club.guest_stays",
                    "{name} has a seat on one of the nights, and so can't be taken off. "
                    "Correct the name instead. "
                    "If it was really somebody else, tap the name on that night.",
                    name=person.name,
                )
            )
        else:
            person.status = "former"
        self.club.roles.drop_claims_to(person_id)

    def save(self) -> None:
        self.rows.save(club_to_json(self.club), self.club.roles.players)

    def _pads_with(self, person_id: int) -> list[str]:
        seasons = map(self.club.nights_of, range(len(self.club.seasons)))
        return [
            night.tables[number - 1]
            for nights in seasons
            for night, tables in zip(nights, self.results(nights), strict=True)
            for number, table in tables.items()
            if any(seat.person == person_id for seat in table.seats)
        ]
