"""The rows of a night's and of a season's spreadsheet."""

import math
from fractions import Fraction

from mexican_train.clubs.club import Night
from mexican_train.clubs.ledger import Ledger
from mexican_train.clubs.standings import night_standings, season_standings, shares_of
from mexican_train.pads.scores import PLACE, TOTAL
from mexican_train.rules.messages import Message

Rows = list[list[str | int | None]]

_NAME = Message("document.name", "Name")
_TABLE = Message("document.table", "Table")
_ROUNDS = Message("document.rounds", "Rounds")
_SCORE = Message("document.score", "Score (%)")
_NIGHTS = Message("document.nights", "Nights")


def night_rows(ledger: Ledger, night: Night) -> Rows:
    """A row for each player, with their points in each round."""
    (tables,) = ledger.results([night])
    points = {seat.person: seat.points for table in tables.values() for seat in table.seats}
    rounds = range(1, max(map(len, points.values()), default=0) + 1)
    names = ledger.club.people.names
    headings = [Message("document.round_number", "Round {number}", number=n) for n in rounds]
    rows: Rows = [[PLACE, _NAME, _TABLE, TOTAL, _ROUNDS, *headings]]
    for one in night_standings(tables):
        figures = one["table"], one["total"], one["rounds"], *points[one["person"]]
        rows.append([one["place"], names.get(one["person"]), *figures])
    return rows


def season_rows(ledger: Ledger, season: int) -> Rows:
    """A row for each member, with the percent that they beat on each night."""
    people, nights = ledger.club.people, ledger.club.nights_of(season)
    shares = [shares_of(tables.values()) for tables in ledger.results(nights)]
    names = people.names
    headings = [Message("document.night_of", "Night of {day}", day=night.day) for night in nights]
    rows: Rows = [[PLACE, _NAME, _SCORE, _NIGHTS, *headings]]
    for one in season_standings(shares, people.guests)["standings"]:
        each_night = (_percent(night.get(one["person"])) for night in shares)
        figures = _percent(one["share"]), one["nights"], *each_night
        rows.append([one["place"], names.get(one["person"]), *figures])
    return rows


def _percent(share: Fraction | float | None) -> int | None:
    """A whole number, since a spreadsheet in another region would misread a decimal point."""
    # The first rounding takes out the error of a float, by which 57.5 would become 57.
    return None if share is None else math.floor(round(100 * share, 9) + 0.5)
