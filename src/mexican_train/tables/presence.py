"""Which of a table's people are connected, to this server or to another. None of it is stored."""

from collections.abc import Iterable
from time import monotonic

# Servers repeat themselves every five seconds, so one that is silent for this long has stopped.
HEARSAY_SECONDS = 16
GONE_SECONDS = 30


class Presence:
    def __init__(self) -> None:
        self.here: set[int] = set()
        self._elsewhere: dict[str, tuple[set[int], float]] = {}
        self._last_seen: dict[int, float] = {}

    @property
    def present(self) -> set[int]:
        stale = monotonic() - HEARSAY_SECONDS
        self._elsewhere = {s: word for s, word in self._elsewhere.items() if word[1] > stale}
        return self.here.union(*(people for people, _ in self._elsewhere.values()))

    def hear(self, server: str, people: Iterable[int]) -> bool:
        """Returns whether that server is new to this table, and so knows nothing of us."""
        before, _ = self._elsewhere.get(server, (set(), 0))
        self._elsewhere[server] = set(people), monotonic()
        return not before

    def see(self, people: Iterable[int]) -> None:
        self._last_seen |= dict.fromkeys(people, monotonic())

    def has_gone(self, person: int) -> bool:
        """The wait starts when somebody is first there to miss them."""
        now = monotonic()
        return now - self._last_seen.setdefault(person, now) >= GONE_SECONDS
