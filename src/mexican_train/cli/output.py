"""What the commands share: their common arguments, and how they print."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.status import Status
from rich.table import Table

from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.options import Rules, read_rules

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
RecordArgument = Annotated[Path, typer.Argument(metavar="RECORD", help="A game record's file.")]
SeedOption = Annotated[int | None, typer.Option(help="Makes the result repeatable.")]
PresetOption = Annotated[str, typer.Option(help="The rules to start from.")]
RuleOptions = Annotated[
    list[str] | None, typer.Option(metavar="KEY=VALUE", help="An option, such as set=9.")
]

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="MEXICAN_TRAIN_DATABASE",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME",
        show_default="in your data folder",
    ),
]


def rules_of(preset: str, options: Iterable[str]) -> Rules:
    given = {"preset": preset}
    for option in options:
        name, equals, value = option.partition("=")
        if not equals:
            raise BadInputError(f"--rule takes KEY=VALUE, such as set=9, not {quoted(option)}.")
        given[name] = value
    return read_rules(given)


def console(*, stderr: bool = False) -> Console:
    """Names come from users, so nothing printed is read as markup."""
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def print_json(answer: Mapping[str, object]) -> None:
    print(json.dumps(answer))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first column names each row, and the rest are figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    console().print(table)


def waiting(message: str) -> Status:
    """A spinner on standard error, shown only in a terminal."""
    return console(stderr=True).status(message)
