"""Why one move beats another, in a sentence drawn from the position or from the play-outs.

The play-outs rank the moves, and nothing here changes that. To explain the ranking, it works out
what each of two moves does to the hand and the player's own train. Then it goes down a list of
merits, and gives the first that the better move has and the worse one lacks.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from mexican_train.oracle import merits
from mexican_train.oracle.advice import Advice, RankedMove
from mexican_train.oracle.evidence import Evidence
from mexican_train.oracle.explaining.plans import Chains, Plan, hand_after, own_end_after, plan_of
from mexican_train.oracle.faults import FaultKind
from mexican_train.oracle.faults import Reason as Reason
from mexican_train.oracle.faults import ReasonAbout as ReasonAbout
from mexican_train.oracle.merits import Merit
from mexican_train.rules.dominoes import Domino, Tile, Word
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import Play, WordPlay, read_move, tile_of, without_picks
from mexican_train.rules.options import Rules
from mexican_train.solver.chains import longest_chain

# The least differences between two moves that are worth a sentence. They are set by judgment, and
# choose only the sentence. Any play from a chain shortens it by one, so one link tells nothing.
NOTABLE_LINKS = 2
NOTABLE_POINTS = 4
NOTABLE_CHANCE = 0.03
# A player with no more dominoes than this is said to be close to going out. This is judgment too.
FEW_DOMINOES = 3

_KINDS: dict[str, FaultKind] = {
    "always_out": "missed_out",
    "out_more_often": "missed_out",
    "chain": "broke_chain",
    "locomotive_off": "left_train_open",
    "marker_off": "left_train_open",
    "spare": "kept_spare",
    "double": "kept_double",
    "saves_word": "word_timing",
}


@dataclass(frozen=True)
class Effect:
    """What a move does to its player's hand and train."""

    tile: Tile | None
    points: int
    on_own_train: bool
    chain: int  # the length of the longest chain left in hand for the player's own train
    takes_locomotive_off: bool
    is_double: bool
    needs_cover: bool
    has_cover: bool

    @property
    def reach(self) -> int:
        """How many dominoes go on the player's own train, with this move and the chain after it."""
        return self.chain + self.on_own_train


def explained(advice: Advice, evidence: Evidence, players: Sequence[str]) -> Advice:
    """The advice, with its reasons."""
    return replace(advice, why=why_best(evidence, players, advice.moves, advice.too_close or 1))


def why_best(
    evidence: Evidence, players: Sequence[str], moves: list[RankedMove], leaders: int
) -> Message:
    """Compares the best move with the first clearly worse one, which comes after `leaders`."""
    if len(moves) == 1:
        return Message("why.only_move", "It is your only move.")
    best, rival = moves[0], moves[min(leaders, len(moves) - 1)]
    if merit := merit_of(evidence, players, best, rival):
        return merit.of_it
    if leaders > 1:
        return Message(
            "why.as_good_as_any", "It did as well as any other move in the rounds played out."
        )
    gap = f"{moves[1].pips - best.pips:.1f}"
    if not evidence.public.rules.counts_pips:
        return Message(
            "why.fewer_points",
            "It left you {gap} fewer points than the next best, on average.",
            gap=gap,
        )
    return Message(
        "why.fewer_pips", "It left you {gap} fewer pips than the next best, on average.", gap=gap
    )


def why_not(
    evidence: Evidence, players: Sequence[str], played: RankedMove, better: RankedMove
) -> Reason | None:
    """What was wrong with a move or, failing that, what was right with the better one."""
    this, that = effect_of(evidence, played.move), effect_of(evidence, better.move)
    chain = chain_in_hand(evidence)
    # A sure way out matters more than any fault of the move that was played.
    if better.out < 1:
        if this.reach + NOTABLE_LINKS <= min(chain, that.reach):
            return broke_a_chain(chain)
        if this.needs_cover and not this.has_cover and not that.is_double:
            return had_no_cover()
    merit = merit_of(evidence, players, better, played)
    return as_reason(merit) if merit else None


