"""CSV downloads, which open in a spreadsheet with text as text and numbers as numbers."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

from fastapi import Response

# No fractions, since a decimal point reads as text or a date wherever a comma is used instead.
Cell = str | int | None
# Excel splits at its region's separator. A `sep=` line would make it ignore the UTF-8 mark.
Separator = Literal["comma", "semicolon"]

# Quotes don't stop a spreadsheet from running =1+1, or from turning 007 into 7 and 1/2 into a date.
_NOT_TAKEN_FOR_TEXT = re.compile(r"\s*(?:[=+\-@]|[$(.]?[0-9][0-9 .,/:%)eE+-]*$)")


def csv_download(file_name: str, rows: Iterable[Iterable[Cell]], separator: Separator) -> Response:
    """`file_name` goes into a header, so it must not come from a user."""
    text = io.StringIO()
    delimiter = ";" if separator == "semicolon" else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_inert, row) for row in rows)
    return Response(
        text.getvalue().encode("utf-8-sig"),  # Without the mark, Excel garbles Zoë.
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="{file_name}"'},
    )


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, str) and _NOT_TAKEN_FOR_TEXT.match(unicodedata.normalize("NFKC", cell)):
        return f"'{cell}"
    return cell
