"""The `mexican-train` command. Each subcommand imports what it needs only when it runs."""

import errno
import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from mexican_train.cli.arena import arena
from mexican_train.cli.bench import bench
from mexican_train.cli.count import count
from mexican_train.cli.find_games import find_games
from mexican_train.cli.oracle import oracle
from mexican_train.cli.replay import replay
from mexican_train.cli.review import review
from mexican_train.cli.salvage import salvage
from mexican_train.cli.serve import serve
from mexican_train.cli.solve import solve
from mexican_train.rules.errors import MexicanTrainError

NOT_FOR_SERVE = ("--help", "--version")
OUTPUT_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF, errno.EPIPE)

app = typer.Typer(
    help="Mexican Train dominoes. With no command, it opens the game in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, replay, oracle, review, solve, count, arena, bench, salvage, find_games):
    app.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"mexican-train {version('mexican-train')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Typer needs a callback to carry the --version option."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in NOT_FOR_SERVE):
        arguments = ["serve", *arguments]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # The terminal may be unable to show a name.
    try:
        _run(arguments)
    except MexicanTrainError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        # Code that opens a file reports its own errors, so one with no filename is about stdout.
        if error.filename or error.errno not in OUTPUT_ERRORS:
            raise
        # Python flushes once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        quiet = error.errno == errno.EPIPE  # The reader closed the pipe, as `head` does.
        sys.exit(1 if quiet else f"Error: Can't write the output: {error.strerror}.")


def _run(arguments: list[str]) -> None:
    try:
        app(arguments, prog_name="mexican-train")
    finally:
        if sys.stdout:
            sys.stdout.flush()
