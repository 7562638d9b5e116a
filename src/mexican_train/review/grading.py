"""Grades one choice, from the view that it was made in and nothing else.

The method is a race, which is a paired Monte Carlo comparison that drops moves as it goes:

1. Every legal move is played out on the same few batches of deals.
2. Moves that are clearly behind the leader drop out. The leader, its close rivals and the move
   that was played meet more deals, until that move's loss is known well enough.
3. The leader of several moves is often ahead by luck (the winner's curse). So if the move that was
   played is about to be blamed, it meets the leader alone on still more deals, and the blame is
   dropped unless the gap holds.
"""

import numpy as np

from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.reasons import why_not
from mexican_train.oracle.search import FINALISTS, Search
from mexican_train.review.expectation import deals_for
from mexican_train.review.results import BLAME, Decision, GradedMove, Verdict, with_wording
from mexican_train.rules.moves import read_move, without_picks
from mexican_train.rules.view import View

# These numbers are set by judgment, to trade a review's time against its noise.
# `benchmarks/review.py` measures both: the time, and how often the Oracle's own moves are blamed.
BATCH_DEALS, MIN_BATCH_DEALS = 100, 25
# How many batches have been played by the end of step 1, and at most by the ends of steps 2 and 3.
MIN_BATCHES, MAX_BATCHES, MAX_BATCHES_IN_DOUBT = 5, 14, 36
# Beyond this many moves, or dominoes in hand, a batch has fewer deals so that it takes no longer.
USUAL_MOVES, USUAL_HAND = 6, 17
# Step 2 ends when the loss's error is under this many pips, or this share of the loss. Either is
# well under the width of a grade.
GOOD_ENOUGH_PIPS, GOOD_ENOUGH_SHARE = 0.6, 0.12
# Step 3 ends early at a gap of SURE_ERRORS standard errors, and blame needs LIKELY_ERRORS. Both are
# far above the usual two, because the gap is tested after every batch and against the best of many.
SURE_ERRORS, LIKELY_ERRORS = 5, 3.5


def grade(view: View, played: str, seed: int) -> Decision:
    """`played` is as the record has it, with any dominoes that it took unseen."""
    chosen = str(without_picks(read_move(played)))
    search = Search(view, seed, planners=False)
    losses, error = _race(search, chosen, view)
    ranking = {ranked.move: ranked for ranked in search.ranking()}
    best = search.tally.moves[search.leader()]
    graded = {move: _graded(move, losses[move], best) for move in ranking}
    verdict, reason = graded[chosen]["verdict"], None
    if verdict in BLAME:
        reason = why_not(search.evidence, view["players"], ranking[chosen], ranking[best])
    decision: Decision = {
        "index": len(view["moves"]),
        "played": played,
        "best": best,
        "loss": graded[chosen]["loss"],
        "error": round(error, 2),
        "verdict": verdict,
        "reason": str(reason.text) if reason else None,
        "moves": sorted(graded.values(), key=lambda each: each["loss"]) if verdict in BLAME else [],
    }
    return with_wording(decision, reason)


def _race(search: Search, chosen: str, view: View) -> tuple[dict[str, float], float]:
    """Returns every move's loss in pips, and the standard error of the chosen move's."""
    tally, losses = search.tally, dict[str, float]()
    while True:
        search.play([_batch_size(len(tally.moves), view)])
        if tally.batches < MIN_BATCHES:
            continue
        best, own = search.leader(), tally.moves.index(chosen)
        gaps, errors = tally.gaps(Measure.PIPS, best)
        behind = np.array(search.clearly_above(Measure.PIPS, best))
        # A move that costs the others more than it costs its player is good play, and no loss.
        blamed = behind & (tally.gaps(Measure.UTILITY, best)[0] < 0)
        # A move that has dropped out keeps the loss that it had then.
        losses |= zip(
            tally.moves, (gaps * blamed * search.calibration_factor()).tolist(), strict=True
        )
        rivals = [place for place in np.argsort(gaps).tolist() if not behind[place]][:FINALISTS]
        # Any rival may yet prove the best, so the chosen move's gap to each must be known.
        widest_error = tally.gaps(Measure.PIPS, own)[1][rivals].max()
        settled = widest_error <= max(GOOD_ENOUGH_PIPS, GOOD_ENOUGH_SHARE * gaps[own])
        in_doubt = losses[chosen] >= BLAME["slip"] and gaps[own] < SURE_ERRORS * errors[own]
        if not settled and tally.batches < MAX_BATCHES:
            search.keep(sorted({best, own, *rivals}))
        elif in_doubt and tally.batches < MAX_BATCHES_IN_DOUBT:
            search.keep(sorted({best, own}))
        else:
            break
    if in_doubt and gaps[own] < LIKELY_ERRORS * errors[own]:
        losses[chosen] = 0
    return losses, float(errors[own])


def _batch_size(moves: int, view: View) -> int:
    effort = max(moves / USUAL_MOVES, 1) * max(len(view["hand"]) / USUAL_HAND, 1) ** 2
    return deals_for(view, max(round(BATCH_DEALS / effort), MIN_BATCH_DEALS))


def _graded(move: str, loss: float, best: str) -> GradedMove:
    loss = round(abs(loss), 2)  # `abs` turns -0.0 into 0.0.
    blame = (word for word, least in BLAME.items() if loss >= least)
    verdict: Verdict = "best" if move == best else next(blame, "fine")
    return {"move": move, "loss": loss, "verdict": verdict}
