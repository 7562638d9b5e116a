"""CSV downloads, which open in a spreadsheet with text as text and numbers as numbers."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from fastapi import Response

Cell = str | int | float | None

# Quotes don't stop a spreadsheet from running =1+1, or from turning 007 into 7 and 1/2 into a date.
_NOT_TAKEN_FOR_TEXT = re.compile(r"\s*(?:[=+\-@]|[$(.]?[0-9][0-9 .,/:%)eE+-]*$)")


def csv_download(file_name: str, rows: Iterable[Iterable[Cell]]) -> Response:
    """`file_name` goes into a header, so it must not come from a user."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return Response(
        text.getvalue().encode("utf-8-sig"),  # Without the mark, Excel garbles Zoë.
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="{file_name}"'},
    )


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, str) and _NOT_TAKEN_FOR_TEXT.match(unicodedata.normalize("NFKC", cell)):
        return f"'{cell}"
    return cell
