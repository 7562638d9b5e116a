"""One question to the Oracle, answered by flat Monte Carlo search on sampled deals.

1. Read what the view proves, and learn the others' styles from earlier rounds.
2. Sample deals of the hidden dominoes, weighed by how well they explain the others' moves.
3. On each deal, play on for a few turns after every legal move, and let the value network judge.
4. Rank the moves by the mean of the points left in hand.

A small ending is searched exactly, in place of steps 2 and 3. A position has no moves to read, and
`positions/` stands in for steps 1 and 2.

Deals come in *batches*. Each has a seed of its own, so it doesn't matter which thread runs it. A
*wave* is the batches that run side by side. Every move meets the same deals, so the difference
between two moves is far surer than either one's figure.
"""

import math
import time
from collections.abc import Iterator
from concurrent.futures import Executor

import numpy as np

from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.kernel.layout.coding import code_move
from mexican_train.oracle.advice import Advice, RankedMove
from mexican_train.oracle.calibration import Room, calibrated, room_left
from mexican_train.oracle.certainty import Certainty
from mexican_train.oracle.dealer import Dealer
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.habits import learn_habits
from mexican_train.oracle.outcomes import Measure, Stakes
from mexican_train.oracle.positions.dealer import PositionDealer
from mexican_train.oracle.positions.entered import Asked, EnteredPosition
from mexican_train.oracle.reasons import explained
from mexican_train.oracle.seeds import seed_from
from mexican_train.oracle.styles import strangers_style, worth_reading
from mexican_train.oracle.tally import Tally
from mexican_train.oracle.wording import proofs_in_words

# The sizes are judgments. A batch is long enough to repay the burn-in of its Markov chain, and
# short enough for a first ranking to come at once, however many moves there are.
BATCH_DEALS = 250
BATCH_PLAYOUTS = 2000
MIN_BATCHES = 12  # so that the spread between them gives a fair error, even in a short search
GLANCES_IN_A_BATCH = 8
FIRST_TIMED_BATCH = 4  # deals, which are enough to give an error
# `narrow` is successive halving. By judgment, it stops at this many moves, and waits for this many
# play-outs before each cut.
FINALISTS = 8
PLAYOUTS_BETWEEN_CUTS = 12_000

# One move is clearly better than another if the gap is this many standard errors, as in the usual
# 95% test. It must also be large enough for a player to notice, which is a judgment.
CLEAR_ERRORS = 2.0
NOTICEABLE = {Measure.PIPS: 0.1, Measure.MARGIN: 0.5, Measure.WIN: 0.01}


