"""Reads stored JSON, and checks it against its shape: the type that it was written from."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import sqlalchemy as sql
from pydantic_core import from_json

Check = Callable[[Any], bool]


def as_text(column: sql.Column[Any]) -> sql.Label[str]:
    """Selects JSON as text. If the driver parsed it, one damaged row would fail the whole query."""
    return sql.cast(column, sql.Text).label(column.name)


def is_plain_id(text: str) -> bool:
    """PostgreSQL raises an error for some characters, such as NUL, where SQLite finds nothing."""
    return text.isascii() and text.isalnum()


def parsed(text: str, shape: Any = object) -> Any:
    # JSON columns are written in ASCII, so this stands for bytes that weren't text.
    if "\N{REPLACEMENT CHARACTER}" in text:
        raise ValueError("it is not text")
    return checked(from_json(text, allow_inf_nan=False), shape)


def checked(value: Any, shape: Any) -> Any:
    if not _check_for(shape)(value):
        raise ValueError("a field is missing or of the wrong kind")
    return value


@cache
def _check_for(shape: Any) -> Check:
    """Builds a type's check by hand, since Pydantic refuses `typing.TypedDict` on Python 3.11."""
    if is_typeddict(shape):
        return _check_for_fields(shape)
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Literal:
        return lambda value: value in parts
    checks = [_check_for(part) for part in parts]
    if origin in (Union, UnionType):
        return lambda value: any(check(value) for check in checks)
    if origin is list:
        return lambda value: isinstance(value, list) and all(map(checks[0], value))
    if origin is dict:
        return lambda value: isinstance(value, dict) and all(map(checks[1], value.values()))
    kinds = (int, float) if shape is float else shape
    return lambda value: shape is Any or isinstance(value, kinds)


def _check_for_fields(shape: Any) -> Check:
    fields = {name: _check_for(kind) for name, kind in get_type_hints(shape).items()}
    required = shape.__required_keys__
    return lambda value: (
        isinstance(value, dict)
        and value.keys() >= required
        and all(fields[name](field) for name, field in value.items() if name in fields)
    )