def as_reason(merit: Merit) -> Reason:
    text = merit.of_the_better_move
    return Reason(text, "best", _KINDS.get(text.code.split(".")[1], "kept_heavy"))


def plan_after(evidence: Evidence, move: str) -> Plan:
    """The chain and the spares that a legal move leaves."""
    chosen = without_picks(read_move(move))
    hand, end = hand_after(evidence.hand, chosen), own_end_after(evidence.public, chosen)
    return plan_of(hand, Chains(hand, evidence.public.rules).longest(hand, end))


def broke_a_chain(chain: int) -> Reason:
    text = Message(
        "fault.broke_chain", "Your move broke a chain of {chain} for your own train.", chain=chain
    )
    return Reason(text, "played", "broke_chain")


def had_no_cover() -> Reason:
    text = Message("fault.no_cover", "You had nothing to cover that double with.")
    return Reason(text, "played", "uncovered_double")


def merit_of(
    evidence: Evidence, players: Sequence[str], better: RankedMove, worse: RankedMove
) -> Merit | None:
    """Returns None where nothing plain tells the two moves apart."""
    if better.out == 1 and (worse.out < 1 or len(evidence.hand) == 1):
        return merits.always_goes_out()
    this, that = effect_of(evidence, better.move), effect_of(evidence, worse.move)
    found = [
        *_merits_for_the_train(evidence, this, that),
        *_merits_of_the_domino(evidence, players, this, that),
    ]
    if better.out - worse.out >= NOTABLE_CHANCE:
        found.append(merits.goes_out_more_often(round(100 * better.out)))
    return found[0] if found else None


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
    closes = tile is not None and public.takes_locomotive_off(on_own_train=on_own_train)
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
    """Whether its own player must cover it at once, and has no Wild to do that with."""
    public = evidence.public
    coverable = any(isinstance(tile, Domino) and double.far in tile for tile in evidence.unseen)
    at_once = public.rules.doubles == "cover" and not public.in_opening
    return coverable and at_once and len(evidence.hand) > 1 and Word.WILD not in evidence.hand


def _merits_for_the_train(evidence: Evidence, this: Effect, that: Effect) -> Iterator[Merit]:
    if this.chain >= that.chain + NOTABLE_LINKS:
        yield merits.leaves_a_chain(this.chain)
    if this.takes_locomotive_off and not that.takes_locomotive_off:
        is_deluxe = evidence.public.rules.preset == "deluxe"
        yield merits.takes_marker_off() if is_deluxe else merits.takes_locomotive_off()
    is_spare = isinstance(this.tile, Domino) and not this.on_own_train
    if is_spare and that.chain < this.chain == chain_in_hand(evidence) >= NOTABLE_LINKS:
        yield merits.sheds_a_spare(this.chain)


def _merits_of_the_domino(
    evidence: Evidence, players: Sequence[str], this: Effect, that: Effect
) -> Iterator[Merit]:
    if this.is_double and this.has_cover and not that.is_double and not evidence.public.in_opening:
        yield merits.follows_up_a_double()
    if this.points >= that.points + NOTABLE_POINTS:
        yield _sheds_weight(evidence, players, this.points)
    if isinstance(that.tile, Word) and isinstance(this.tile, Domino):
        yield merits.saves_a_word(that.tile.title())


def _sheds_weight(evidence: Evidence, players: Sequence[str], points: int) -> Merit:
    sizes, in_points = evidence.public.hand_sizes, not evidence.public.rules.counts_pips
    leader = min(evidence.others, key=sizes.__getitem__)
    if sizes[leader] > FEW_DOMINOES:
        return merits.sheds_points(points) if in_points else merits.sheds_pips(points)
    sheds_in_time = merits.sheds_points_in_time if in_points else merits.sheds_pips_in_time
    return sheds_in_time(points, players[leader], sizes[leader])


@lru_cache(maxsize=256)
def _chain_length(hand: tuple[Tile, ...], end: int, rules: Rules) -> int:
    return len(longest_chain(hand, end, rules).dominoes)
