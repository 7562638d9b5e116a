"""Checks a review's grades against the true hands, which the grader never sees.

uv run python -m benchmarks.grades

Bots play, and each choice of the first seat is graded. Then the move that was played and the move
that the review called best are each played out from the real hands, with the boneyard shuffled. The
others go on by their own policy, and the first seat as the planner. The gap between those two
results is the real loss. It depends on the hands that lay hidden, so only its mean tells anything.

The real loss is too noisy to show a small bias. So the two moves also meet again on fresh deals
from the grader's own view, where the best of several is no longer picked for its luck.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple, get_args

from benchmarks.command_line import add_table_flags, parser_for
from benchmarks.estimates import Estimate, mean_of
from benchmarks.opponents import seated
from benchmarks.true_hands import BOTS, true_scores
from mexican_train.bots.arena import Match, play_match
from mexican_train.oracle.loading import load_kernel
from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.search import Search
from mexican_train.review.grading import grade
from mexican_train.review.moments import moments_of
from mexican_train.review.results import Verdict
from mexican_train.rules.game import GameState
from mexican_train.rules.moves import without_picks
from mexican_train.rules.options import PRESETS
from mexican_train.rules.records import replay_record
from mexican_train.rules.view import View
from mexican_train.rules.viewing import seat_view

FRESH_BATCHES = [100] * 3
LOSSES = {"claimed": "Claimed loss", "fresh": "On fresh deals", "real": "With the true hands"}


class Checked(NamedTuple):
    verdict: Verdict
    claimed: float
    fresh: float = 0
    real: float = 0


def fresh_gap(view: View, played: str, best: str, seed: int) -> float:
    search = Search(view, seed)
    search.play([1])  # A move must have a figure before it can be dropped.
    search.keep([search.tally.moves.index(move) for move in (played, best)])
    search.play(FRESH_BATCHES)
    return float(search.tally.gaps(Measure.PIPS, 1)[0][0])


def checked_choices(game: GameState, index: int, others: str, seed: int) -> Iterator[Checked]:
    moves = game.rounds[index].public.moves
    for number, (move, then) in enumerate(zip(moves, moments_of(game, index), strict=False)):
        if move.seat != 0 or len(then.legal_moves()) == 1:
            continue
        own_seed = (seed * 100 + index) * 1000 + number
        view = seat_view(then, 0)
        decision = grade(view, str(move), own_seed)
        if decision["verdict"] == "best":
            yield Checked("best", 0)
            continue
        played, best = str(without_picks(move)), decision["best"]
        pips = [true_scores(then, each, others, own_seed)[0] for each in (played, best)]
        fresh = fresh_gap(view, played, best, -own_seed)
        yield Checked(decision["verdict"], decision["loss"], fresh, pips[0] - pips[1])


def mean_by_choice(rounds: list[list[float]]) -> Estimate:
    """A round's choices share its hands, so the error takes only the rounds as independent."""
    count = sum(map(len, rounds))
    mean = sum(map(sum, rounds)) / count
    squares = sum((sum(values) - mean * len(values)) ** 2 for values in rounds)
    return Estimate(mean, math.sqrt(squares) / count)


def losses_by_round(rounds: list[list[Checked]]) -> list[list[list[float]]]:
    return [[[getattr(each, name) for each in choices] for choices in rounds] for name in LOSSES]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)).replace("-", "\N{MINUS SIGN}"), "|")


def print_head(*titles: str) -> None:
    print_row(*titles, *LOSSES.values())
    print("|---" * (len(titles) + len(LOSSES)) + "|")


def print_by_grade(rounds: list[list[Checked]]) -> None:
    print_head("Pips a choice", "Choices")
    for verdict in get_args(Verdict)[1:]:
        graded = [[each for each in choices if each.verdict == verdict] for choices in rounds]
        if count := sum(map(len, graded)):
            means = (f"{mean_by_choice(losses):.1f}" for losses in losses_by_round(graded))
            print_row(verdict.title(), f"{count:,}", *means)


def print_by_player(played: dict[str, list[list[Checked]]]) -> None:
    print_head("Pips a round", "Rounds")
    for bot, rounds in played.items():
        means = (f"{mean_of(map(sum, losses)):.1f}" for losses in losses_by_round(rounds))
        print_row(f"`{bot}`", len(rounds), *means)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("bots", nargs="*", default=["greedy", "careful", "oracle"])
    parser.add_argument("--against", choices=BOTS, default="careful")
    parser.add_argument("--games", type=int, default=4, help="for each bot")
    parser.add_argument("--seed", type=int, default=8)
    add_table_flags(parser)
    flags = parser.parse_args()
    load_kernel()
    played: dict[str, list[list[Checked]]] = {bot: [] for bot in flags.bots}
    for place, (bot, rounds) in enumerate(played.items()):
        bots = seated(bot, [flags.against], flags.players)
        for number in range(flags.games):
            # The games of one match share their deals, so each game is a match of its own.
            seed = (flags.seed * 100 + place) * 1000 + number
            (result,) = play_match(Match(bots, PRESETS[flags.preset], 1, seed))
            game = replay_record(result.record)
            for index in range(len(game.rounds)):
                rounds.append(list(checked_choices(game, index, flags.against, seed)))
    print_by_grade([choices for rounds in played.values() for choices in rounds])
    print()
    print_by_player(played)


if __name__ == "__main__":
    main()
