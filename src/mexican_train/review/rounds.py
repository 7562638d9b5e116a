"""Reviews one finished round for one seat."""

from concurrent.futures import Executor
from functools import partial
from itertools import islice

from mexican_train.oracle.habits import habits_in_hindsight
from mexican_train.oracle.seeds import seed_from
from mexican_train.review.expectation import Forecaster
from mexican_train.review.grading import Comparison, grade
from mexican_train.review.luck import Forecast, swings_between
from mexican_train.review.moments import first_rounds, moments_of
from mexican_train.review.naming import named_for_review
from mexican_train.review.results import Choice, RoundReview
from mexican_train.review.starts import possible_starts
from mexican_train.review.versions import ORACLE_VERSION
from mexican_train.review.weaknesses import faults_of
from mexican_train.rules.game import GameState
from mexican_train.rules.moves import Draw
from mexican_train.rules.viewing import seat_view


def review_round(game: GameState, index: int, seat: int, seed: int, pool: Executor) -> RoundReview:
    """Grades each choice and measures the luck.

    Each piece of work has a seed of its own, so neither the number of threads nor any later round
    changes the result.
    """
    seed_for = partial(_seed_for, seed, index, seat)
    game = named_for_review(game)
    moves = game.rounds[index].public.moves
    habits = habits_in_hindsight(seat_view(first_rounds(game, index + 1), seat))
    forecaster = Forecaster(seat, habits)
    decisions, forecasts = [], {}
    for number, (move, then) in enumerate(zip(moves, moments_of(game, index), strict=False)):
        if move.seat == seat or number == 0 or moves[number - 1] == Draw(seat):
            view, played = seat_view(then, seat), str(move) if move.seat == seat else None
            forecasts[number] = pool.submit(
                forecaster.around_move, view, played, seed_for("luck", number)
            )
            if len(view["legal"]) > 1:
                decisions.append(pool.submit(grade, view, str(move), seed_for("grade", number)))
    starts = [
        (pool.submit(forecaster.before_seeing_the_hand, start, seed_for("start", number)), chance)
        for number, (start, chance) in enumerate(possible_starts(game, index))
    ]
    swings = swings_between(
        sum(pips.result() * chance for pips, chance in starts),
        [Forecast(number, *pips.result()) for number, pips in forecasts.items()],
        moves,
        seat,
        game.rounds[index].scores()[seat],
    )
    graded = [decision.result() for decision in decisions]
    return {
        "decisions": graded,
        "swings": swings,
        "oracle": ORACLE_VERSION,
        "faults": faults_of(graded),
    }


def explain_choice(game: GameState, index: int, seat: int, number: int, seed: int) -> Choice:
    """Every legal move at the round's move `number`. It repeats the review's own search, seed and
    all, so the figures agree without being stored."""
    then = next(islice(moments_of(named_for_review(game), index), number, None))
    view, played = seat_view(then, seat), str(game.rounds[index].public.moves[number])
    comparison = Comparison(view, played, _seed_for(seed, index, seat, "grade", number))
    return {"moves": comparison.explained(), "oracle": ORACLE_VERSION}


def _seed_for(seed: int, index: int, seat: int, *purpose: object) -> int:
    return seed_from(f"{seed} {index} {seat} {purpose}")