class Search:
    def __init__(
        self,
        asked: Asked,
        seed: int,
        *,
        reading: bool = True,
        thorough: bool = False,
        learn_until: float = math.inf,
    ) -> None:
        self.seconds, self._seed = 0.0, seed
        self._dealer: Dealer | PositionDealer
        self._entered = asked if isinstance(asked, EnteredPosition) else None
        if isinstance(asked, EnteredPosition):
            evidence, self._players = asked.evidence, asked.players
            self._stakes = Stakes({"scores": asked.scores}, evidence)
            styles = dict.fromkeys(evidence.others, strangers_style())
            self._dealer = PositionDealer(asked, styles, seed)
        else:
            evidence, self._players = read_evidence(asked), asked["players"]
            self._stakes = Stakes(asked, evidence)
            self._dealer = Dealer(evidence, seed)
            learned = learn_habits(asked, evidence, until=learn_until)
            styles = {seat: learned.get(seat) or strangers_style() for seat in evidence.others}
            reading = reading and worth_reading(styles)
            self._dealer.assume(styles, reading=reading, thorough=thorough)
        self.evidence, legal = evidence, evidence.legal
        self._certainty = Certainty(evidence, self._stakes, styles)
        hand_size, is_exact = len(evidence.hand), self._certainty.is_exact
        surprise = 0 if is_exact else evidence.public.rules.set  # the pips of an average domino
        self.tally = Tally([str(move) for move in legal], self._certainty.least_errors, surprise)
        made = None if self._entered else evidence.public.moves
        self.room = Room() if is_exact else room_left(hand_size, styles, made)
        self.rounds_to_come = self._stakes.likely_rounds_to_come()
        self._moves = np.array([code_move(m, evidence.public.players) for m in legal], np.int64)
        self._dropped: list[RankedMove] = []
        self._deals_at_last_cut = 0

    @property
    def playouts(self) -> int:
        return self.tally.deals * len(self._moves) + sum(move.playouts for move in self._dropped)

    def waves(self, deals: int, pool: Executor | None = None, width: int = 1) -> Iterator[None]:
        """Plays up to `deals` for each move, `width` batches at a time, and yields after each
        wave. The caller ends a search early by not asking for more."""
        while self.tally.deals < deals:
            self._play_wave(self._usual_batch(deals), deals, pool, width)
            yield

    def waves_from_a_glance(self, deals: int, pool: Executor, width: int) -> Iterator[None]:
        """As `waves`, but the first is small, so that there is a ranking to show at once."""
        self._play_wave(-(-self._usual_batch(deals) // GLANCES_IN_A_BATCH), deals, pool, width)
        yield
        yield from self.waves(deals, pool, width)

    def run(self, deals: int, pool: Executor | None = None, width: int = 1) -> None:
        """Plays all of those waves."""
        for _ in self.waves(deals, pool, width):
            pass

    def play_until(self, deadline: float, deals: int, pool: Executor, width: int) -> None:
        """Plays waves until `deadline`, a time on `perf_counter`, or until each move has `deals`.

        A wave can't be interrupted. So the first is small, and each later one is sized by the one
        before to take at most half of the time that is left.
        """
        size, quickest = min(FIRST_TIMED_BATCH, self._usual_batch(deals)), math.inf
        while self.tally.deals < deals:
            began = time.perf_counter()
            self._play_wave(size, deals, pool, width)
            now = time.perf_counter()
            took, left = max(now - began, 1e-6), deadline - now
            if left <= (quickest := min(quickest, took)) or self._certainty.is_exact:
                return
            size = min(math.ceil(size * left / took / 2), self._usual_batch(deals))

    def play(self, sizes: list[int], pool: Executor | None = None) -> None:
        """Plays one batch of each size."""
        started, first = time.perf_counter(), self.tally.batches
        for outcomes in (pool.map if pool else map)(
            self._batch, sizes, range(first, first + len(sizes))
        ):
            self.tally.add(outcomes)
        self.seconds += time.perf_counter() - started

    def keep(self, places: list[int]) -> None:
        """Keeps only the moves at these places. The rest keep their figures, and rank last."""
        self._dropped[:0] = [move for place, move in self._ranked() if place not in places]
        self._moves = self._moves[places]
        self._certainty.keep(places)
        self.tally.keep(places)

    def narrow(self) -> None:
        """Now and then drops the worse half of a crowd of moves, such as Wild and Trade bring.

        Called between waves, it lets the leaders have the time.
        """
        moves, deals = len(self._moves), self.tally.deals
        if moves > FINALISTS and (deals - self._deals_at_last_cut) * moves >= PLAYOUTS_BETWEEN_CUTS:
            self._deals_at_last_cut = deals
            self.keep(self._order()[: max(FINALISTS, moves // 2)])

    def leader(self) -> int:
        return self._order()[0]

    def clearly_above(self, measure: Measure, place: int) -> list[bool]:
        """For each move, whether its figure is above that one's by more than chance explains."""
        gaps, errors = self.tally.gaps(measure, place)
        # An error from few batches is itself unsure. The added term approximates Student's t.
        enough = (CLEAR_ERRORS + 3 / self.tally.batches) * errors
        return [bool(clear) for clear in gaps > np.maximum(enough, NOTICEABLE[measure])]

    def ranking(self) -> list[RankedMove]:
        return [move for _, move in self._ranked()] + self._dropped

    def holds(self) -> dict[str, dict[str, float]]:
        return self._dealer.holds()

    def advice(self) -> Advice:
        order, moves = self._order(), self.ranking()
        clear = self.clearly_above(Measure.PIPS, order[0])
        leaders = next((rank for rank, place in enumerate(order) if clear[place]), len(order))
        advice = Advice(
            seat=self.evidence.seat,
            playouts=self.playouts,
            seconds=self.seconds,
            moves=moves,
            too_close=leaders if leaders > 1 else 0,
            proofs=[] if self._entered else proofs_in_words(self.evidence, self._players),
            holds={},
            best_for_margin=self._better_than(order[0], Measure.MARGIN),
            best_for_win=self._better_than(order[0], Measure.WIN),
            exact=self._certainty.is_exact,
        )
        advice = explained(advice, self.evidence, self._players)
        return self._entered.qualified(advice) if self._entered else advice

    def _usual_batch(self, deals: int) -> int:
        return min(BATCH_DEALS, -(-BATCH_PLAYOUTS // len(self._moves)), -(-deals // MIN_BATCHES))

    def _play_wave(self, size: int, deals: int, pool: Executor | None, width: int) -> None:
        starts = range(self.tally.deals, deals, size)[:width]
        self.play([min(size, deals - start) for start in starts], pool)

    def _batch(self, deals: int, number: int) -> IntArray:
        if self._certainty.is_exact:
            return self._certainty.exact_outcomes(deals)
        results = self._dealer.play_out(self._moves, deals, number)
        return self._certainty.sampled_outcomes(results, seed_from(f"{self._seed} ends {number}"))

    def _order(self) -> list[int]:
        """The moves' places, by fewest pips. Ties go by the chance of going out, then by margin."""
        keys = (
            -self.tally.means(Measure.MARGIN),
            -self.tally.means(Measure.OUT),
            self.tally.means(Measure.PIPS),
        )
        return [int(place) for place in np.lexsort(keys)]

    def _ranked(self) -> list[tuple[int, RankedMove]]:
        tally = self.tally
        pips, out, margin, win, _ = (tally.means(measure).tolist() for measure in Measure)
        errors = tally.errors(Measure.PIPS).tolist()
        wins = win if self._stakes.game_at_stake else [None] * len(win)
        rows = zip(
            tally.moves, pips, errors, out, [tally.deals] * len(pips), margin, wins, strict=True
        )
        raw, order = [RankedMove(*row) for row in rows], self._order()
        rules = self.evidence.public.rules
        ranked = calibrated([raw[place] for place in order], self.room, rules, self.rounds_to_come)
        return list(zip(order, ranked, strict=True))

    def _better_than(self, place: int, measure: Measure) -> str | None:
        best = int(self.tally.means(measure).argmax())
        return self.tally.moves[best] if self.clearly_above(measure, place)[best] else None
