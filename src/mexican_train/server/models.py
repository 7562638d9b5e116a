"""Turns the types that handlers declare into types that Pydantic can describe.

Two things need this. Pydantic can't read a standard TypedDict on Python 3.11. And some dicts carry
only a label, such as `Options`, because their fields follow from another declaration.
"""

from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import typing_extensions
from pydantic import BeforeValidator

from mexican_train.rules import messages
from mexican_train.rules.options import CHOICES, PRESETS, Rules
from mexican_train.rules.view import BriefRules, Options

Choices = Annotated[Mapping[str, object], "the values of each option that has only a few"]
ByPreset = Annotated[Mapping[str, Options], "the options of each preset"]


class Wording(typing_extensions.TypedDict):
    """A sentence as a code and the values of its placeholders, for wording in any language."""

    code: str
    values: "dict[str, str | float | Wording | list[str | Wording]]"


@cache
def model_of(shape: Any) -> Any:
    if shape in _LABELED:
        return _LABELED[shape]
    if is_typeddict(shape) or is_dataclass(shape):
        hints = get_type_hints(shape, include_extras=True)
        fields = {name: model_of(kind) for name, kind in hints.items()}
        # A dataclass without a docstring is given its signature for one.
        return _object(shape.__name__, fields, shape.__doc__ if is_typeddict(shape) else None)
    origin, parts = get_origin(shape), get_args(shape)
    if origin in (None, Literal):
        return shape
    if origin is Annotated:
        return Annotated[(model_of(parts[0]), *parts[1:])]
    if origin is NotRequired:
        return _subscripted(NotRequired, model_of(parts[0]))
    models = tuple(map(model_of, parts))
    return reduce(or_, models) if origin in (Union, UnionType) else origin[models]


def _subscripted(generic: Any, argument: Any) -> Any:
    """mypy would take `generic[argument]` for a type, and refuse a variable in it."""
    return generic[argument]


def _object(name: str, fields: Mapping[str, Any], description: str | None) -> Any:
    make: Any = typing_extensions.TypedDict
    model = make(name, fields)
    model.__doc__ = description
    return model


def _option_types() -> dict[str, Any]:
    """Each field of `Rules` has its declared type, or the list of its values where it has one."""
    types, sent = get_type_hints(Rules), Rules().spelled_out()
    for name, kind in types.items():
        if type(None) in get_args(kind):  # None is sent as a word, such as "all".
            types[name] = int | _subscripted(Literal, sent[name])
    listed = {"preset": tuple(PRESETS), **CHOICES}
    return types | {
        name: _subscripted(Literal, values)
        for name, values in listed.items()
        if types[name] is not bool
    }


_OPTION_TYPES = _option_types()
_OPTIONAL = {name: _subscripted(NotRequired, kind) for name, kind in _OPTION_TYPES.items()}
_OPTIONS = _object("Options", _OPTION_TYPES, "The preset and every option.")
_LABELED: dict[Any, Any] = {
    Options: _OPTIONS,
    BriefRules: _object(
        "BriefRules",
        _OPTIONAL | {"preset": _OPTION_TYPES["preset"]},
        "The preset, and only the options that differ from it.",
    ),
    Choices: _object(
        "Choices",
        {name: _subscripted(list, _OPTION_TYPES[name]) for name in CHOICES},
        "The values of each option that has only a few.",
    ),
    ByPreset: _object("Presets", dict.fromkeys(PRESETS, _OPTIONS), None),
    messages.Wording: Wording,
    messages.SentValues: get_type_hints(Wording)["values"],
}

# Rules in a request are described exactly, but left to `read_rules` to check, since it forgives
# more and explains a mistake better than Pydantic does.
GivenRules = Annotated[
    dict[str, Any],
    BeforeValidator(
        lambda given: given,
        json_schema_input_type=_object(
            "GivenRules", _OPTIONAL, "A preset, which is Classic by default, and any changes to it."
        ),
    ),
]
