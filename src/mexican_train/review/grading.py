"""Grades one choice, from the view that it was made in and nothing else."""

from dataclasses import replace

import numpy as np

from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.reasons import why_not
from mexican_train.oracle.search import FINALISTS, Search
from mexican_train.review.expectation import deals_for
from mexican_train.review.results import BLAME, Decision, GradedMove, Verdict, with_wording
from mexican_train.rules.moves import WordPlay, read_move
from mexican_train.rules.view import View

BATCH_DEALS, LEAST_BATCH_DEALS = 100, 25
# Batches shrink with a crowd of moves, and with a swollen hand, whose rounds are slow to play out.
USUAL_MOVES, USUAL_HAND = 6, 17
LEAST_BATCHES, MOST_BATCHES = 5, 14
# The search ends once the loss is known to within this many pips, or this share of itself.
GOOD_ENOUGH_PIPS, GOOD_ENOUGH_SHARE = 0.6, 0.12
# The leader of several is often ahead by luck. So a move that it would blame meets it on more
# deals, until the loss is sure. If it never is, it must at least be likely. Both are in errors.
SURE, LIKELY, MOST_BATCHES_IN_DOUBT = 5, 3.5, 36


def grade(view: View, played: str, seed: int) -> Decision:
    """`played` is as the record has it, with any unseen picks."""
    chosen = _as_chosen(played)
    search = Search(view, seed, planners=False)
    tally, losses = search.tally, dict[str, float]()
    while True:
        search.play([_batch_size(len(tally.moves), view)])
        if tally.batches < LEAST_BATCHES:
            continue
        best, own = search.leader(), tally.moves.index(chosen)
        gaps, errors = tally.gaps(Measure.PIPS, best)
        behind = np.array(search.clearly_above(Measure.PIPS, best))
        # A move that gains more on the others than it costs is how one plays to win.
        blamed = behind & (tally.gaps(Measure.WORTH, best)[0] < 0)
        losses |= zip(tally.moves, (gaps * blamed * search.share_kept()).tolist(), strict=True)
        rivals = [place for place in np.argsort(gaps).tolist() if not behind[place]][:FINALISTS]
        rivalry = tally.gaps(Measure.PIPS, own)[1][rivals].max()
        settled = rivalry <= max(GOOD_ENOUGH_PIPS, GOOD_ENOUGH_SHARE * gaps[own])
        doubtful = losses[chosen] >= BLAME["slip"] and gaps[own] < SURE * errors[own]
        if not settled and tally.batches < MOST_BATCHES:
            search.keep(sorted({best, own, *rivals}))
        elif doubtful and tally.batches < MOST_BATCHES_IN_DOUBT:
            search.keep(sorted({best, own}))
        else:
            break
    if doubtful and gaps[own] < LIKELY * errors[own]:
        losses[chosen] = 0
    ranking = {ranked.move: ranked for ranked in search.ranking()}
    leader = tally.moves[best]
    graded = {move: _graded(move, losses[move], leader) for move in ranking}
    verdict, reason = graded[chosen]["verdict"], None
    if verdict in BLAME:
        reason = why_not(search.evidence, view["players"], ranking[chosen], ranking[leader])
    decision: Decision = {
        "index": len(view["moves"]),
        "played": played,
        "best": leader,
        "loss": graded[chosen]["loss"],
        "error": round(float(errors[own]), 2),
        "verdict": verdict,
        "reason": str(reason.text) if reason else None,
        "moves": sorted(graded.values(), key=lambda each: each["loss"]) if verdict in BLAME else [],
    }
    return with_wording(decision, reason)


def _batch_size(moves: int, view: View) -> int:
    effort = max(moves / USUAL_MOVES, 1) * max(len(view["hand"]) / USUAL_HAND, 1) ** 2
    return deals_for(view, max(round(BATCH_DEALS / effort), LEAST_BATCH_DEALS))


def _as_chosen(played: str) -> str:
    move = read_move(played)
    return str(replace(move, taking=()) if isinstance(move, WordPlay) else move)


def _graded(move: str, loss: float, leader: str) -> GradedMove:
    loss = round(abs(loss), 2)
    blame = (word for word, least in BLAME.items() if loss >= least)
    verdict: Verdict = "best" if move == leader else next(blame, "fine")
    return {"move": move, "loss": loss, "verdict": verdict}
