"""Which trains are open to a player, and which moves a hand allows."""

from collections.abc import Iterator, Sequence
from typing import Literal

from mexican_train.rules.dominoes import Domino, Tile, Word, sorted_tiles
from mexican_train.rules.moves import MEXICAN, Draw, Move, Pass, Play, Stop, TrainName, WordPlay
from mexican_train.rules.public import PublicRound

Closure = Literal["double", "first_turn", "no_locomotive", "own_train_first", "not_all_started"]


def closed_because(public: PublicRound, seat: int, name: TrainName) -> Closure | None:
    """Why the seat may not lay a numbered domino or a Wild on the train, if it may not."""
    rules, trains = public.rules, public.layout.trains
    if public.layout.open_double is not None:
        return None if name == public.layout.open_double else "double"
    if name == seat:
        return None
    if name != MEXICAN and not trains[name].locomotive:
        return "no_locomotive"
    yet_to_open = (
        public.in_opening and (seat - public.station_placer) % public.players >= public.turns_taken
    )
    if yet_to_open or (public.phase == "starting" and seat == public.to_move):
        return "first_turn"
    would_start_another = name != MEXICAN and not trains[name].links
    if not trains[seat].links and (
        rules.own_train_first == "all"
        or (rules.own_train_first == "starts" and would_start_another)
    ):
        return "own_train_first"
    unstarted = name == MEXICAN and not all(trains[s].links for s in range(public.players))
    return "not_all_started" if unstarted and rules.mexican_opens == "all_started" else None


def open_ends(public: PublicRound, seat: int) -> dict[TrainName, int]:
    trains = public.layout.trains.items()
    return {name: train.end for name, train in trains if not closed_because(public, seat, name)}


def playable_words(public: PublicRound, seat: int) -> list[Word]:
    """The words that the seat to move could play, were it to hold them."""
    if public.layout.open_double is not None or public.phase != "ordinary":
        return [Word.WILD]
    twistable = any(train.can_be_twisted for train in public.layout.trains.values())
    is_last = public.hand_sizes[seat] == 1
    return [word for word in Word if word is not Word.TWIST or twistable or is_last]


def legal_moves(public: PublicRound, hand: Sequence[Tile]) -> list[Move]:
    """For the seat to move, in an order that doesn't depend on how its hand is arranged."""
    seat, phase = public.to_move, public.phase
    if seat is None:
        return []
    if phase == "forced_draw":
        return [Draw(seat)]
    ends = open_ends(public, seat)
    plays: list[Move] = []
    numbers = set(ends.values())
    for tile in sorted_tiles({t for t in hand if isinstance(t, Word) or not numbers.isdisjoint(t)}):
        if isinstance(tile, Domino):
            plays += [
                Play(seat, tile.facing(end), name) for name, end in ends.items() if end in tile
            ]
        elif tile in playable_words(public, seat):
            plays += _uses_of(tile, public, seat, hand)
    if phase == "chaining":
        return [*plays, Stop(seat)]
    return plays or [Draw(seat) if public.may_draw else Pass(seat)]


def _uses_of(word: Word, public: PublicRound, seat: int, hand: Sequence[Tile]) -> Iterator[Move]:
    others = [other for other in range(public.players) if other != seat]
    if public.hand_sizes[seat] == 1 or word in (Word.REVERSE, Word.DERAIL):
        yield WordPlay(seat, word)
    elif word is Word.WILD:
        for name, end in open_ends(public, seat).items():
            for far in range(public.rules.set + 1):
                yield Play(seat, Domino(end, far), name, wild=True)
    elif word is Word.TWIST:
        trains = public.layout.trains.items()
        yield from (WordPlay(seat, word, name) for name, train in trains if train.can_be_twisted)
    elif word is Word.TRADE:
        rest = list(hand)
        rest.remove(word)
        gifts = sorted_tiles(set(rest))
        yield from (WordPlay(seat, word, other, gift) for other in others for gift in gifts)
    else:
        yield from (WordPlay(seat, word, other) for other in others)
