"""What is known of the others' hands, in words: "Rosa had no 7 or 9 when she drew." """

from collections.abc import Iterator, Sequence

from mexican_train.oracle.evidence import Evidence, HandHistory, Proof
from mexican_train.rules.dominoes import Word
from mexican_train.rules.moves import Draw, Move, Pass
from mexican_train.rules.names import BOT_NAMES

MOST_FOR_ONE_PLAYER = 2


def proofs_in_words(evidence: Evidence, players: Sequence[str]) -> list[str]:
    """For each player, the latest proofs that still bind a domino, and what they had from you."""
    moves, sentences = evidence.public.moves, []
    for seat, history in evidence.others.items():
        for proof, since in _telling_proofs(history, moves, evidence.public.hand_sizes[seat], seat):
            sentences.append(_sentence(players[seat], proof, _occasion(moves, proof, seat), since))
        sentences += [
            f"{players[seat]} holds the {tile} that you had." for tile in _yours(evidence, seat)
        ]
    return sentences


def _telling_proofs(
    history: HandHistory, moves: list[Move], hand_size: int, seat: int
) -> Iterator[tuple[Proof, int]]:
    """Newest first, each with how many dominoes in the hand may have come after it."""
    told: set[int] = set()
    count = 0
    draws = {proof.time for proof in history.proofs if _occasion(moves, proof, seat) == "drew"}
    for proof in reversed(history.proofs):
        if proof.time - 1 in draws:
            continue  # A pass after a draw is told as part of that draw.
        since = _kept_since(history, proof, draws)
        if since < hand_size and not proof.numbers <= told and count < MOST_FOR_ONE_PLAYER:
            told |= proof.numbers
            count += 1
            yield proof, since


def _kept_since(history: HandHistory, proof: Proof, draws: set[int]) -> int:
    """A domino played straight after a draw is the drawn one, and any that it bars is new."""
    # The domino drawn at the proof itself was played at once, or didn't fit either.
    earliest = proof.time + (proof.time in draws)
    arrived = sum(arrival.time >= earliest for arrival in history.arrivals)
    played_at_once = {time for _, time in history.exits if time - 1 in draws}
    at_once = sum(time - 1 >= earliest for time in played_at_once)
    barred = sum(
        time > proof.time and time not in played_at_once and proof.bars(tile)
        for tile, time in history.exits
    )
    return arrived - at_once - barred


def _yours(evidence: Evidence, seat: int) -> Iterator[str]:
    """Dominoes that went from this seat to that one, and can't have left it since."""
    history = evidence.others[seat]
    unseen_losses = [
        a.time for h in evidence.others.values() for a in h.arrivals if a.giver == seat
    ]
    for arrival in history.arrivals:
        left = unseen_losses + [time for tile, time in history.exits if tile == arrival.tile]
        if arrival.tile and all(time <= arrival.time for time in left):
            yield arrival.tile.title() if isinstance(arrival.tile, Word) else str(arrival.tile)


def _occasion(moves: list[Move], proof: Proof, seat: int) -> str:
    move = moves[proof.time : proof.time + 1]
    return "drew" if move == [Draw(seat)] else "passed" if move == [Pass(seat)] else "stopped"


def _sentence(name: str, proof: Proof, occasion: str, since: int) -> str:
    lacked = ["blank" if number == 0 else str(number) for number in sorted(proof.numbers)]
    if proof.words:
        lacked.append("word domino" if len(proof.words) == len(Word) else "Wild")
    *first, last = lacked
    listed = f"{', '.join(first)} or {last}" if first else last
    pronoun = BOT_NAMES.get(name, "they")
    has = "have" if pronoun == "they" else "has"
    later = f"{has} picked up {since} more since" if since else f"still {has} none"
    return f"{name} had no {listed} when {pronoun} {occasion}. {pronoun.capitalize()} {later}."
