"""`mexican-train oracle` ranks the moves at the end of a record, or in a position."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from mexican_train.cli.output import (
    JsonFlag,
    SeedOption,
    print_json,
    print_table,
    waiting,
)
from mexican_train.cli.warm_up import warm_up
from mexican_train.files import read_json_file
from mexican_train.oracle.advice import Advice, RankedMove
from mexican_train.oracle.asking import DEFAULT_PLAYOUTS, ask_oracle, check_limits
from mexican_train.oracle.positions.format import is_position
from mexican_train.oracle.positions.reading import read_position
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import Rules
from mexican_train.rules.records import replay_record
from mexican_train.rules.viewing import seat_view


def oracle(
    record: Annotated[
        Path, typer.Argument(metavar="RECORD", help="A game record's file, or a position's.")
    ],
    playouts: Annotated[
        int | None,
        typer.Option(help="Rounds to play for each move.", show_default=str(DEFAULT_PLAYOUTS)),
    ] = None,
    seconds: Annotated[float | None, typer.Option(help="Stop after this long.")] = None,
    threads: Annotated[int | None, typer.Option(show_default="all cores")] = None,
    seed: SeedOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank the moves at the end of a record, from the mover's view alone, or in a position."""
    view, players, rules = _question_in(read_json_file(record))
    check_limits(playouts, seconds, threads)
    warm_up(as_json)
    with waiting("Playing out rounds"):
        advice = ask_oracle(view, playouts=playouts, seconds=seconds, threads=threads, seed=seed)
    if as_json:
        print_json(asdict(advice))
    else:
        _print_advice(players[advice.seat], advice, rules)


def _question_in(content: object) -> tuple[Mapping[str, object], Sequence[str], Rules]:
    """What to ask the Oracle about, with its players and its rules."""
    if isinstance(content, Mapping) and is_position(content):
        entered = read_position(content)
        return content, entered.players, entered.evidence.public.rules
    game = replay_record(content)
    if game.to_move is None:
        ending = "The game is finished" if game.finished else "The record ends between rounds"
        raise BadInputError(f"{ending}, so there is no move to advise on.")
    return seat_view(game, game.to_move), game.players, game.rules


def _row(ranked: RankedMove) -> list[str]:
    """Nothing is rounded to a certainty, and the Oracle gives a chance of 1 only with a proof."""
    is_forced = ranked.error == 0
    error = 0 if is_forced else max(ranked.error, 0.01)
    return [
        ranked.move,
        f"{ranked.pips:z.1f} ± {error:.2f}",
        _percent(ranked.out, is_sure=ranked.out == 1 or (ranked.out == 0 and is_forced)),
        f"{ranked.margin:+z.1f}",
        _percent(ranked.win or 0, is_sure=ranked.win == 1),
    ]


def _percent(chance: float, *, is_sure: bool) -> str:
    rounded = f"{chance:.0%}"
    return rounded if is_sure else {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded)


def _print_advice(name: str, advice: Advice, rules: Rules) -> None:
    print(f"Advice for {name}, best first\n")
    columns = 4 if advice.moves[0].win is None else 5
    score = "Score" if rules.out_bonus else "Pips left" if rules.counts_pips else "Points left"
    print_table(
        ["Move", score, "Goes out", "Margin", "Wins the game"][:columns],
        [_row(ranked)[:columns] for ranked in advice.moves],
    )
    for place, ranked in enumerate(advice.moves):
        print(f"\n{ranked.move}")
        if why := _why(advice, place):
            print(f"  {why}")
        print(f"  Chain left: {' '.join(ranked.chain) or 'none'}")
    print()
    if advice.best_for_margin:
        print(f"To gain most on the others: {advice.best_for_margin}")
    if advice.best_for_win:
        print(f"For the best chance of winning the game: {advice.best_for_win}")
    if advice.too_close:
        print(f"The first {advice.too_close} are too close to call.")
    print(_effort(advice))
    for sentence in advice.proofs + advice.notes:
        print(sentence)


def _why(advice: Advice, place: int) -> str:
    why = advice.moves[place].why
    if not place:
        return f"Why the first? {advice.why}"
    if place < advice.too_close:
        return f"About as good as the first. {why or ''}".rstrip()
    return f"Why not? {why}" if why else ""


def _effort(advice: Advice) -> str:
    if advice.exact:
        return f"Worked out every way that the round can end, in {advice.seconds:.2f} s."
    return f"Tried each move {advice.moves[0].playouts:,} times in {advice.seconds:.2f} s."
