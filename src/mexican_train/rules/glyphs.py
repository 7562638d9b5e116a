"""What text looks like: which of its characters can be seen, and which look the same.

Look-alike names are found as in Unicode's confusable detection: each text is reduced to a skeleton,
and texts that share a skeleton look alike.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

_JOINERS = "\u200c\u200d"
_DIRECTION_MARKS = "\u061c\u200e\u200f"
_SELECTOR = re.compile("[\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# These are letters and symbols by their category, but are drawn as a space.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
# These are Unicode's default-ignorable characters, apart from the format characters.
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
_HOMOGLYPHS = str.maketrans(
    "АВЕЅІЈКМНОРСТХаеѕіјорсухԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧον’",  # noqa: RUF001
    "ABESIJKMHOPCTXaesijopcyxdhABEZHIKMNOPTYXov'",
)


@lru_cache(maxsize=4096)
def visible(text: str) -> str:
    """Drops characters that are invisible or reverse the text's direction. It may leave nothing."""
    kept: list[str] = []
    for part in _FLAG_OR_CHARACTER.findall(_BLANK.sub(" ", text)):
        if len(part) > 1 or _affects_display(part, kept[-1][-1] if kept else " ", text):
            kept.append(part)
    return " ".join("".join(kept).split())


@lru_cache(maxsize=4096)
def spelling(text: str) -> str:
    """A key for comparing texts, which ignores letter case and how the characters are encoded."""
    drawn = "".join(
        character
        for character in visible(text)
        if character not in _JOINERS + _DIRECTION_MARKS and not _SELECTOR.match(character)
    )
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", drawn).casefold())
    # An accent that is given twice is drawn on top of itself.
    once = (c if is_mark(c) else "".join(run) for c, run in groupby(folded))
    return " ".join("".join(once).split())


def skeletons(text: str) -> set[str]:
    """Two texts look alike if they share a skeleton."""
    latin = unicodedata.normalize("NFKD", text).translate(_HOMOGLYPHS)
    # Fonts lack the private-use characters, so they all show as the same empty box.
    boxed = "".join("\ufffd" if unicodedata.category(c) == "Co" else c for c in latin)
    return {spelling(text), spelling(boxed)}


def shortened(text: str, length: int) -> str:
    """Cuts long text between whole letters or emoji, and ends it with an ellipsis."""
    if len(text) <= length:
        return text
    cut = length - 1
    while cut and (_attaches_to_previous(text[cut]) or text[cut - 1] in _JOINERS):
        cut -= 1
    return f"{text[:cut].rstrip()}…"


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _attaches_to_previous(character: str) -> bool:
    skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    return skin_tone or is_mark(character) or unicodedata.category(character) == "Cf"


def _affects_display(character: str, before: str, text: str) -> bool:
    if character in _JOINERS:
        return bool(_JOINABLE.match(before))
    if character in _DIRECTION_MARKS:
        return any(c.isalpha() and unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    if unicodedata.category(character) == "Cf":
        return False
    if _UNDRAWN.match(character) and not _SELECTOR.match(character):
        return False
    return not (is_mark(character) and before.isspace())
