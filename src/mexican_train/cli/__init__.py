"""The `mexican-train` command. Each subcommand imports what it needs only when it runs."""

import io
import sys

import typer

from mexican_train.cli.arena import arena
from mexican_train.cli.bench import bench
from mexican_train.cli.oracle import oracle
from mexican_train.cli.replay import replay
from mexican_train.cli.review import review
from mexican_train.cli.serve import serve
from mexican_train.cli.solve import solve
from mexican_train.rules.errors import MexicanTrainError

app = typer.Typer(
    help="Mexican Train dominoes. With no command, it opens the game in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, replay, oracle, review, solve, arena, bench):
    app.command()(command)


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name that the terminal can't show is no error.
    try:
        app(arguments, prog_name="mexican-train")
    except MexicanTrainError as error:
        sys.exit(f"Error: {error}")
