"""Parses the text of a JSON file, and refuses an absurd one quickly."""

import json
import math
import re

from mexican_train.rules.errors import BadInputError, Overflow, quoted

MAX_DEPTH = 50

# A string may run to the end of the file, so that a missing quote can't make the scan quadratic.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[\[\]{}]', re.DOTALL)


def parse_json(text: str) -> object:
    # A file may have been given a second byte-order mark, or pasted from a web page.
    text = text.lstrip("\ufeff").replace("\N{NO-BREAK SPACE}", " ").strip()
    if not text:
        raise BadInputError("The file is empty.")
    _check_depth(text)
    try:
        return json.loads(
            text, object_pairs_hook=_without_repeats, parse_float=_float, strict=False
        )
    except json.JSONDecodeError as error:
        raise BadInputError(
            f"The file is not valid JSON: {error.msg.removesuffix(' at')} "
            f"at line {error.lineno}, column {error.colno}."
        ) from error
    except BadInputError:
        raise
    except ValueError as error:
        raise BadInputError("The file has a number with thousands of digits.") from error


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_DEPTH:
            raise BadInputError(f"The file is nested more than {MAX_DEPTH} levels deep.")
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
            raise BadInputError(f"The field {quoted(name)} is given twice, with different values.")
    return fields
