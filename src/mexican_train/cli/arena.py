"""`mexican-train arena` plays bots against each other."""

import json
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from mexican_train.bots.arena import MOVE_SECONDS, Match, play_match
from mexican_train.bots.players import BUILT_IN_NAMES, needs_kernel
from mexican_train.bots.standings import SIGNIFICANCE, Standings
from mexican_train.cli.output import (
    JsonFlag,
    PresetOption,
    RuleOptions,
    SeedOption,
    print_json,
    print_table,
    rules_of,
)
from mexican_train.cli.progress import progress
from mexican_train.cli.warm_up import warm_up
from mexican_train.oracle.asking import MAX_SECONDS, MAX_THREADS, core_count
from mexican_train.rules.errors import BadInputError

MAX_GAMES = 1_000_000  # A round number that catches a mistyped count.
DEFAULT_SEQUENCES = 10  # By judgment, it tells very unequal bots apart without a long wait.


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help=f"{', '.join(BUILT_IN_NAMES)}, MODULE:FUNCTION or exec:COMMAND.",
        ),
    ],
    preset: PresetOption = "classic",
    rule: RuleOptions = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_GAMES, show_default=f"{DEFAULT_SEQUENCES} for each seat"),
    ] = None,
    seed: SeedOption = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MAX_THREADS, show_default="all cores")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a record of each game here.")
    ] = None,
    move_seconds: Annotated[
        float, typer.Option(help="How long an exec: bot may take to answer.")
    ] = MOVE_SECONDS,
    bot_stderr: Annotated[
        bool, typer.Option("--bot-stderr", help="Show what exec: bots write to standard error.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Play bots against each other. Each sequence of deals is played once from every seat."""
    if not 0 < move_seconds <= MAX_SECONDS:
        raise BadInputError(f"--move-seconds must be above 0 and at most {MAX_SECONDS}.")
    match = Match(
        bots=tuple(bots),
        rules=rules_of(preset, rule or []),
        games=games or DEFAULT_SEQUENCES * len(bots),
        seed=secrets.randbelow(10**9) if seed is None else seed,
        move_seconds=move_seconds,
        show_stderr=bot_stderr,
    )
    standings = _play(match, jobs or core_count(), records, as_json)
    if as_json:
        print_json(
            {
                "games": match.games,
                "rounds": standings.rounds,
                "seed": match.seed,
                "bots": [asdict(standing) for standing in standings.table()],
                "differences": [asdict(difference) for difference in standings.differences()],
            }
        )
    else:
        _print_standings(match, standings)


def _play(match: Match, jobs: int, records: Path | None, as_json: bool) -> Standings:
    if records:
        with _writing(records):
            records.mkdir(parents=True, exist_ok=True)
    if any(map(needs_kernel, match.bots)):
        warm_up(as_json)  # Otherwise every job would compile the kernel.
    standings = Standings(match)
    with (
        closing(play_match(match, jobs)) as results,
        progress(match.games, "games", as_json) as tick,
    ):
        for result in results:
            standings.add(result)
            if records:
                path = records / f"seed-{match.seed}-game-{result.number + 1:04}.json"
                with _writing(path):
                    path.write_text(json.dumps(result.record, indent=1) + "\n", encoding="utf-8")
            tick()
    return standings


def _print_standings(match: Match, standings: Standings) -> None:
    names = [
        f"{name} ({place})" if match.bots.count(name) > 1 else name
        for place, name in enumerate(match.bots, start=1)
    ]
    rows = sorted(zip(names, standings.table(), strict=True), key=lambda r: r[1].points_per_round)
    print_table(
        ["Bot", "Points a round", "Wins"],
        [
            [
                name,
                _with_error(row.points_per_round, row.error),
                f"{_with_error(100 * row.win_share, 100 * row.win_error, 0)}%",
            ]
            for name, row in rows
        ],
    )
    print()
    print_table(
        ["Pair", "Points fewer", "Real?"],
        [
            [
                f"{names[difference.ahead]} over {names[difference.behind]}",
                _with_error(difference.points_per_round, difference.error),
                "yes" if difference.real else "could be luck",
            ]
            for difference in standings.differences()
        ],
    )
    print(f"\n{match.games:,} games, {standings.rounds:,} rounds, seed {match.seed}. Low is good.")
    print(f"± is one standard error. Equal bots get a yes in about {SIGNIFICANCE:.0%} of matches.")


def _with_error(value: float, error: float, places: int = 1) -> str:
    """A single sample has no standard error, so none is shown."""
    return f"{value:.{places}f} ± {error:.{places}f}" if error else f"{value:.{places}f}"


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInputError(f"Can't write records to {path}: {error.strerror}.") from error
