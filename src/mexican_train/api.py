"""The Python API for playing a game. Moves, views and records are plain text and JSON."""

import os
import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from mexican_train.files import replay_file
from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.game import GameState
from mexican_train.rules.moves import has_picks, read_move
from mexican_train.rules.names import read_name
from mexican_train.rules.options import Rules, read_rules
from mexican_train.rules.records import Record, replay_record, write_record
from mexican_train.rules.view import View
from mexican_train.rules.viewing import seat_view

if TYPE_CHECKING:
    from mexican_train.bots.environment import Environment


class Game:
    """A game with its first round dealt. `seed` fixes the shuffles, within one release."""

    def __init__(
        self,
        players: Sequence[str],
        rules: Mapping[str, object] | None = None,
        *,
        seed: int | None = None,
    ) -> None:
        if isinstance(players, str) or not isinstance(players, Sequence):
            raise BadInputError(f"players must be a list of names, not {quoted(players)}.")
        names = [read_name(name) for name in players]
        self._state = GameState(_rules_or_classic(rules), names)
        self._rng = _rng_for(seed)
        self.deal()

    @classmethod
    def from_record(
        cls, record: Mapping[str, object] | str | os.PathLike[str], *, seed: int | None = None
    ) -> "Game":
        """Replays a record, or the file at that path. Play can go on from where it ends."""
        game = cls.__new__(cls)
        if isinstance(record, str | os.PathLike):
            game._state = replay_file(Path(record))
        else:
            game._state = replay_record(record)
        game._rng = _rng_for(seed)
        return game

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is, or None between rounds."""
        return self._state.to_move

    @property
    def legal_moves(self) -> list[str]:
        return [str(move) for move in self._state.legal_moves()]

    @property
    def finished(self) -> bool:
        return self._state.finished

    @property
    def scores(self) -> list[list[int]]:
        """A list for each finished round, by seat."""
        return self._state.scores()

    @property
    def totals(self) -> list[int]:
        return self._state.totals()

    @property
    def winners(self) -> list[int]:
        """The seats with the lowest total, once the game is finished."""
        return self._state.winners()

    def play(self, move: str) -> None:
        """Makes a move. One that is refused changes nothing.

        The unseen picks of Trade and Derail are made at random, unless the move names them.
        """
        parsed = read_move(move)
        self._state.play(
            parsed if has_picks(parsed) else self._state.with_random_picks(parsed, self._rng)
        )

    def deal(self) -> None:
        """Deals the next round, once the last one is over."""
        self._state.start_round(self._state.shuffled(self._rng))

    def view(self, seat: int | None = None) -> View:
        """What a seat can see: by default, the seat to move."""
        seat = self.to_move if seat is None else seat
        if seat is None:
            raise BadInputError("Nobody is to move, so say which seat's view you want.")
        self._state.check_seat(seat)
        return seat_view(self._state, seat)

    def record(self) -> Record:
        """The whole game, with the hidden dominoes of a round still in play."""
        return write_record(self._state, reveal_unfinished=True)


def pettingzoo_env(
    players: int = 4, rules: Mapping[str, object] | None = None, *, render_mode: str | None = None
) -> "Environment":
    """The game as a PettingZoo AEC environment. It needs the `pettingzoo` extra."""
    try:
        from mexican_train.bots.environment import Environment
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"pettingzoo_env needs {error.name}. Install mexican-train[pettingzoo], "
            "or in a checkout use `uv run --extra pettingzoo`.",
            name=error.name,
        ) from None
    if not isinstance(players, int):
        raise BadInputError(f"players must be a number, not {quoted(players)}.")
    return Environment(_rules_or_classic(rules), players, render_mode)


def _rules_or_classic(rules: Mapping[str, object] | None) -> Rules:
    return read_rules({} if rules is None else rules)


def _rng_for(seed: int | None) -> random.Random:
    return random.SystemRandom() if seed is None else random.Random(seed)
