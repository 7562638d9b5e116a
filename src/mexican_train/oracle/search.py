"""One question to the Oracle: every legal move, played out on the same sampled deals."""

import hashlib
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import cached_property

import numpy as np

from mexican_train.kernel import playouts, state
from mexican_train.kernel.coding import TILE_CODES, code_move, code_position, code_tile
from mexican_train.kernel.machine import Array
from mexican_train.oracle.advice import Advice
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.sampling import blank_hidden, code_hidden
from mexican_train.oracle.tally import Tally
from mexican_train.oracle.wording import proofs_in_words
from mexican_train.rules.view import View

# Each batch has a seed of its own, so it doesn't matter which thread runs it.
BATCH_DEALS = 250
HOLDS_DEALS = 40_000
FINALISTS = 8


class Search:
    def __init__(self, view: View, seed: int) -> None:
        evidence = read_evidence(view)
        legal = evidence.legal
        self.tally = Tally([str(move) for move in legal])
        self.seconds = 0.0
        self._seed = seed
        self._evidence = evidence
        self._players = view["players"]
        self._position = code_position(evidence.public, {evidence.seat: evidence.hand})
        self._hidden = code_hidden(evidence, self._seeded("start"))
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

    def narrow(self) -> None:
        """Drops the worse half of a crowd of moves, such as Wild and Trade bring.

        Called between waves, it lets the leaders have the time.
        """
        if len(self._moves) > FINALISTS:
            self._moves = self._moves[self.tally.keep_best(max(FINALISTS, len(self._moves) // 2))]

    def advice(self, *, with_holds: bool) -> Advice:
        return Advice(
            seat=self._evidence.seat,
            playouts=self.tally.playouts,
            seconds=self.seconds,
            moves=self.tally.ranking(),
            too_close=self.tally.too_close(),
            proofs=proofs_in_words(self._evidence, self._players),
            holds=self.holds if with_holds else {},
        )

    @cached_property
    def holds(self) -> dict[str, dict[str, float]]:
        """From deals of its own, so that it is just as exact after a short search."""
        counts = np.zeros((2, TILE_CODES, state.SEATS), np.int64)
        playouts.count_holders(self._seeded("holds"), self._hidden.copy(), HOLDS_DEALS, counts)
        return {
            str(seat): {
                str(tile): int(counts[0, code_tile(tile), seat]) / HOLDS_DEALS
                for tile in self._evidence.unseen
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
    hidden, nothing = blank_hidden(0, 0), np.zeros((0, 0), np.int64)
    scratch = np.zeros((2, state.STATE_SIZE), np.int64)
    playouts.choose_carefully(position)
    playouts.play_out_moves(position, hidden, hidden[:0], scratch, nothing, nothing)
    playouts.count_holders(position, hidden, 0, np.zeros((2, 0, 0), np.int64))
    playouts.find_a_deal(position, hidden)
