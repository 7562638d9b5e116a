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

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
RecordArgument = Annotated[Path, typer.Argument(metavar="RECORD", help="A game record's file.")]
SeedOption = Annotated[int | None, typer.Option(help="Makes the result repeatable.")]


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
