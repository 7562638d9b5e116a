"""The moves that the kernel's bots make."""

import numpy as np

from mexican_train.kernel import playouts, state
from mexican_train.kernel.coding import code_move, code_position
from mexican_train.kernel.positions import workspaces_for
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.search import Search
from mexican_train.rules.view import View

LEAST_BATCH, MOST_BATCH = 50, 250
BATCHES_BEFORE_RACING = 2
OUT_OF_THE_RACE = 2.5  # standard errors behind the leader


def careful_choice(view: View) -> str:
    return _choice_in_style(view, state.CAREFUL)


def planned_choice(view: View) -> str:
    return _choice_in_style(view, state.PLANNER)


def race(search: Search, playouts_a_move: int) -> str:
    """Plays to win. Moves that fall clearly behind give up their play-outs to the rest."""
    tally = search.tally
    budget = playouts_a_move * len(tally.moves)
    size = min(max(playouts_a_move // 8, LEAST_BATCH), MOST_BATCH)
    leader = tally.moves[0]
    while len(tally.moves) > 1 and (room := (budget - search.playouts) // len(tally.moves)):
        search.play([min(size, room)])
        best = int(tally.means(Measure.WORTH).argmax())
        leader = tally.moves[best]
        if tally.batches >= BATCHES_BEFORE_RACING:
            gaps, errors = tally.gaps(Measure.WORTH, best)
            # A move that never differs from the leader has nothing more to show either.
            close = np.flatnonzero(gaps + OUT_OF_THE_RACE * errors > 1e-6)
            search.keep(sorted({best, *close.tolist()}))
    return leader


def _choice_in_style(view: View, style: int) -> str:
    evidence = read_evidence(view)
    position = code_position(evidence.public, {evidence.seat: evidence.hand})
    position[state.STYLES + evidence.seat] = style
    chosen, players = playouts.choose_in_style(workspaces_for(position)[0]), evidence.public.players
    return next(str(move) for move in evidence.legal if code_move(move, players) == chosen)
