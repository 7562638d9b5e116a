"""Plays a move out from the real hands, which no seat can see, with nothing estimated."""

import numpy as np

from mexican_train.kernel import api
from mexican_train.kernel.layout import codes, state
from mexican_train.kernel.layout.arrays import FloatArray, IntArray, write
from mexican_train.kernel.layout.coding import code_move, code_position
from mexican_train.kernel.layout.results import RESULT_SIZE
from mexican_train.kernel.layout.styles import PARTS, STYLE_SIZE, Traits
from mexican_train.kernel.layout.workspaces import workspaces_for
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.history import replayed
from mexican_train.oracle.outcomes import round_scores
from mexican_train.rules.game import GameState
from mexican_train.rules.moves import read_move
from mexican_train.rules.viewing import seat_view

# For each bot, its policy in the kernel, and the weight that its style gives to a domino's points.
BOTS = {
    "random": (codes.BY_STYLE, 0),
    "greedy": (codes.BY_STYLE, 16 * PARTS),
    "careful": (codes.CAREFUL, 0),
    "planner": (codes.PLANNER, 0),
}
# The hidden hands sway a result far more than the boneyard does, so few shuffles are needed.
SHUFFLES = 60


def seat_bot(position: IntArray, seat: int, bot: str) -> None:
    points = state.STYLES + seat * STYLE_SIZE + Traits._fields.index("points")
    position[state.POLICIES + seat], position[points] = BOTS[bot]


def true_scores(game: GameState, move: str, others: str, seed: int = 0) -> FloatArray:
    """Each seat's mean score. The mover goes on as the planner, and the `others` as that bot.

    One seed gives every move the same shuffles of the boneyard.
    """
    played, rng, parsed = game.rounds[-1], np.random.default_rng(seed), read_move(move)
    public = played.public
    position = code_position(public, dict(enumerate(played.hands)), list(played.boneyard))
    seen = replayed(read_evidence(seat_view(game, parsed.seat))).position
    write(position, state.SIGNS, seen[state.SIGNS :][: public.players])
    for seat in range(public.players):
        seat_bot(position, seat, "planner" if seat == parsed.seat else others)
    results = np.zeros((SHUFFLES, public.players, RESULT_SIZE), np.int64)
    for row in results:
        rng.shuffle(position[state.BONEYARD :][: public.boneyard_size])
        position[state.RNG_STATE] = rng.integers(2**63)
        workspace = workspaces_for(position)[0]
        api.step(workspace, code_move(parsed, public.players))
        api.play_one_round(workspace, row)
    return np.asarray(round_scores(results, public.rules).mean(axis=0))
