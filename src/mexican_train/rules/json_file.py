"""Reads a JSON file however an editor saved it, and refuses an absurd one quickly."""

import codecs
import json
import math
import re
from pathlib import Path

from mexican_train.rules.errors import BadInputError, Overflow, quoted

MAX_BYTES = 5_000_000
MAX_DEPTH = 50

# A string may run to the end of the file, so that a missing quote can't make the scan quadratic.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[\[\]{}]', re.DOTALL)


def read_json_file(path: Path) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"Can't read {path}: {error.strerror}.") from error
    return read_json(data)


def read_json(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise BadInputError("The file is too large: a record can't be over 5 MB.")
    text = _decode(data).strip()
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


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    # Old Windows editors save accents and dashes in their own code page.
    for candidate in [encoding, "cp1252"] if encoding == "utf-8" else [encoding]:
        try:
            text = data.decode(candidate)
        except UnicodeDecodeError:
            continue
        return text.lstrip(codecs.BOM_UTF8.decode()).replace("\N{NO-BREAK SPACE}", " ")
    raise BadInputError("The file is not text in UTF-8 or UTF-16.")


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
