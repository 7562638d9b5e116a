"""A player's weakness: of the faults that they repeated, the kind that gave most away.

The page calls it a habit. In the code, that word is kept for the Oracle's model of an opponent.
"""

from collections.abc import Iterable, Sequence

from mexican_train.oracle.faults import FaultKind
from mexican_train.review.results import Decision, Faults, FaultTotal, RoundFacts
from mexican_train.rules.messages import Message

MIN_TIMES = 2  # A fault that came up once is no habit, however much it cost.

TITLES: dict[FaultKind, Message] = {
    "broke_chain": Message("weakness.broke_chain", "Breaking your chain"),
    "uncovered_double": Message("weakness.uncovered_double", "Playing a double with no cover"),
    "kept_double": Message("weakness.kept_double", "Holding back a double"),
    "kept_spare": Message("weakness.kept_spare", "Getting stuck with spares"),
    "kept_heavy": Message("weakness.kept_heavy", "Keeping heavy dominoes"),
    "left_train_open": Message("weakness.left_train_open", "Risking an open train"),
    "helped_others": Message("weakness.helped_others", "Making it easy for the others"),
    "word_timing": Message("weakness.word_timing", "Misusing word dominoes"),
    "missed_out": Message("weakness.missed_out", "Missing a way out"),
}


class Weakness(FaultTotal):
    kind: FaultKind


def faults_of(decisions: Iterable[Decision]) -> Faults:
    return _added(
        (kind, {"times": 1, "loss": each["loss"]})
        for each in decisions
        if (kind := each.get("fault"))
    )


def faults_in_game(rounds: Sequence[RoundFacts]) -> Faults | None:
    """None if some round's reasons have no kinds, since the totals would then be too low."""
    if not all("faults" in reviewed for reviewed in rounds):
        return None
    return _added(pair for reviewed in rounds for pair in reviewed["faults"].items())


def weakness_in(faults: Faults) -> Weakness | None:
    repeated = [kind for kind, total in faults.items() if total["times"] >= MIN_TIMES]
    if not repeated:
        return None
    kind = max(repeated, key=lambda kind: faults[kind]["loss"])
    return {"kind": kind, **faults[kind]}


def _added(totals: Iterable[tuple[FaultKind, FaultTotal]]) -> Faults:
    faults: Faults = {}
    for kind, more in totals:
        total = faults.setdefault(kind, {"times": 0, "loss": 0})
        total["times"] += more["times"]
        total["loss"] = round(total["loss"] + more["loss"], 2)
    return faults
