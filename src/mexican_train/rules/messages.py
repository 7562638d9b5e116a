"""Sentences for players: the English, with a code and values so that a page can word them itself.

`scripts/extract_messages.py` copies every template into the page's English catalog. So a code and
its template must be written out in the call, and a template must be a whole sentence.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from string import Formatter
from typing import Annotated, Any, Self, TypedDict

Value = str | int | float | Sequence[str]
# The label lets `server/schema.py` give these their exact type, which is recursive.
SentValues = Annotated[dict[str, Any], "a message's values"]


class Wording(TypedDict):
    """A message as it is sent and stored. A value is a scalar, a list, or another `Wording`."""

    code: str
    values: SentValues


class _English(Formatter):
    """Adds `{names:and}` and `{names:or}`, which list the values."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec not in ("and", "or"):
            return format(value, format_spec)
        *first, last = value
        return f"{', '.join(first)} {format_spec} {last}" if first else str(last)


class Message(str):
    """It is the English sentence, so it can go wherever a string goes.

    A placeholder is `{name}`, `{count:,}`, `{names:and}` or `{names:or}`. A value may be another
    message, such as the reason in "Round {round}: {reason}".
    """

    code: str
    template: str
    values: Mapping[str, Value]

    def __new__(cls, code: str, template: str, /, **values: Value) -> Self:
        message = super().__new__(cls, _English().format(template, **values))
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
