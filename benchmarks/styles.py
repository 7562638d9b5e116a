"""Ways that people play, to test the Oracle on players that its play-outs don't imitate.

Each is a function from a view to a move, for any rules, and the arena seats it as
`benchmarks.styles:NAME`. Every number here is by judgment: none was tuned to play well.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence

from mexican_train.rules.dominoes import Domino, Word, read_tile
from mexican_train.rules.moves import Move, Play, WordPlay, read_move
from mexican_train.rules.view import View

# Nothing is fitted to the second group. Each of these two runs from weak to strong.
FITTED_ON = ("hasty", "homebody", "absent_minded", "stubborn")
HELD_OUT = ("collector", "short_sighted", "nervous", "blocker")
# These widen the spread of tables that the calibration of forecasts is fitted at.
FOR_CALIBRATION = ("beginner", "dumper", "forgetful", "hoarder", "racer", "wanderer")

TRIES = 120  # A person tries about this many dominoes in all when laying out a chain.
NEARLY_OUT = 3  # A hand of this size makes the others worry.


class _Turn:
    """What a player takes in at a glance. Dominoes in hand have their high number first."""

    def __init__(self, view: View) -> None:
        self.view, self.seat = view, view["seat"]
        self.legal = [read_move(move) for move in view["legal"]]
        self.hand = [tile for tile in map(read_tile, view["hand"]) if isinstance(tile, Domino)]
        self.own = view["trains"][self.seat]
        others = [(size, seat) for seat, size in enumerate(view["hand_sizes"]) if seat != self.seat]
        self.fewest, self.leader = min(others)

    def numbers_left_by(self, play: Play) -> Counter[int]:
        laid = play.domino.in_hand
        return Counter(number for tile in self.hand if tile != laid for number in set(tile))

    def choose(self, liking: Callable[[Play], float], *, words_at: int) -> str:
        """Plays the numbered domino that it likes best.

        It saves its words until nothing else fits, or until some hand is down to `words_at`.
        """
        plays = [move for move in self.legal if isinstance(move, Play) and not move.wild]
        words = [
            move
            for move in self.legal
            if isinstance(move, WordPlay) or (isinstance(move, Play) and move.wild)
        ]
        hurried = min(self.view["hand_sizes"]) <= words_at and self.view["phase"] == "ordinary"
        if plays and not (words and hurried):
            return str(max(plays, key=lambda play: liking(play) + random.random()))
        if words and self.view["phase"] != "chaining":
            held = Counter(number for tile in self.hand for number in tile)
            return str(max(words, key=lambda move: self._use(move, held) + random.random()))
        return self.view["legal"][-1]

    def _use(self, move: Move, held: Counter[int]) -> float:
        """A Wild leads to a number that is held, and the other words are aimed at the leader."""
        if isinstance(move, Play):
            return held[move.domino.far] + 3 * (move.train == self.seat) - 3 * move.domino.is_double
        assert isinstance(move, WordPlay)
        gift = move.giving.pips / 10 if isinstance(move.giving, Domino) else 0
        return 3 + 3 * (move.target == self.leader) + gift - 4 * (move.word is Word.DERAIL)


def _chain(hand: Sequence[Domino], end: int, longest: int = 99) -> list[Domino]:
    """The longest chain that a short hunt finds, trying doubles and heavy dominoes first."""
    left = sorted(hand, key=lambda tile: (not tile.is_double, -tile.pips))
    fitting: dict[int, list[Domino]] = {}
    for tile in left:
        for number in set(tile):
            fitting.setdefault(number, []).append(tile)
    best: list[Domino] = []
    tries = TRIES

    def extend(chain: list[Domino], number: int) -> None:
        nonlocal best, tries
        if len(chain) > len(best):
            best = chain
        for tile in fitting.get(number, ()):
            if tries and len(best) < longest and tile not in chain:
                tries -= 1
                extend([*chain, tile], tile.pips - number)

    extend([], end)
    return best


def _keeping(turn: _Turn, chain: Sequence[Domino]) -> Callable[[Play], float]:
    """The usual advice: keep a chain for your own train, and shed heavy spares elsewhere."""

    def liking(play: Play) -> float:
        tile = play.domino.in_hand
        if play.train == turn.seat:
            if tile in chain[:1]:
                return 90 if turn.own["locomotive"] else 30
            return tile.pips - 40
        if tile in chain:
            return chain.index(tile) - 60  # The far end of a chain is missed least.
        uncovered = tile.is_double and not turn.numbers_left_by(play)[tile.near]
        return tile.pips + (-20 if uncovered else 40)

    return liking


def hasty(view: View) -> str:
    """Dumps doubles at once, covered or not, and otherwise whatever looks heavy."""
    return _Turn(view).choose(
        lambda play: 100 * play.domino.is_double + play.domino.pips + random.gauss(0, 4),
        words_at=99,
    )


def homebody(view: View) -> str:
    """Runs their own train for as long as it goes, and only then looks at the others."""
    turn = _Turn(view)
    keeping = _keeping(turn, chain := _chain(turn.hand, turn.own["end"]))
    return turn.choose(
        lambda play: (
            keeping(play) + 200 * (play.train == turn.seat and play.domino.in_hand in chain[:1])
        ),
        words_at=1,
    )


def stubborn(view: View) -> str:
    """Plans a chain from the deal, and looks just two dominoes ahead once that has run out."""
    turn = _Turn(view)
    own = [read_move(move) for move in view["moves"] if move.startswith(f"{turn.seat} ")]
    laid = [move.domino.in_hand for move in own if isinstance(move, Play) and not move.wild]
    # Drawn dominoes join the end of a hand, and those that did not fit are likely still there.
    kept_draws = view["moves"].count(f"{turn.seat} passes")
    dealt = turn.hand[: max(0, len(turn.hand) - kept_draws)] + laid
    plan = [tile for tile in _chain(sorted(set(dealt)), view["station"]) if tile in turn.hand]
    if not plan or turn.own["end"] not in plan[0]:
        plan = _chain(turn.hand, turn.own["end"], longest=2)
    return turn.choose(_keeping(turn, plan), words_at=2)


def absent_minded(view: View) -> str:
    """Plays with care, but often overlooks the others' open trains, and now and then slips."""
    turn = _Turn(view)
    if random.random() < 0.06:
        return turn.choose(lambda _: 0, words_at=0)
    keeping = _keeping(turn, _chain(turn.hand, turn.own["end"]))
    overlooked = [seat for seat in range(len(view["players"])) if random.random() < 0.25]
    return turn.choose(
        lambda play: keeping(play) - 200 * (play.train != turn.seat and play.train in overlooked),
        words_at=NEARLY_OUT,
    )


