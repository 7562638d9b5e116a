"""The proofs, in words: "Rosa had no 7 or 9 when she drew." """

from collections.abc import Iterator, Sequence

from mexican_train.oracle.evidence import Evidence, HandHistory, Proof
from mexican_train.rules.moves import Draw
from mexican_train.rules.names import HOUSE_NAMES

MOST_FOR_ONE_PLAYER = 2


def proofs_in_words(evidence: Evidence, players: Sequence[str]) -> list[str]:
    """The latest proofs about each player that still bind a domino in their hand."""
    return [
        _sentence(players[seat], proof, isinstance(evidence.public.moves[proof.time], Draw), since)
        for seat, history in evidence.others.items()
        for proof, since in _telling_proofs(history, evidence.public.hand_sizes[seat])
    ]


def _telling_proofs(history: HandHistory, hand_size: int) -> Iterator[tuple[Proof, int]]:
    """Newest first, each with how many dominoes in the hand may have come after it."""
    told: set[int] = set()
    count = 0
    for proof in reversed(history.proofs):
        if proof.time - 1 in history.arrivals and proof.time > 0:
            continue  # A pass after a draw is told as part of that draw.
        since = _kept_since(history, proof)
        if since < hand_size and not proof.numbers <= told and count < MOST_FOR_ONE_PLAYER:
            told |= proof.numbers
            count += 1
            yield proof, since


def _kept_since(history: HandHistory, proof: Proof) -> int:
    played_at = set(history.plays.values())
    kept = sum(time > proof.time and time + 1 not in played_at for time in history.arrivals)
    spent = sum(
        time > proof.time and time - 1 not in history.arrivals and not proof.numbers.isdisjoint(d)
        for d, time in history.plays.items()
    )
    return kept - spent


def _sentence(name: str, proof: Proof, drew: bool, since: int) -> str:
    *first, last = ("blank" if number == 0 else str(number) for number in sorted(proof.numbers))
    numbers = f"{', '.join(first)} or {last}" if first else last
    pronoun = HOUSE_NAMES.get(name, "they")
    has = "have" if pronoun == "they" else "has"
    later = f"{has} drawn {since} more since" if since else f"still {has} none"
    return (
        f"{name} had no {numbers} when {pronoun} {'drew' if drew else 'passed'}. "
        f"{pronoun.capitalize()} {later}."
    )
