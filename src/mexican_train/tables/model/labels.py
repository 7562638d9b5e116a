"""The names that a table shows. Its log keeps them as they were typed."""

from collections.abc import Sequence

from mexican_train.rules.labels import player_labels
from mexican_train.storage.summaries import Summary
from mexican_train.tables.model.events import Seat


def seat_labels(seats: Sequence[Seat]) -> list[str]:
    """Of names that look alike, one stays plain and the others are numbered, as in "Ada (2)".

    People come first, in order of arrival, then seats that are kept for a guest, and then bots.
    So moving the seats never swaps two people's labels.
    """

    def precedence(number: int) -> tuple[int, int]:
        seat = seats[number]
        if claim := seat["claim"]:
            return 0, claim["person"]
        return (3 if not seat["name"] else 2 if seat["bot"] else 1), number

    names = [seat["name"] or f"Seat {number}" for number, seat in enumerate(seats)]
    return player_labels(names, sorted(range(len(seats)), key=precedence))


def labeled(summary: Summary) -> Summary:
    """A stored summary with its names as they are shown. Older ones hold them as typed."""
    names = summary["players"]
    seats = [Seat(name=n, bot=b, claim=None) for n, b in zip(names, summary["bots"], strict=True)]
    labels = zip(names, seat_labels(seats), strict=True)
    return {**summary, "players": [name and label for name, label in labels]}


def seated_names(summary: Summary) -> list[str]:
    """The players' names, for a game that has started and so has no empty seat."""
    return [name or "" for name in summary["players"]]
