"""Decides which readings are dominoes, and which of those a person should check."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mexican_train.counting.answers import MOST_PIPS, NOT_A_HALF, UNREADABLE
from mexican_train.counting.outlines import Array, overlap, width_of
from mexican_train.counting.reading import Reading
from mexican_train.counting.results import Corners, Count, Doubt, SeenDomino, Unread, Why


class Thresholds(NamedTuple):
    domino: float  # The least belief at which a reading is counted.
    sure: float  # The least clarity at which it is counted with no doubt.


FITTED = Thresholds(domino=0.3, sure=0.8)  # By training.photos.thresholds.

# By judgment, a reading with this share of that belief is pointed out, lest a miss look sure.
NEARLY = 2 / 3
MOST_OVERLAP = 0.35
# Perspective seldom makes one domino look more than this much wider than another.
USUAL_RATIO = 1.7
WHOLE = 0.98  # With less of a half in the frame, some of its pips may be outside.
LEGIBLE = 0.68  # With less, the reader was never taught to give a number.


def count_of(
    readings: list[Reading], size: tuple[int, int], thresholds: Thresholds = FITTED
) -> Count:
    kept: list[Reading] = []
    verdicts = []
    for belief, reading in _believed(readings):
        if belief >= NEARLY * thresholds.domino and all(
            overlap(reading.outline * size, other.outline * size) < MOST_OVERLAP for other in kept
        ):
            kept.append(reading)
            verdicts.append(_verdict(reading, belief, thresholds))
    dominoes = _in_rows([each for each in verdicts if isinstance(each, SeenDomino)])
    unread = [each for each in verdicts if isinstance(each, Unread)]
    return Count(*size, _with_twins_doubted(dominoes), tuple(unread))


def _believed(readings: list[Reading]) -> list[tuple[float, Reading]]:
    """Each with the belief that it is a domino, from 0 to 1, the highest first."""
    if not readings:
        return []
    beliefs = np.array([_belief(reading) for reading in readings])
    # A set's dominoes are all of a size, which the patterns in a cloth seldom share.
    widths = np.array([width_of(reading.outline) for reading in readings]) + 1e-9
    usual = np.quantile(widths, 0.5, weights=beliefs**8 + 1e-99, method="inverted_cdf")
    beliefs *= np.minimum(USUAL_RATIO / np.maximum(widths / usual, usual / widths), 1) ** 2
    return [(beliefs[index], readings[index]) for index in np.argsort(-beliefs)]


def _belief(reading: Reading) -> float:
    """The finder must think so, and so must the reader, of each half that is in the frame."""
    are_halves = 1 - reading.chances[..., NOT_A_HALF].mean(axis=0)
    return float(reading.heat * np.prod(are_halves ** np.array(reading.in_frame)))


def _verdict(reading: Reading, belief: float, thresholds: Thresholds) -> SeenDomino | Unread:
    chances, in_frame = reading.chances.mean(axis=0), min(reading.in_frame)
    if in_frame < LEGIBLE or chances[:, UNREADABLE].max() > 0.7 or belief < thresholds.domino:
        return Unread(_corners(reading.outline), Why.CUT if in_frame < WHOLE else Why.NO_PIPS)
    first, second = map(int, chances[:, : MOST_PIPS + 1].argmax(axis=1))
    # It is only as clear as its worst look at either half.
    clarity = min(reading.chances[:, (0, 1), (first, second)].min(), 2 * belief)
    doubt = Doubt.CUT if in_frame < WHOLE else Doubt.UNCLEAR if clarity < thresholds.sure else None
    outline = reading.outline if first >= second else np.roll(reading.outline, 2, axis=0)
    return SeenDomino(max(first, second), min(first, second), _corners(outline), doubt)


def _with_twins_doubted(dominoes: list[SeenDomino]) -> tuple[SeenDomino, ...]:
    times = Counter((each.high, each.low) for each in dominoes)
    return tuple(
        replace(each, doubt=Doubt.TWICE) if times[each.high, each.low] > 1 else each
        for each in dominoes
    )


def _in_rows(dominoes: list[SeenDomino]) -> list[SeenDomino]:
    """A row is the highest that is left, and all whose middles are above its lowest corner."""
    middles = {each: np.mean(each.corners, axis=0) for each in dominoes}
    left = sorted(dominoes, key=lambda each: middles[each][1])
    ordered: list[SeenDomino] = []
    while left:
        bottom = max(y for _, y in left[0].corners)
        row = [left[0], *(each for each in left[1:] if middles[each][1] <= bottom)]
        ordered += sorted(row, key=lambda each: middles[each][0])
        left = left[len(row) :]
    return ordered


def _corners(outline: Array) -> Corners:
    a, b, c, d = ((round(float(x), 4), round(float(y), 4)) for x, y in outline)
    return a, b, c, d
