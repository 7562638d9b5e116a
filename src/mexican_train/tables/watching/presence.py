"""Which of a table's people are connected, to this server or to another. None of it is stored."""

from collections.abc import Iterable
from time import monotonic

# Each server repeats who is connected to it every five seconds. One that has missed three turns is
# taken to have stopped.
SILENT_SERVER_SECONDS = 16
# How long a host may be away before being replaced. By judgment, it outlasts a reload or a short
# loss of signal, and doesn't keep the others waiting long.
GONE_SECONDS = 30


class Presence:
    def __init__(self) -> None:
        # People are known by `Claim.person`. These are the ones connected to this server.
        self.here: set[int] = set()
        # For each other server, its people and when it last listed them.
        self._elsewhere: dict[str, tuple[set[int], float]] = {}
        self._last_seen: dict[int, float] = {}

    @property
    def present(self) -> set[int]:
        stale = monotonic() - SILENT_SERVER_SECONDS
        self._elsewhere = {
            server: (people, heard_at)
            for server, (people, heard_at) in self._elsewhere.items()
            if heard_at > stale
        }
        return self.here.union(*(people for people, _ in self._elsewhere.values()))

    def note_remote(self, server: str, people: Iterable[int]) -> bool:
        """Returns whether that server had nobody at this table, and so may not know who is here."""
        before, _ = self._elsewhere.get(server, (set(), 0))
        self._elsewhere[server] = set(people), monotonic()
        return not before

    def note_seen(self, people: Iterable[int]) -> None:
        self._last_seen |= dict.fromkeys(people, monotonic())

    def has_gone(self, person: int) -> bool:
        """For a person who has not been seen yet, as after a restart, the wait starts now."""
        now = monotonic()
        return now - self._last_seen.setdefault(person, now) >= GONE_SECONDS
