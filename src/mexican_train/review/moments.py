"""Steps through a finished round."""

from collections.abc import Iterator
from typing import TypedDict

from mexican_train.review.naming import named_for_review
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.game import GameState
from mexican_train.rules.messages import Message
from mexican_train.rules.view import Sight
from mexican_train.rules.viewing import Viewer


class ReplayFrame(Sight):
    """One moment of a finished round. Its `moves` is empty, since the replay gives them once."""

    hands: list[list[str]]


class Replay(TypedDict):
    frames: list[ReplayFrame]  # One before each move, and one for the round's end.
    moves: list[str]
    moves_seen: list[str]  # The same moves, without the picks that the seat didn't see.


def first_rounds(game: GameState, count: int) -> GameState:
    """A game of just those rounds. They are shared and not copied, so they must be over."""
    part = GameState(game.rules, game.players)
    part.rounds = game.rounds[:count]
    return part


def finished_part(game: GameState) -> GameState:
    """The rounds that are over, in which nothing is secret and nothing will change."""
    return first_rounds(game, len(game.scores()))


def part_to_review(game: GameState) -> GameState:
    if not game.scores():
        raise BadInputError(
            Message(
                "review.nothing_finished",
                "No round of this game is finished, so there is nothing to review.",
            )
        )
    return finished_part(game)


def moments_of(game: GameState, index: int) -> Iterator[GameState]:
    """Yields the game before each of the round's moves, and at the round's end.

    It is the same object each time, one move further on, so use it before asking for the next.
    """
    played, then = game.rounds[index], first_rounds(game, index)
    then.start_round(played.deal)
    yield then
    for move in played.public.moves:
        then.rounds[-1].apply(move)
        yield then


def replay_for_the_page(game: GameState, index: int, seat: int) -> Replay:
    """What the seat saw at each moment, with every hand. The moves are sent once, to save room."""
    frames: list[ReplayFrame] = []
    for then in moments_of(named_for_review(game), index):
        sight = Viewer(then).sight(seat)
        hands = [list(map(str, hand)) for hand in then.rounds[-1].hands]
        frames.append({**sight, "moves": [], "hands": hands})
    moves = list(map(str, game.rounds[index].public.moves))
    return {"frames": frames, "moves": moves, "moves_seen": sight["moves"]}
