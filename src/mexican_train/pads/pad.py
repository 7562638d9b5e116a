"""A score pad: its rules, its players, and what was written for each of them in each round."""

from dataclasses import dataclass, field
from typing import Any, Final, Literal

from mexican_train.rules.dominoes import Tile, read_tile
from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.glyphs import visible
from mexican_train.rules.labels import told_apart
from mexican_train.rules.messages import Message
from mexican_train.rules.names import read_name
from mexican_train.rules.options import MIN_PLAYERS, Rules, read_rules

# Both limits were chosen by judgment. A real table with a large set seats more than a screen does.
MAX_PLAYERS = 12
# Four digits are more than any hand can score.
MAX_POINTS = 9999

# What a round costs someone who missed it, going by the scores of those who played it.
Missed = Literal["average", "highest", "nothing"]
SAT_OUT: Final = "sat_out"
# A score of 0 doesn't prove that its player went out, so the keeper marks who did.
WENT_OUT: Final = "went_out"
Mark = Literal["sat_out", "went_out"]

# Leftover dominoes are kept as they are, to be corrected one by one or counted by other rules.
Entry = int | list[Tile] | Mark


@dataclass
class Player:
    id: int  # Unlike a place in the list, it stays the same when someone else is removed.
    name: str
    entries: dict[int, Entry] = field(default_factory=dict)  # By round, from 0.


