"""The moves that the kernel's bots make."""

import numpy as np

from mexican_train.kernel import playouts, state
from mexican_train.kernel.coding import code_move, code_position
from mexican_train.kernel.planner import MERIT_OF_A_PIP
from mexican_train.kernel.positions import workspaces_for
from mexican_train.oracle.evidence import Evidence, read_evidence
from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.search import Search
from mexican_train.oracle.tally import Reals, Tally
from mexican_train.rules.view import View

LEAST_BATCH, MOST_BATCH = 50, 250
BATCHES_BEFORE_RACING = 2
OUT_OF_THE_RACE = 2.5  # standard errors behind the leader
PLANNERS_ERROR = 3.5  # in pips, in the difference between two moves
NOT_LISTED = -1


def careful_choice(view: View) -> str:
    return _choice_in_style(read_evidence(view), state.CAREFUL)[0]


def planned_choice(view: View) -> str:
    return _choice_in_style(read_evidence(view), state.PLANNER)[0]


def race(search: Search, playouts_a_move: int) -> str:
    """Plays to win. Moves that fall clearly behind give up their play-outs to the rest."""
    tally = search.tally
    leader, merits = _choice_in_style(search.evidence, state.PLANNER)
    budget = playouts_a_move * len(tally.moves)
    size = min(max(playouts_a_move // 8, LEAST_BATCH), MOST_BATCH)
    while len(tally.moves) > 1 and (room := (budget - search.playouts) // len(tally.moves)):
        search.play([min(size, room)])
        best = int(_worth(tally, np.array([merits[move] for move in tally.moves])).argmax())
        leader = tally.moves[best]
        if tally.batches >= BATCHES_BEFORE_RACING:
            gaps, errors = tally.gaps(Measure.WORTH, best)
            # A move that never differs from the leader has nothing more to show either.
            close = np.flatnonzero(gaps + OUT_OF_THE_RACE * errors > 1e-6)
            search.keep(sorted({best, *close.tolist()}))
    return leader


def _worth(tally: Tally, merits: Reals) -> Reals:
    """The noisier the play-outs' margins are, the more the planner's opinion counts."""
    worth = tally.means(Measure.WORTH)
    leader = int(worth.argmax())
    margins, errors = tally.gaps(Measure.MARGIN, leader)
    doubt = errors**2 / (errors**2 + PLANNERS_ERROR**2)
    return np.asarray(worth + doubt * (merits - merits[leader] - margins))


def _choice_in_style(evidence: Evidence, style: int) -> tuple[str, dict[str, float]]:
    """The move, and the merit of each legal one. Every use of a word has the same."""
    position = code_position(evidence.public, {evidence.seat: evidence.hand})
    position[state.STYLES + evidence.seat] = style
    workspace = workspaces_for(position)[0]
    listed = workspace[state.MOVES :][: state.MAX_CANDIDATES]
    rated = workspace[state.MERITS :][: state.MAX_CANDIDATES]
    listed[:], rated[:] = NOT_LISTED, 0
    chosen = playouts.choose_in_style(workspace)
    weighed = listed != NOT_LISTED
    by_kind = dict(zip(map(_kind, listed[weighed].tolist()), rated[weighed].tolist(), strict=True))
    codes = {str(move): code_move(move, evidence.public.players) for move in evidence.legal}
    worst = min(by_kind.values(), default=0)
    merits = {
        move: by_kind.get(_kind(code), worst) / MERIT_OF_A_PIP for move, code in codes.items()
    }
    return next(move for move, code in codes.items() if code == chosen), merits


def _kind(code: int) -> int:
    return code if code < state.DRAW else code & state.FIELD_MASK << state.KIND
