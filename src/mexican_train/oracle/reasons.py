"""Why one move beats another, in a sentence drawn from the position or from the play-outs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from mexican_train.oracle.advice import RankedMove
from mexican_train.oracle.evidence import Evidence
from mexican_train.rules.dominoes import Domino, Tile, Word
from mexican_train.rules.moves import Play, WordPlay, read_move, tile_of
from mexican_train.rules.options import Rules
from mexican_train.solver.chains import longest_chain

# The least differences that are worth a sentence.
LINKS, POINTS, CHANCE = 2, 4, 0.03
FEW_DOMINOES = 3


@dataclass(frozen=True)
class Effect:
    """What a move does to its player's hand and train."""

    tile: Tile | None
    points: int
    on_own_train: bool
    chain: int  # the longest that is left for the player's own train
    takes_locomotive_off: bool
    is_double: bool
    needs_cover: bool
    has_cover: bool


def why_best(
    evidence: Evidence, players: Sequence[str], moves: list[RankedMove], leaders: int
) -> str:
    """It is set against the first move that is clearly worse."""
    if len(moves) == 1:
        return "It is your only move."
    best, rival = moves[0], moves[min(leaders, len(moves) - 1)]
    if merit := merit_of(evidence, players, best, rival):
        return f"It {merit}"
    if leaders > 1:
        return "It did as well as any other move in the rounds played out."
    gap = moves[1].pips - best.pips
    return f"It left you {gap:.1f} fewer {_unit(evidence)} than the next best, on average."


def merit_of(
    evidence: Evidence, players: Sequence[str], better: RankedMove, worse: RankedMove
) -> str | None:
    """A sentence without its subject, or None where nothing plain tells the two apart."""
    if better.out == 1 > worse.out or len(evidence.hand) == better.out == 1:
        return "lets you go out every time that it is tried."
    this, that = effect_of(evidence, better.move), effect_of(evidence, worse.move)
    reasons = [
        *_from_the_train(evidence, this, that),
        *_from_the_domino(evidence, players, this, that),
    ]
    if better.out - worse.out >= CHANCE:
        reasons.append(f"lets you go out more often: {better.out:.0%} of the time.")
    return reasons[0] if reasons else None


def why_not(
    evidence: Evidence, players: Sequence[str], played: RankedMove, better: RankedMove
) -> str | None:
    """What was wrong with a move or, failing that, what was right with the better one."""
    this, that = effect_of(evidence, played.move), effect_of(evidence, better.move)
    chain = chain_in_hand(evidence)
    if better.out < 1:
        if this.chain + this.on_own_train + LINKS <= min(chain, that.chain + that.on_own_train):
            return f"Your move broke a chain of {chain} for your own train."
        if this.needs_cover and not this.has_cover and not that.is_double:
            return "You had nothing to cover that double with."
    merit = merit_of(evidence, players, better, played)
    return merit and f"The better move {merit}"


def effect_of(evidence: Evidence, text: str) -> Effect:
    move, public = read_move(text), evidence.public
    tile, own = tile_of(move), public.layout.trains[evidence.seat]
    hand = list(evidence.hand)
    if tile:
        hand.remove(tile)
    laid = move.domino if isinstance(move, Play) else None
    on_own_train = isinstance(move, Play) and move.train == evidence.seat
    end = laid.far if laid and on_own_train else own.end
    if isinstance(move, WordPlay) and move.word is Word.TWIST and move.target == evidence.seat:
        end, on_own_train = own.links[-1].domino.near, True
    closes = on_own_train or (tile is not None and public.rules.locomotive_off == "any_play")
    return Effect(
        tile=tile,
        points=public.rules.points(tile) if tile else 0,
        on_own_train=on_own_train,
        chain=_chain_length(tuple(hand), end, public.rules),
        takes_locomotive_off=own.locomotive and closes,
        is_double=laid is not None and laid.is_double,
        needs_cover=laid is not None and laid.is_double and _must_be_covered(evidence, laid),
        has_cover=laid is not None and any(isinstance(t, Domino) and laid.far in t for t in hand),
    )


def chain_in_hand(evidence: Evidence) -> int:
    public = evidence.public
    return _chain_length(
        tuple(evidence.hand), public.layout.trains[evidence.seat].end, public.rules
    )


def _must_be_covered(evidence: Evidence, double: Domino) -> bool:
    """At once, and by its own player, who has no Wild to do it with."""
    public = evidence.public
    alive = any(isinstance(tile, Domino) and double.far in tile for tile in evidence.unseen)
    at_once = public.rules.doubles == "cover" and not public.in_opening
    return alive and at_once and len(evidence.hand) > 1 and Word.WILD not in evidence.hand


def _from_the_train(evidence: Evidence, this: Effect, that: Effect) -> Iterator[str]:
    if this.chain >= that.chain + LINKS:
        yield f"leaves you a chain of {this.chain} for your own train."
    if this.takes_locomotive_off and not that.takes_locomotive_off:
        piece = "marker" if evidence.public.rules.preset == "deluxe" else "locomotive"
        yield f"takes your {piece} off, so the others can't play on your train."
    spare = isinstance(this.tile, Domino) and not this.on_own_train
    if spare and that.chain < this.chain == chain_in_hand(evidence) >= LINKS:
        yield f"sheds a domino that your chain of {this.chain} doesn't need."


def _from_the_domino(
    evidence: Evidence, players: Sequence[str], this: Effect, that: Effect
) -> Iterator[str]:
    sizes = evidence.public.hand_sizes
    if this.is_double and this.has_cover and not that.is_double and not evidence.public.in_opening:
        yield "is a double that you can follow up, so two dominoes go in one turn."
    if this.points >= that.points + POINTS:
        leader = min(evidence.others, key=sizes.__getitem__)
        shed = f"sheds {this.points} {_unit(evidence)}"
        if sizes[leader] <= FEW_DOMINOES:
            yield f"{shed} now, while {players[leader]} is down to {sizes[leader]}."
        yield f"{shed}, and leaves you the lighter dominoes."
    if isinstance(that.tile, Word) and isinstance(this.tile, Domino):
        yield f"saves your {that.tile.title()} for a turn when nothing else fits."


def _unit(evidence: Evidence) -> str:
    return "points" if evidence.public.rules.word_dominoes else "pips"


@lru_cache(maxsize=256)
def _chain_length(hand: tuple[Tile, ...], end: int, rules: Rules) -> int:
    return len(longest_chain(hand, end, rules).dominoes)
