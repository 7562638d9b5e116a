"""What is known of the others' hands, in words: "Rosa had no 7 or 9 when she drew." """

from collections.abc import Iterator, Sequence

from mexican_train.oracle.evidence import Evidence, HandHistory, Proof
from mexican_train.oracle.lacks import Occasion, draws_of, kept_since, occasion_of
from mexican_train.rules.dominoes import Word
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import Move
from mexican_train.rules.names import BOT_NAMES

# This keeps the list short enough to read at a glance. It is set by judgment.
MAX_PROOFS_PER_PLAYER = 2

STILL_HAS_NONE = {
    "she": Message("proof.she_has_none", "She still has none."),
    "he": Message("proof.he_has_none", "He still has none."),
    "they": Message("proof.they_have_none", "They still have none."),
}


def proofs_in_words(evidence: Evidence, players: Sequence[str]) -> list[str]:
    """For each player, the latest proofs that still hold for some domino in their hand, and any
    dominoes of yours that they are known to hold. Each is a `Message`."""
    moves, sentences = evidence.public.moves, list[str]()
    for seat, history in evidence.others.items():
        for proof, since in _informative_proofs(
            history, moves, evidence.public.hand_sizes[seat], seat
        ):
            sentences.append(
                _in_words(players[seat], proof, occasion_of(moves, proof, seat), since)
            )
        sentences += [
            Message(
                "proof.holds_yours",
                "{name} holds the {domino} that you had.",
                name=players[seat],
                domino=tile,
            )
            for tile in _held_from_you(evidence, seat)
        ]
    return sentences + list(_doubles_passed_over(evidence))


def _doubles_passed_over(evidence: Evidence) -> Iterator[Message]:
    """What the choice of the station proves, of the doubles that are still hidden."""
    rules = evidence.public.rules
    passed_over = evidence.public.start.passed_over(rules)
    if not (doubles := [str(double) for double in passed_over if double in evidence.unseen]):
        return
    if rules.preset == "deluxe":
        yield Message(
            "proof.not_the_engine",
            "Nobody began the round with the {doubles:or}, or it would have been the engine.",
            doubles=doubles,
        )
    else:
        yield Message(
            "proof.not_the_station",
            "Nobody began the round with the {doubles:or}, or it would have been the station.",
            doubles=doubles,
        )


def _informative_proofs(
    history: HandHistory, moves: list[Move], hand_size: int, seat: int
) -> Iterator[tuple[Proof, int]]:
    """The proofs that add something, newest first. Each comes with how many dominoes in the hand
    may have arrived after it."""
    told: set[int] = set()
    count = 0
    draws = draws_of(history, moves, seat)
    for proof in reversed(history.proofs):
        if proof.time - 1 in draws and proof.time not in draws:
            continue  # A pass after a draw is told as part of that draw.
        since = kept_since(history, proof, draws, len(moves))
        if since < hand_size and not proof.numbers <= told and count < MAX_PROOFS_PER_PLAYER:
            told |= proof.numbers
            count += 1
            yield proof, since


def _held_from_you(evidence: Evidence, seat: int) -> Iterator[str]:
    """Dominoes that went from this seat to that one, and can't have left it since."""
    history = evidence.others[seat]
    unseen_losses = [
        a.time for h in evidence.others.values() for a in h.arrivals if a.giver == seat
    ]
    for arrival in history.arrivals:
        left = unseen_losses + [time for tile, time in history.exits if tile == arrival.tile]
        if arrival.tile and all(time <= arrival.time for time in left):
            yield arrival.tile.title() if isinstance(arrival.tile, Word) else str(arrival.tile)


def _in_words(name: str, proof: Proof, occasion: Occasion, since: int) -> Message:
    lacked = [
        str(number) if number else Message("proof.blank", "blank")
        for number in sorted(proof.numbers)
    ]
    if len(proof.words) == len(Word):
        lacked.append(Message("proof.word_domino", "word domino"))
    elif proof.words:
        lacked.append(Message("proof.wild", "Wild"))
    pronoun = BOT_NAMES.get(name, "they")
    return Message(
        "proof.then_and_now",
        "{then} {now}",
        then=_had_none(name, lacked)[pronoun, occasion],
        now=_has_picked_up(since)[pronoun] if since else STILL_HAS_NONE[pronoun],
    )


def _had_none(name: str, lacked: list[str]) -> dict[tuple[str, Occasion], Message]:
    return {
        ("she", "drew"): Message(
            "proof.she_drew", "{name} had no {lacked:or} when she drew.", name=name, lacked=lacked
        ),
        ("she", "passed"): Message(
            "proof.she_passed",
            "{name} had no {lacked:or} when she passed.",
            name=name,
            lacked=lacked,
        ),
        ("she", "stopped"): Message(
            "proof.she_stopped",
            "{name} had no {lacked:or} when she stopped.",
            name=name,
            lacked=lacked,
        ),
        ("he", "drew"): Message(
            "proof.he_drew", "{name} had no {lacked:or} when he drew.", name=name, lacked=lacked
        ),
        ("he", "passed"): Message(
            "proof.he_passed", "{name} had no {lacked:or} when he passed.", name=name, lacked=lacked
        ),
        ("he", "stopped"): Message(
            "proof.he_stopped",
            "{name} had no {lacked:or} when he stopped.",
            name=name,
            lacked=lacked,
        ),
        ("they", "drew"): Message(
            "proof.they_drew", "{name} had no {lacked:or} when they drew.", name=name, lacked=lacked
        ),
        ("they", "passed"): Message(
            "proof.they_passed",
            "{name} had no {lacked:or} when they passed.",
            name=name,
            lacked=lacked,
        ),
        ("they", "stopped"): Message(
            "proof.they_stopped",
            "{name} had no {lacked:or} when they stopped.",
            name=name,
            lacked=lacked,
        ),
    }


def _has_picked_up(count: int) -> dict[str, Message]:
    return {
        "she": Message("proof.she_picked_up", "She has picked up {count} more since.", count=count),
        "he": Message("proof.he_picked_up", "He has picked up {count} more since.", count=count),
        "they": Message(
            "proof.they_picked_up", "They have picked up {count} more since.", count=count
        ),
    }