@dataclass
class Pad:
    rules: Rules
    missed: Missed
    players: list[Player] = field(default_factory=list)
    # By round, the stations that the keeper has tapped. They count only with `station: highest`.
    stations: dict[int, int] = field(default_factory=dict)

    @classmethod
    def begun(cls, names: list[str], rules: Rules, missed: Missed) -> "Pad":
        if len(names) < MIN_PLAYERS:
            raise BadInputError(
                Message(
                    "pad.too_few_names",
                    "A score pad needs the names of {least} players or more.",
                    least=MIN_PLAYERS,
                )
            )
        pad = cls(rules, missed)
        for name in names:
            pad.join(name, 0)
        return pad

    @property
    def labels(self) -> list[str]:
        """The players' names as they are shown."""
        return told_apart([player.name for player in self.players])

    def write(self, player_id: int, round_index: int, entry: Entry | None) -> None:
        """An entry of None erases what was written."""
        player = self._player(player_id)
        self._check_round(round_index)
        if entry == WENT_OUT:
            entry = self._going_out(player, round_index)
        if isinstance(entry, int) and abs(entry) > MAX_POINTS:
            raise BadInputError(
                Message(
                    "pad.score_out_of_range",
                    "A score must be from -{most:,} to {most:,}, not {given}.",
                    most=MAX_POINTS,
                    given=quoted(entry),
                )
            )
        if entry is None:
            player.entries.pop(round_index, None)
        else:
            player.entries[round_index] = entry

    def station_in(self, round_index: int) -> int | None:
        """None until the keeper has tapped it, where the highest double starts each round."""
        if self.rules.station != "highest":
            return self.rules.stations[round_index]
        tapped = self.stations.get(round_index)
        return tapped if tapped in self.rules.stations else None

    def set_station(self, round_index: int, number: int | None) -> None:
        """A number of None erases the one that was tapped."""
        self._check_round(round_index)
        if number is None:
            self.stations.pop(round_index, None)
            return
        if self.rules.station != "highest" or number not in self.rules.stations:
            raise BadInputError(
                Message("pad.not_a_station", "By these rules, that double can't start this round.")
            )
        for index in range(self.rules.round_count):
            if index != round_index and self.stations.get(index) == number:
                raise BadInputError(
                    Message(
                        "pad.station_used",
                        "The double {number} started round {round}, so it can't start another.",
                        number=number,
                        round=index + 1,
                    )
                )
        # A round that the game no longer has may still hold it.
        others = {index: used for index, used in self.stations.items() if used != number}
        self.stations = others | {round_index: number}

    def join(self, name: str, round_index: int) -> None:
        """Someone who comes late has sat out the rounds before."""
        if len(self.players) >= MAX_PLAYERS:
            raise BadInputError(
                Message(
                    "pad.too_many_players",
                    "A score pad has room for {most} players.",
                    most=MAX_PLAYERS,
                )
            )
        self._check_round(round_index)
        player_id = max((player.id for player in self.players), default=-1) + 1
        missed: dict[int, Entry] = dict.fromkeys(range(round_index), SAT_OUT)
        self.players.append(Player(player_id, self._free_name(name), missed))

    def rename(self, player_id: int, name: str) -> None:
        player = self._player(player_id)
        player.name = self._free_name(name, player)

    def remove(self, player_id: int) -> None:
        player = self._player(player_id)
        if len(self.players) == MIN_PLAYERS:
            raise BadInputError(
                Message(
                    "pad.too_few_players",
                    "A score pad needs {least} players or more.",
                    least=MIN_PLAYERS,
                )
            )
        self.players.remove(player)

    def change_rules(self, rules: Rules, missed: Missed) -> None:
        """Refuses rules that would lose a score."""
        for player, name in zip(self.players, self.labels, strict=True):
            for index, entry in sorted(player.entries.items()):
                if index >= rules.round_count and entry != SAT_OUT:
                    raise BadInputError(
                        Message(
                            "pad.round_has_score",
                            "{name} has a score in round {round}, "
                            "so the game can't be shorter than that.",
                            name=name,
                            round=index + 1,
                        )
                    )
                if isinstance(entry, list) and (gone := set(entry) - set(rules.dominoes)):
                    raise BadInputError(
                        Message(
                            "pad.domino_not_in_rules",
                            "{name} was left with the {domino} in round {round}, "
                            "and these rules don't have it.",
                            name=name,
                            domino=min(map(str, gone)),
                            round=index + 1,
                        )
                    )
        self.rules, self.missed = rules, missed

    def to_json(self) -> dict[str, Any]:
        players = [
            {
                "id": player.id,
                "name": player.name,
                "entries": {str(index): _written(entry) for index, entry in player.entries.items()},
            }
            for player in self.players
        ]
        return {
            "rules": self.rules.to_json(),
            "missed": self.missed,
            "players": players,
            "stations": {str(index): number for index, number in self.stations.items()},
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Pad":
        players = [
            Player(
                player["id"],
                player["name"],
                {int(index): _read(entry) for index, entry in player["entries"].items()},
            )
            for player in stored["players"]
        ]
        stations = {int(index): number for index, number in stored.get("stations", {}).items()}
        return cls(read_rules(stored["rules"]), stored["missed"], players, stations)

    def _going_out(self, player: Player, round_index: int) -> Entry:
        """Only one player goes out. With no bonus at stake, a second just has no points."""
        for other, name in zip(self.players, self.labels, strict=True):
            if other is not player and other.entries.get(round_index) == WENT_OUT:
                if not self.rules.out_bonus:
                    return 0
                raise BadInputError(
                    Message(
                        "pad.already_out",
                        "{name} is marked as going out in this round, and only one player can. "
                        "Change that score first.",
                        name=name,
                    )
                )
        return WENT_OUT

    def _player(self, player_id: int) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise BadInputError(
            Message("pad.player_removed", "That player is no longer on this score pad.")
        )

    def _check_round(self, index: int) -> None:
        if not 0 <= index < self.rules.round_count:
            raise BadInputError(Message("pad.no_such_round", "This game has no such round."))

    def _free_name(self, given: str, owner: Player | None = None) -> str:
        name = read_name(given)
        if any(p.name.casefold() == name.casefold() for p in self.players if p is not owner):
            raise BadInputError(_name_taken(name))
        return name


def _name_taken(name: str) -> Message:
    if shown := visible(name):
        return Message(
            "pad.name_taken",
            "Two players are called {name}. Add an initial to one of them.",
            name=shown,
        )
    return Message(
        "pad.invisible_name_taken", "Two players have the same name. Add an initial to one of them."
    )


def _written(entry: Entry) -> object:
    return list(map(str, entry)) if isinstance(entry, list) else entry


def _read(entry: Any) -> Entry:
    return list(map(read_tile, entry)) if isinstance(entry, list) else entry
