"""Whether a seat can be sure of going out before anybody else moves, without drawing."""

from collections import Counter
from collections.abc import Hashable, Sequence

from mexican_train.oracle.budget import Budget, TooLargeError
from mexican_train.oracle.evidence import Evidence
from mexican_train.rules.dominoes import Domino, Tile, Word
from mexican_train.rules.legality import legal_moves
from mexican_train.rules.moves import MEXICAN, Draw, Move, Play, tile_of
from mexican_train.rules.public import PublicRound

# By judgment, as a guard against freezing: only a hand of many doubles and Wilds could need more.
MAX_MOVES_TRIED = 2000
# These change the hand unseen, so nothing after them is sure.
_SWAPS = (Word.TRADE, Word.DERAIL)
_JOINT = -1  # a number that no domino has


def sure_way_out(evidence: Evidence, move: Move) -> bool:
    """Whether the seat, having made this legal move, can lay all the rest of its hand at once."""
    try:
        return _goes_out(evidence.public, evidence.hand, move, set(), Budget(MAX_MOVES_TRIED))
    except TooLargeError:
        return False


def _goes_out(
    before: PublicRound, hand: Sequence[Tile], move: Move, tried: set[Hashable], budget: Budget
) -> bool:
    seat, tile, rest = move.seat, tile_of(move), list(hand)
    if tile:
        rest.remove(tile)
    if isinstance(move, Draw) or (rest and tile in _SWAPS):
        return False
    if not before.in_opening and not _might_keep_the_turn(before, seat, hand):
        return False
    budget.spend(1)
    public = before.copy()
    public.advance(move)
    if public.to_move != seat or not rest:
        return public.went_out == seat
    if public.in_opening:
        return _is_one_chain(public, seat, rest)
    if (key := (public.situation(), *rest)) in tried:
        return False
    tried.add(key)
    return any(_goes_out(public, rest, then, tried, budget) for then in legal_moves(public, rest))


def _might_keep_the_turn(public: PublicRound, seat: int, hand: Sequence[Tile]) -> bool:
    """A quick test, which lets through every hand that could be laid with nobody else moving."""
    trains = public.layout.trains
    # The turn comes straight back only if every other player loses theirs.
    skips = hand.count(Word.SKIP) + sum(train.waiting.count(Word.SKIP) for train in trains.values())
    extra_turns = skips // (public.players - 1)
    # Any domino but a double ends a turn, and a Wild can be a double.
    doubles = [tile for tile in hand if isinstance(tile, Domino) and tile.is_double]
    if len(hand) - len(doubles) - hand.count(Word.WILD) > 1 + extra_turns:
        return False
    # A double leaves its train's end as it was, so within one turn no new number appears.
    ends = {t.end for name, t in trains.items() if t.locomotive or name in (seat, MEXICAN)}
    fitting = (not ends.isdisjoint(tile) for tile in hand if isinstance(tile, Domino))
    return extra_turns > 0 or all(fitting)


def _is_one_chain(public: PublicRound, seat: int, hand: Sequence[Tile]) -> bool:
    """Whether a chain opening can go on through the whole hand, and end in going out."""
    dominoes = [tile for tile in hand if isinstance(tile, Domino)]
    wilds, start = hand.count(Word.WILD), public.layout.trains[seat].end
    degrees = Counter(number for domino in dominoes for number in domino)
    odd = {number for number, degree in degrees.items() if degree % 2} ^ {start}
    if len(dominoes) + wilds < len(hand) or len(odd) > 2 * wilds + 1:
        return False
    pieces = _joined([], dominoes)
    for end in range(public.rules.set + 1):
        needed = _wilds_needed(_joined(pieces, [(start, _JOINT), (_JOINT, end)]), odd ^ {end})
        # A double comes last only if the chain meets its number nowhere else, and no Wild is spare.
        on_a_double = Domino(end, end) in dominoes and degrees[end] + (end == start) <= 3
        if needed < wilds or (needed == wilds and not (on_a_double and _draws(public, hand, end))):
            return True
    return False


def _joined(pieces: list[set[int]], links: Sequence[tuple[int, int]]) -> list[set[int]]:
    """The groups of numbers that are connected, once these links are added."""
    for link in links:
        touched = [piece for piece in pieces if not piece.isdisjoint(link)]
        pieces = [piece for piece in pieces if piece.isdisjoint(link)] + [set(link).union(*touched)]
    return pieces


def _wilds_needed(pieces: list[set[int]], odd: set[int]) -> int:
    """The fewest links that make the pieces one loop, by Euler's theorem.

    A chain is such a loop once its two ends are joined. Each piece falls into one run for every two
    numbers that it has an odd count of, and a Wild leads from each run to the next.
    """
    if len(pieces) == 1 and not odd:
        return 0
    return sum(max(1, len(piece & odd) // 2) for piece in pieces)


def _draws(public: PublicRound, hand: Sequence[Tile], number: int) -> bool:
    """Whether a player who laid the whole hand, and this double last, would draw to cover it."""
    if public.rules.last_double != "cover" or not public.boneyard_size:
        return False
    layout = public.layout.copy()
    layout.played += hand
    layout.lay(Play(0, Domino(number, number), MEXICAN))  # Any train would give the same answer.
    return layout.needs_cover(MEXICAN)
