"""Chooses the difference between two moves that accounts for most of the gap between them.

Each kind of difference has two weights, in points. One is for each unit of its size. The other is
for its size over the number of spares, since more is at stake when the hand is nearly clear.
`benchmarks/reason_weights.py` fits them to the Oracle's own rankings.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from mexican_train.oracle.explaining import (
    doubles,
    heavy,
    others,
    own_train,
    places,
    spares,
    trades,
    words,
)
from mexican_train.oracle.explaining.difference import Difference
from mexican_train.oracle.explaining.position import Position

KINDS: tuple[type[Difference], ...] = (
    own_train.ShorterChain,
    own_train.LighterChain,
    own_train.StoppedEarly,
    own_train.NoReserve,
    own_train.HardEnd,
    own_train.TrainLeftOpen,
    doubles.UncoveredDouble,
    doubles.CostlyCover,
    doubles.KeptDouble,
    doubles.KeptLoneDouble,
    doubles.LastCover,
    spares.KeptSpare,
    spares.MoreSpares,
    places.NoPlace,
    places.NoPlaceForSpare,
    places.NothingFits,
    places.FewerFit,
    heavy.ShedsLess,
    heavy.ShedsLighterSpare,
    heavy.ShedsLessNearTheEnd,
    heavy.KeptWord,
    heavy.KeptWordNearTheEnd,
    trades.LighterGift,
    trades.PoorTrade,
    trades.HelpfulGift,
    trades.EasyGift,
    words.SpentWord,
    words.SpentWild,
    words.WrongTarget,
    words.WrongPartner,
    words.NoDelay,
    words.NoTwist,
    words.RiskyDerail,
    others.LiftsABlock,
    others.MoreWouldFit,
)
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: dict[str, list[float]] = json.loads(WEIGHTS_FILE.read_text("utf-8"))


def differences(
    position: Position, best: str, worse: str, players: Sequence[str]
) -> Iterator[tuple[Difference, float]]:
    """Every way in which `best` is strictly the better move, each with its size."""
    effects = position.after(best), position.after(worse)
    for kind in KINDS:
        if kind.counts_unseen and position.evidence.is_partial:
            continue
        difference = kind(position, *effects, players)
        if (size := difference.size()) > 0:
            yield difference, size


def terms(difference: Difference, size: float) -> tuple[float, float]:
    return size, size / (1 + len(difference.best.numbered_spares))


def worth(difference: Difference, size: float) -> float:
    weights = WEIGHTS[type(difference).__name__]
    return sum(weight * term for weight, term in zip(weights, terms(difference, size), strict=True))


def by_worth(position: Position, best: str, worse: str, players: Sequence[str]) -> list[Difference]:
    """The differences, with the one that explains most first."""
    found = sorted(differences(position, best, worse, players), key=lambda each: -worth(*each))
    return [difference for difference, _ in found]
