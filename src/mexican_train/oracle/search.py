"""One question to the Oracle: every legal move, played out on the same sampled deals."""

import hashlib
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import cached_property

import numpy as np

from mexican_train.kernel import playouts, state
from mexican_train.kernel.coding import code_hidden, code_move, code_position
from mexican_train.kernel.machine import Array
from mexican_train.oracle.advice import Advice
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.slots import lay_out_slots
from mexican_train.oracle.tally import Tally
from mexican_train.oracle.wording import proofs_in_words
from mexican_train.rules.view import View

# Each batch has a seed of its own, so it doesn't matter which thread runs it.
BATCH_DEALS = 250
HOLDS_DEALS = 40_000


class Search:
    def __init__(self, view: View, seed: int) -> None:
        evidence = read_evidence(view)
        legal = evidence.legal
        self.tally = Tally([str(move) for move in legal])
        self.seconds = 0.0
        self._seed = seed
        self._evidence = evidence
        self._players = view["players"]
        self._slots = slots = lay_out_slots(evidence)
        self._position = code_position(evidence.public, {evidence.seat: evidence.hand})
        self._hidden = code_hidden(slots.owners, slots.occupants, slots.dominoes, slots.choices)
        self._moves = np.array([code_move(m, evidence.public.players) for m in legal], np.int64)

    def waves(self, deals: int, pool: Executor | None = None, width: int = 1) -> Iterator[None]:
        """Plays up to `deals` for each move, `width` batches at a time, and yields after each
        wave. The caller ends a search early by not asking for more."""
        run = pool.map if pool else map
        while self.tally.deals < deals:
            started = time.perf_counter()
            starts = range(self.tally.deals, deals, BATCH_DEALS)[:width]
            sizes = [min(BATCH_DEALS, deals - start) for start in starts]
            for pips, went_out in run(self._play_batch, starts, sizes):
                self.tally.add(pips, went_out)
            self.seconds += time.perf_counter() - started
            yield

    def advice(self, *, with_holds: bool) -> Advice:
        return Advice(
            seat=self._evidence.seat,
            playouts=self.tally.deals * len(self._moves),
            seconds=self.seconds,
            moves=self.tally.ranking(),
            too_close=self.tally.too_close(),
            proofs=proofs_in_words(self._evidence, self._players),
            holds=self.holds if with_holds else {},
        )

    @cached_property
    def holds(self) -> dict[str, dict[str, float]]:
        """From deals of its own, so that it is just as exact after a short search."""
        counts = np.zeros((len(self._slots.dominoes), state.SEATS), np.int64)
        playouts.count_holders(self._seeded("holds"), self._hidden.copy(), HOLDS_DEALS, counts)
        return {
            str(seat): {
                str(domino): int(counts[index, seat]) / HOLDS_DEALS
                for index, domino in enumerate(self._slots.dominoes)
                if domino
            }
            for seat in self._evidence.others
        }

    def _play_batch(self, start: int, deals: int) -> tuple[Array, Array]:
        pips, went_out = np.zeros((2, deals, len(self._moves)), np.int64)
        scratch = np.zeros((2, state.STATE_SIZE), np.int64)
        position, hidden = self._seeded(start), self._hidden.copy()
        playouts.play_out_moves(position, hidden, self._moves, scratch, pips, went_out)
        return pips, went_out

    def _seeded(self, purpose: int | str) -> Array:
        digest = hashlib.sha256(f"{self._seed} {purpose}".encode()).digest()
        position = self._position.copy()
        position[state.RANDOM] = int.from_bytes(digest[:8], signed=True)
        return position


def careful_choice(view: View) -> str:
    """The move that a player in the play-outs would make, with no search."""
    evidence = read_evidence(view)
    chosen = playouts.choose_carefully(
        code_position(evidence.public, {evidence.seat: evidence.hand})
    )
    players = evidence.public.players
    return next(str(move) for move in evidence.legal if code_move(move, players) == chosen)


def load_kernel() -> None:
    """Compiles the kernel, or loads it from the cache, by giving each entry point nothing to do."""
    position = np.zeros(state.STATE_SIZE, np.int64)
    hidden, nothing = code_hidden([], [], [], []), np.zeros((0, 0), np.int64)
    scratch = np.zeros((2, state.STATE_SIZE), np.int64)
    playouts.choose_carefully(position)
    playouts.play_out_moves(position, hidden, hidden[:0], scratch, nothing, nothing)
    playouts.count_holders(position, hidden, 0, nothing)
