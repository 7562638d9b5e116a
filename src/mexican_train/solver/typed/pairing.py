"""Pairs halves into dominoes, and refuses text whose punctuation disagrees with the pairs.

The text is cut into runs at brackets, bullets and line ends. In each run the first half goes with
the second, the third with the fourth, and so on. That is accepted only if the marks between
dominoes can be told from the marks inside them, as the comma and the spaces can in "12 5, 3 0".
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mexican_train.rules.dominoes import Domino, Tile, Word, not_a_domino
from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.messages import Message
from mexican_train.rules.options import LARGEST_SET
from mexican_train.solver.typed.gaps import Gap, GapKind, gap_of
from mexican_train.solver.typed.halves import Half, halves_in

_ROWS_OF_DECIMALS = re.compile(r"(?:[\s(),]*+\d++\.0[,;\t] ?\d++\.0)++[\s(),]*+")


def tiles_in(text: str, top: int) -> list[Tile]:
    """Reads tidied text. `top` is the set's highest number, for saying what 112 could mean."""
    tiles: list[Tile] = []
    for halves, gaps in _runs(text):
        _check_not_run_together(text, halves, gaps, top)
        if len(halves) % 2 or not _pairs_up(gaps):
            raise _unpaired_error(text, halves, gaps)
        for first, second in zip(halves[::2], halves[1::2], strict=True):
            a, b = first.value, second.value
            tiles.append(a if isinstance(a, Word) else Domino(a, int(b)).in_hand)
    return tiles


def _runs(text: str) -> Iterator[tuple[list[Half], list[Gap]]]:
    """The halves from one break to the next, with the gaps between them."""
    halves = list(halves_in(text))
    starts = [half.start for half in halves] + [len(text)]
    ends = [0] + [half.end for half in halves]
    gaps = []
    for place, (end, start) in enumerate(zip(ends, starts, strict=True)):
        edges = {"first": place == 0, "last": place == len(halves)}
        gaps.append(Gap(GapKind.WHOLE) if start < end else gap_of(text[end:start], **edges))
        if gaps[-1].kind is GapKind.NONSENSE:
            around = halves[max(place - 1, 0) : place + 1] or [Half(0, end, start)]
            raise not_a_domino(text[min(end, around[0].start) : max(start, around[-1].end)])
    breaks = [place for place, gap in enumerate(gaps) if gap.kind is GapKind.BREAK]
    for begin, stop in pairwise(breaks):
        yield halves[begin:stop], gaps[begin + 1 : stop]


def _pairs_up(gaps: Sequence[Gap]) -> bool:
    within, between = gaps[::2], gaps[1::2]
    if any(gap.kind is GapKind.NOTHING for gap in within):
        return False
    # In "12 5,5 3" the comma binds more tightly than the spaces. It is still clear, because no mark
    # is used both inside a domino and between two.
    consistent = set(within).isdisjoint(between)
    return all(
        _separates(outer, inner) or (consistent and _may_separate(outer, inner))
        for place, outer in enumerate(between)
        for inner in within[place : place + 2]
    )


def _separates(outer: Gap, inner: Gap) -> bool:
    """Whether `outer` plainly ends a domino that has `inner` in it."""
    if outer.kind in (GapKind.NOTHING, GapKind.JOIN):
        return inner.kind <= GapKind.JOIN and inner != outer and not outer.is_lopsided
    return outer.kind is not GapKind.WHOLE and inner.kind <= outer.kind


def _may_separate(outer: Gap, inner: Gap) -> bool:
    """Whether `outer` could end such a domino, given that each mark has only one use."""
    if outer.kind <= GapKind.JOIN:
        return outer.is_spaced and inner.kind <= GapKind.SPACE
    return inner.kind is not GapKind.QUOTES


def _clusters(halves: Sequence[Half], gaps: Sequence[Gap]) -> list[list[Half]]:
    """Halves that are joined to each other."""
    clusters = [[halves[0]]]
    for gap, half in zip(gaps, halves[1:], strict=True):
        if gap.kind > GapKind.JOIN:
            clusters.append([])
        clusters[-1].append(half)
    return clusters


