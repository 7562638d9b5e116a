"""`mexican-train salvage` recovers what it can from a damaged database."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from mexican_train.cli.output import JsonFlag, print_json


def salvage(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The damaged SQLite database.")],
    as_json: JsonFlag = False,
) -> None:
    """Make recovered.db from all that is sound in a damaged database."""
    from mexican_train.tables.salvage import salvage_file

    saved = salvage_file(file)
    if as_json:
        print_json(asdict(saved) | {"file": str(saved.file)})
        return
    print(f"Made {saved.file}.")
    print(f"Games that are whole: {saved.whole}")
    print(f"Games that go on from their last sound move: {saved.rebuilt}")
    print(f"Games found but lost: {saved.lost}")
