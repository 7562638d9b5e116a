"""Names as they are shown together: each can be seen, and no two look alike."""

from collections.abc import Iterable, Sequence
from itertools import count

from mexican_train.rules.glyphs import shortened, skeletons, visible
from mexican_train.rules.names import MAX_NAME_LENGTH, THE_TRAIN

# A phone may cut the end off a name longer than this, so such a name gets its number in front.
_SHORT_NAME_LENGTH = 5


def told_apart(
    names: Sequence[str],
    unnamed: str = "Player",
    *,
    order: Iterable[int] | None = None,
    reserved: Iterable[str] = (),
) -> list[str]:
    """Of names that look alike, the first in `order` stays plain, and the rest are numbered."""
    seen = [visible(name) for name in names]
    labels = [name or f"{unnamed} {place + 1}" for place, name in enumerate(seen)]
    taken = {skeleton for name in reserved for skeleton in skeletons(name)}

    def take(label: str) -> bool:
        is_free = taken.isdisjoint(its_skeletons := skeletons(label))
        if is_free:
            taken.update(its_skeletons)
        return is_free

    # Names that were given are settled first, so that no made-up one can displace them.
    places = sorted(range(len(names)) if order is None else order, key=lambda p: not seen[p])
    for place in [place for place in places if not take(labels[place])]:
        labels[place] = next(filter(take, (_numbered(labels[place], n) for n in count(2))))
    return labels


def player_labels(names: Sequence[str], order: Iterable[int] | None = None) -> list[str]:
    """Labels for a game's players, none of which may look like the Mexican Train's name."""
    return told_apart(names, order=order, reserved=[THE_TRAIN])


def _numbered(name: str, number: int) -> str:
    """The label is kept within the limit for names, so that a record with it can be opened."""
    if len(name) <= _SHORT_NAME_LENGTH:
        return f"{name} ({number})"
    return shortened(f"({number}) {name}", MAX_NAME_LENGTH)