def _unpaired_error(text: str, halves: Sequence[Half], gaps: Sequence[Gap]) -> BadInputError:
    clusters = _clusters(halves, gaps)
    for cluster in clusters:
        if len(cluster) > 2:
            return not_a_domino(_typed(text, cluster))
    alone = {place: cluster[0] for place, cluster in enumerate(clusters) if len(cluster) == 1}
    for place, half in alone.items():
        if place - 1 not in alone and place + 1 not in alone:
            return not_a_domino(_typed(text, [half]))
    if len(alone) < 3:
        return not_a_domino(_typed(text, halves))
    numbers = quoted(_typed(text, list(alone.values())))
    if len(alone) % 2:
        return BadInputError(
            Message(
                "hand.unclear_pairs_and_one_over",
                "The numbers in {text} could be paired in more than one way, "
                "and one would be left over. Write each domino like 12-5.",
                text=numbers,
            )
        )
    return BadInputError(
        Message(
            "hand.unclear_pairs",
            "The numbers in {text} could be paired in more than one way. "
            "Write each domino like 12-5.",
            text=numbers,
        )
    )


def _check_not_run_together(
    text: str, halves: Sequence[Half], gaps: Sequence[Gap], top: int
) -> None:
    clusters = _clusters(halves, gaps)
    bare = [_typed(text, cluster) for cluster in clusters if len(cluster) == 1]
    # Beside a single digit, 19 is more likely a number that the set doesn't have.
    all_long = all(len(typed) > 1 for typed in bare)
    for digits in filter(str.isdecimal, bare):
        if len(digits) > 2 or (all_long and int(digits) > LARGEST_SET):
            raise _run_together(digits, top)
    for cluster in clusters:
        if any(re.search(r"\d{3}", _typed(text, [half])) for half in cluster):
            raise not_a_domino(_typed(text, cluster))
    spaced_alike = len(set(gaps)) == 1 and gaps[0].text in (" ", ", ")
    padded = all(re.fullmatch("[0-9]{2}", typed) for typed in bare) and min(bare, default="1") < "1"
    if spaced_alike and padded:
        a, b = bare[:2]
        raise BadInputError(
            Message(
                "hand.one_domino_or_two",
                "{text} could mean {domino}, or {first} and {second}. Write each domino like 12-5.",
                text=quoted(_typed(text, halves[:2])),
                domino=f"{int(a)}-{int(b)}",
                first="-".join(a),
                second="-".join(b),
            )
        )


def _run_together(digits: str, top: int) -> BadInputError:
    cuts = [(digits[:cut], digits[cut:]) for cut in (2, 1) if 0 < len(digits) - cut <= 2]
    meanings = [
        f"{int(a)}-{int(b)}"
        for a, b in cuts
        if all(int(part) <= top and len(part) == len(str(int(part))) for part in (a, b))
    ]
    if len(meanings) > 1:
        return BadInputError(
            Message(
                "hand.two_meanings",
                "{text} could mean two things: {dominoes:or}. Put a dash between its numbers.",
                text=quoted(digits),
                dominoes=meanings,
            )
        )
    if meanings:
        return BadInputError(
            Message(
                "hand.missing_dash",
                "{text} is not a domino. If you mean the {domino}, put in the dash.",
                text=quoted(digits),
                domino=meanings[0],
            )
        )
    return not_a_domino(digits)


def check_not_an_unclear_sheet(text: str) -> None:
    """A spreadsheet may write 12 as 12.0, and two long rows may have a domino in each column."""
    if _ROWS_OF_DECIMALS.fullmatch(text) and ("\n" in text or "(" in text):
        raise BadInputError(
            Message(
                "hand.decimal_points",
                "These dots could be decimal points, or each could make a domino. "
                "Write each domino like 12-5.",
            )
        )
    rows = [line.split("\t") for line in text.split("\n")]
    if (
        len(rows) == 2
        and len(rows[0]) == len(rows[1]) > 2
        and all(cell.isdecimal() for row in rows for cell in row)
    ):
        raise BadInputError(
            Message(
                "hand.across_or_down",
                "These two rows of numbers could be read across or down. "
                "Write each domino like 12-5.",
            )
        )


def _typed(text: str, halves: Sequence[Half]) -> str:
    return text[halves[0].start : halves[-1].end]
