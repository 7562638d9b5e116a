import json
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from mexican_train.bots.arena import MOVE_SECONDS, Match, play_match
from mexican_train.bots.standings import Standings
from mexican_train.cli.output import JsonFlag, SeedOption, console, print_json, print_table
from mexican_train.oracle.asking import MAX_SECONDS, MAX_THREADS, core_count
from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.options import Rules, read_rules

MAX_GAMES = 1_000_000
DEFAULT_SEQUENCES = 10


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...", help="random, greedy, planner, oracle, oracle:N or exec:COMMAND."
        ),
    ],
    preset: Annotated[str, typer.Option(help="The rules to start from.")] = "classic",
    rule: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="An option, such as set=9.")
    ] = None,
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
        rules=_read_rules(preset, rule or []),
        games=games or DEFAULT_SEQUENCES * len(bots),
        seed=secrets.randbelow(10**9) if seed is None else seed,
        move_seconds=move_seconds,
        show_stderr=bot_stderr,
    )
    standings = _play(match, jobs or core_count(), records)
    if as_json:
        table = [asdict(standing) for standing in standings.table()]
        print_json(
            {"games": match.games, "rounds": standings.rounds, "seed": match.seed, "bots": table}
        )
        return
    print_table(
        ["Bot", "Points a round", "Wins"],
        [
            [row.bot, f"{row.points_per_round:.1f} ± {row.error:.1f}", f"{row.win_share:.0%}"]
            for row in standings.table()
        ],
    )
    print(f"\n{match.games:,} games, {standings.rounds:,} rounds, seed {match.seed}. Low is good.")


def _read_rules(preset: str, options: list[str]) -> Rules:
    given = {"preset": preset}
    for option in options:
        name, equals, value = option.partition("=")
        if not equals:
            raise BadInputError(f"--rule takes KEY=VALUE, such as set=9, not {quoted(option)}.")
        given[name] = value
    return read_rules(given)


def _play(match: Match, jobs: int, records: Path | None) -> Standings:
    if records:
        with _writing(records):
            records.mkdir(parents=True, exist_ok=True)
    standings, errors = Standings(match), console(stderr=True)
    with closing(play_match(match, jobs)) as results:
        quiet = not errors.is_terminal
        for result in track(
            results, "Playing", match.games, console=errors, transient=True, disable=quiet
        ):
            standings.add(result)
            if records:
                path = records / f"seed-{match.seed}-game-{result.number + 1:04}.json"
                with _writing(path):
                    path.write_text(json.dumps(result.record, indent=1) + "\n", encoding="utf-8")
    return standings


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInputError(f"Can't write records to {path}: {error.strerror}.") from error