def collector(view: View) -> str:
    """Plans no chain, but keeps as many different numbers as possible, so as never to draw."""
    turn = _Turn(view)

    def liking(play: Play) -> float:
        left = turn.numbers_left_by(play)
        at_home = play.train == turn.seat
        follows = 8 if left[play.domino.far] else -8
        return (
            10 * len(left)
            + follows * (at_home or play.domino.is_double)
            + 15 * (at_home and turn.own["locomotive"])
            + play.domino.pips / 3
        )

    return turn.choose(liking, words_at=1)


def short_sighted(view: View) -> str:
    """Follows the usual advice, but sees only two or three dominoes ahead."""
    turn = _Turn(view)
    chain = _chain(turn.hand, turn.own["end"], longest=random.choice([2, 3]))
    return turn.choose(_keeping(turn, chain), words_at=2)


def blocker(view: View) -> str:
    """Keeps a chain, but will spoil it to leave the leader a hard number or an open double."""
    turn = _Turn(view)
    keeping = _keeping(turn, _chain(turn.hand, turn.own["end"]))
    ahead = turn.fewest <= len(view["hand"])
    showing = [tile for train in view["trains"] for tile in train["tiles"]]
    gone = Counter("-".join(showing + view["hand"]).split("-"))

    def spite(play: Play) -> float:
        if play.domino.is_double and turn.fewest <= NEARLY_OUT:
            return 100
        if play.train == turn.seat:
            return 0
        return (2 + 6 * (play.train == turn.leader)) * gone[str(play.domino.far)]

    return turn.choose(lambda play: keeping(play) + ahead * spite(play), words_at=5)


def nervous(view: View) -> str:
    """Plays with care until somebody is nearly out, and then sheds the heaviest dominoes."""
    turn = _Turn(view)
    if turn.fewest < min(NEARLY_OUT, len(view["hand"])):
        return turn.choose(lambda play: play.domino.pips or 50, words_at=NEARLY_OUT)
    chain = _chain(turn.hand, turn.own["end"])
    return turn.choose(_keeping(turn, chain), words_at=NEARLY_OUT)


def beginner(view: View) -> str:
    """Plans nothing, and plays whatever fits, on their own train if they can."""
    turn = _Turn(view)
    return turn.choose(lambda play: play.train == turn.seat, words_at=0)


def dumper(view: View) -> str:
    """Sheds the heaviest domino, unless their locomotive is on and can be taken off."""
    turn = _Turn(view)

    def liking(play: Play) -> float:
        closes = play.train == turn.seat and turn.own["locomotive"]
        return (play.domino.pips or 50) + 100 * closes

    return turn.choose(liking, words_at=99)


def forgetful(view: View) -> str:
    """Keeps a chain, but loses track of it in about one turn of four, and sheds what is heavy."""
    turn = _Turn(view)
    if random.random() < 0.25:
        return turn.choose(lambda play: play.domino.pips, words_at=0)
    return turn.choose(_keeping(turn, _chain(turn.hand, turn.own["end"])), words_at=2)


def hoarder(view: View) -> str:
    """Keeps a chain, and hangs on to every double for as long as anything else fits."""
    turn = _Turn(view)
    keeping = _keeping(turn, _chain(turn.hand, turn.own["end"]))
    return turn.choose(lambda play: keeping(play) - 200 * play.domino.is_double, words_at=1)


def racer(view: View) -> str:
    """Cares only for going out, so keeps a chain and first sheds the spares that match least."""
    turn = _Turn(view)
    keeping = _keeping(turn, chain := _chain(turn.hand, turn.own["end"]))

    def liking(play: Play) -> float:
        if play.train == turn.seat or play.domino.in_hand in chain:
            return keeping(play)
        left = turn.numbers_left_by(play)
        if play.domino.is_double:
            return 80 if left[play.domino.near] else 35
        return 60 - 3 * left[play.domino.far]

    return turn.choose(liking, words_at=NEARLY_OUT)


def wanderer(view: View) -> str:
    """Plays on any other train that they can, and comes home only when nothing else fits."""
    turn = _Turn(view)
    keeping = _keeping(turn, _chain(turn.hand, turn.own["end"]))
    return turn.choose(lambda play: keeping(play) + 200 * (play.train != turn.seat), words_at=2)
