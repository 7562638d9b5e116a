"""Sentences for players: the English, with a code and values so that a page can word them itself.

`scripts/extract_messages.py` copies every template into the page's English catalog. So a code and
its template must be written out in the call, and a template must be a whole sentence.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from string import Formatter
from typing import Annotated, Any, Self, TypedDict

Value = str | int | float | Sequence[str]
# The label lets `server/schema.py` give these their exact type, which is recursive.
SentValues = Annotated[dict[str, Any], "a message's values"]
_BETWEEN_BRANCHES = re.compile(r"\|(?![^{]*\})")  # a bar that isn't within a placeholder


class Wording(TypedDict):
    """A message as it is sent and stored. A value is a scalar, a list, or another `Wording`."""

    code: str
    values: SentValues


@cache
def branches_of(spec: str) -> dict[str, str]:
    """Reads the choices in `{unit:points=points|pips}`. The last has no key, and is "other"."""
    *keyed, other = _BETWEEN_BRANCHES.split(spec)
    return {**dict(branch.split("=", 1) for branch in keyed), "other": other}


@lru_cache(maxsize=1024)
def _pieces(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def _english(template: str, values: Mapping[str, Any]) -> str:
    return "".join(
        text + ("" if name is None else _field(values[name], spec or "", values))
        for text, name, spec, _ in _pieces(template)
    )


def _field(value: Any, spec: str, values: Mapping[str, Any]) -> str:
    if "|" in spec:
        branches = branches_of(spec)
        return _english(branches.get("one" if value == 1 else value, branches["other"]), values)
    if spec not in ("and", "or"):
        return format(value, spec)
    *first, last = value
    return f"{', '.join(first)} {spec} {last}" if first else str(last)


class Message(str):
    """It is the English sentence, so it can go wherever a string goes.

    A placeholder is `{name}`, `{count:,}`, `{names:and}` or `{names:or}`. A value may be another
    message, such as the reason in "Round {round}: {reason}".

    A value can also choose among words, as with ICU's `select` and `plural`. Those words may hold
    placeholders, one deep: `{count:one=domino|dominoes}`, `{train:yours=your|{owner}'s} train`.
    """

    code: str
    template: str
    values: Mapping[str, Value]

    def __new__(cls, code: str, template: str, /, **values: Value) -> Self:
        message = super().__new__(cls, _english(template, values))
        message.code, message.template, message.values = code, template, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, **self.values), (self.code, self.template)


def as_message(text: str) -> Message:
    """Text with no code of its own, such as a library's error, is shown as it stands."""
    return text if isinstance(text, Message) else Message("verbatim", "{text}", text=text)


def wording_of(text: str) -> Wording:
    message = as_message(text)
    return {
        "code": message.code,
        "values": {name: _sent(value) for name, value in message.values.items()},
    }


def _sent(value: Value) -> object:
    if isinstance(value, Message):
        return wording_of(value)
    if isinstance(value, str):
        return str(value)
    return value if isinstance(value, int | float) else list(map(_sent, value))
