"""`mexican-train review` grades the choices in a record."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

import typer

from mexican_train.cli.output import JsonFlag, RecordArgument, print_json, print_table
from mexican_train.cli.progress import progress
from mexican_train.cli.warm_up import warm_up
from mexican_train.files import replay_file
from mexican_train.oracle.asking import core_count
from mexican_train.review.moments import part_to_review
from mexican_train.review.naming import named_for_review
from mexican_train.review.results import BLAME, USUAL_SEED, RoundReview, Totals, totals_of
from mexican_train.review.summary import in_words, rounded
from mexican_train.review.versions import ORACLE_VERSION
from mexican_train.review.weaknesses import TITLES, faults_in_game, weakness_in
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.game import GameState

WORST_SHOWN = 10
ONLY_FOR_THE_PAGE = {"moves", "reason_wording", "reason_about"}


def review(
    record: RecordArgument,
    seat: Annotated[
        int | None, typer.Option(help="Only this seat, counted from 0.", show_default="every seat")
    ] = None,
    seed: Annotated[int, typer.Option(help="The usual one gives the page's review.")] = USUAL_SEED,
    as_json: JsonFlag = False,
) -> None:
    """Grade each choice in a record's finished rounds, and measure the luck."""
    game = replay_file(record)
    seats = range(len(game.players))
    if seat is not None:
        try:
            game.check_seat(seat)
        except BadInputError as error:
            raise BadInputError(f"{error} Its seats are 0 to {seats[-1]}.") from None
    game = part_to_review(game)
    reviews = _reviews_of(game, seats if seat is None else [seat], seed, as_json)
    if as_json:
        print_json(_as_json(game, reviews))
        return
    for reviewed_seat, rounds in reviews.items():
        _print_review(named_for_review(game), reviewed_seat, rounds)


def _reviews_of(
    game: GameState, seats: Sequence[int], seed: int, as_json: bool
) -> dict[int, list[RoundReview]]:
    warm_up(as_json)
    from mexican_train.review.rounds import review_round

    reviews: dict[int, list[RoundReview]] = {seat: [] for seat in seats}
    with (
        ThreadPoolExecutor(core_count()) as pool,
        progress(len(seats) * len(game.rounds), "rounds", as_json) as tick,
    ):
        for seat, rounds in reviews.items():
            for index in range(len(game.rounds)):
                rounds.append(review_round(game, index, seat, seed, pool))
                tick()
    return reviews


def _as_json(game: GameState, reviews: dict[int, list[RoundReview]]) -> dict[str, object]:
    decisions = [
        {
            "round": index,
            "seat": seat,
            **{k: v for k, v in decision.items() if k not in ONLY_FOR_THE_PAGE},
        }
        for seat, rounds in reviews.items()
        for index, reviewed in enumerate(rounds)
        for decision in reviewed["decisions"]
    ]
    return {
        "oracle": ORACLE_VERSION,
        "decisions": sorted(decisions, key=lambda each: (each["round"], each["index"])),
        "seats": [
            {"seat": seat, "name": game.players[seat], **totals_of(rounds)}
            for seat, rounds in reviews.items()
        ],
    }


def _print_review(game: GameState, seat: int, rounds: list[RoundReview]) -> None:
    totals = totals_of(rounds)
    unit = "pips" if game.rules.counts_pips else "points"
    print(f"{game.players[seat]}, in seat {seat}")
    print(f"{in_words(totals, game.totals(), seat, finished=game.finished)}\n")
    rows = [
        _row(index + 1, scores[seat], totals_of([rounds[index]]))
        for index, scores in enumerate(game.scores())
    ]
    rows.append(_row("Total", game.totals()[seat], totals))
    print_table(["Round", "Points", "Given away", "Luck", "Deal", "Draws", "Others"], rows)
    print("These are about one seat's own score, so they don't add up to the margin.")
    if any(
        rounded(totals_of([reviewed])["loss"]) > max(0, scores[seat])
        for reviewed, scores in zip(rounds, game.scores(), strict=True)
    ):
        print(f"Two choices may give away the same {unit}, and good luck can win some back.")
        print("So they can come to more than was scored.")
    blamed = [
        (index, decision)
        for index, reviewed in enumerate(rounds)
        for decision in reviewed["decisions"]
        if decision["verdict"] in BLAME
    ]
    blamed.sort(key=lambda each: -each[1]["loss"])
    print("\nThe costliest choices:" if blamed else "\nNo choice was worse than fine.")
    for index, each in blamed[:WORST_SHOWN]:
        place = f"Round {index + 1}, move {each['index'] + 1}"
        # It is rounded down, so that a slip never reads as large as a mistake.
        loss = f"{round(100 * each['loss']) // 10 / 10} {unit}"
        print(f'  {place}: "{each["played"]}" was a {each["verdict"]} of {loss}.')
        print(f'    Better was "{each["best"]}". {each["reason"] or ""}'.rstrip())
    if weakness := weakness_in(faults_in_game(rounds) or {}):
        cost = f"{weakness['times']} times, for about {int(weakness['loss'])} {unit}"
        print(f"\nThe costliest habit: {TITLES[weakness['kind']]}, {cost}.")
    elif blamed:
        print("\nThere is too little to go on to name a habit.")
    print()


def _row(name: int | str, points: int, totals: Totals) -> list[object]:
    luck = (f"{rounded(pips):+d}" for pips in (totals["luck"], *totals["luck_from"].values()))
    return [name, points, rounded(totals["loss"]), *luck]
