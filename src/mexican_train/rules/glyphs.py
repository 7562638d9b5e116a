"""What text looks like: which of its characters can be seen, and which look the same."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

_JOINERS = "\u200c\u200d"
_DIRECTION_MARKS = "\u061c\u200e\u200f"
_SELECTOR = re.compile("[\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# These are letters and symbols by their category, but are drawn as a space.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
# The rest of what Unicode says is not drawn, beyond the format characters.
_UNDRAWN = re.compile("[\u034f\u17b4\u17b5\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]")
# Scripts that join or stack their letters, from Arabic to Mongolian, and emoji.
_JOINABLE = re.compile(
    "[\u0600-\u109f\u1780-\u1cff\u2190-\u2bff\ua800-\uabff\ufb50-\ufefc\U00010a00-\U0001faff]"
)
# The flags of England, Scotland and Wales are a black flag and these tags.
_FLAG_OR_CHARACTER = re.compile(
    "\U0001f3f4\U000e0067\U000e0062[\U000e0061-\U000e007a]{3}\U000e007f|.", re.DOTALL
)
# Cyrillic and Greek letters that are drawn as these Latin ones, and a curly apostrophe.
_TWINS = str.maketrans(
    "АВЕЅІЈКМНОРСТХаеѕіјорсухԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧον’",  # noqa: RUF001
    "ABESIJKMHOPCTXaesijopcyxdhABEZHIKMNOPTYXov'",
)


@lru_cache(maxsize=4096)
def visible(text: str) -> str:
    """Without what can't be seen or would turn other text around. It may be left empty."""
    kept: list[str] = []
    for part in _FLAG_OR_CHARACTER.findall(_BLANK.sub(" ", text)):
        if len(part) > 1 or _shows(part, kept[-1][-1] if kept else " ", text):
            kept.append(part)
    return " ".join("".join(kept).split())


@lru_cache(maxsize=4096)
def spelling(text: str) -> str:
    """The same for any letter case, and for any way of encoding what is seen."""
    drawn = "".join(
        character
        for character in visible(text)
        if character not in _JOINERS + _DIRECTION_MARKS and not _SELECTOR.match(character)
    )
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", drawn).casefold())
    # An accent that is given twice is drawn on top of itself.
    once = (c if is_mark(c) else "".join(run) for c, run in groupby(folded))
    return " ".join("".join(once).split())


def looks(text: str) -> set[str]:
    """Two texts look alike if they share one of these."""
    latin = unicodedata.normalize("NFKD", text).translate(_TWINS)
    # No font has the private characters, so each is the same empty box.
    boxed = "".join("\ufffd" if unicodedata.category(c) == "Co" else c for c in latin)
    return {spelling(text), spelling(boxed)}


def shortened(text: str, length: int) -> str:
    """Cuts between whole letters and emoji, and says so with an ellipsis."""
    if len(text) <= length:
        return text
    cut = length - 1
    while cut and (_clings(text[cut]) or text[cut - 1] in _JOINERS):
        cut -= 1
    return f"{text[:cut].rstrip()}…"


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _clings(character: str) -> bool:
    skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    return skin_tone or is_mark(character) or unicodedata.category(character) == "Cf"


def _shows(character: str, before: str, text: str) -> bool:
    if character in _JOINERS:
        return bool(_JOINABLE.match(before))
    if character in _DIRECTION_MARKS:
        return any(c.isalpha() and unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    if unicodedata.category(character) == "Cf":
        return False
    if _UNDRAWN.match(character) and not _SELECTOR.match(character):
        return False
    return not (is_mark(character) and before.isspace())
