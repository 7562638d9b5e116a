"""Parses the text of a JSON file, and refuses an absurd one quickly."""

import json
import math
import re
from collections.abc import Iterator
from itertools import accumulate

from mexican_train.rules.errors import BadInputError, Overflow, quoted
from mexican_train.rules.messages import Message

# A record is five levels deep. This is generous, and far short of Python's limit on recursion.
MAX_DEPTH = 50

# A string may run to the end of the file, so that a missing quote can't make the scan quadratic.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[\[\]{}]', re.DOTALL)


def parse_json(text: str) -> object:
    # A file may have been given a second byte-order mark, or pasted from a web page.
    text = text.lstrip("\ufeff").replace("\N{NO-BREAK SPACE}", " ").strip()
    if not text:
        raise BadInputError(Message("file.empty", "The file is empty."))
    _check_depth(text)
    try:
        return json.loads(
            text, object_pairs_hook=_without_repeats, parse_float=_float, strict=False
        )
    except json.JSONDecodeError as error:
        raise BadInputError(
            Message(
                "file.not_json",
                "The file is not valid JSON: {fault} at line {line}, column {column}.",
                fault=error.msg.removesuffix(" at"),
                line=error.lineno,
                column=error.colno,
            )
        ) from error
    except BadInputError:
        raise
    except ValueError as error:
        raise BadInputError(
            Message("file.huge_number", "The file has a number with thousands of digits.")
        ) from error


def depths_in(text: str) -> Iterator[int]:
    """The nesting after each bracket or string. It scans, since text may be too deep to parse."""
    tokens = (found[0] for found in _STRING_OR_BRACKET.finditer(text))
    return accumulate((token in "[{") - (token in "]}") for token in tokens)


def _check_depth(text: str) -> None:
    for depth in depths_in(text):
        if depth > MAX_DEPTH:
            raise BadInputError(
                Message(
                    "file.too_deep",
                    "The file is nested more than {levels} levels deep.",
                    levels=MAX_DEPTH,
                )
            )
        if depth <= 0:
            return


def _float(spelling: str) -> float:
    number = float(spelling)
    return number if math.isfinite(number) else Overflow(spelling)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        first = fields.setdefault(name, value)
        # NaN is not equal even to itself.
        if first is not value and first != value:
            raise BadInputError(
                Message(
                    "file.field_twice",
                    "The field {field} is given twice, with different values.",
                    field=quoted(name),
                )
            )
    return fields
