"""The round so far, laid out so that a hidden hand can be taken through its owner's moves."""

from itertools import accumulate

from mexican_train.kernel.access import is_chaining
from mexican_train.kernel.compiling import entry_point
from mexican_train.kernel.hands import hand_of
from mexican_train.kernel.machine import Array, cells_of
from mexican_train.kernel.policies import make_any_move
from mexican_train.kernel.positions import PUBLIC_SIZE, copy_cells
from mexican_train.kernel.state import FIELD, NUMBERS, PICKS_GIVEN, PLAYERS, SEATS, STOP, TURN

(
    FIRST_EVENTS,  # by seat, the cell where its events start
    LAST_EVENTS,  # and where they end
    MANNERS,  # by seat, the style that it plays in when it takes care
    HIDDEN_ITEMS,  # by a numbered domino's code, in either order, its item, or NOT_HIDDEN
    SCENES,  # for each move so far, all that was public just before it. The events come after
) = accumulate((0, SEATS, SEATS, SEATS, NUMBERS << FIELD))
NOT_HIDDEN = -1

# An event is its kind, its subject, and for a choice, the move and three notes on it.
ARRIVES, LEAVES, CHOOSES = range(3)  # whose subjects are a slot, an occupant and a scene's cell
KIND_OF_EVENT, SUBJECT, CHOSEN, CANDIDATES, WAS_CAREFUL, HEAVIEST_AMONG, EVENT_SIZE = range(7)


@entry_point
def write_scenes(start: Array, seats: Array, moves: Array, story: Array) -> None:
    """Replays the public side of the moves, from the position in which the round began."""
    state, scenes = cells_of(start), cells_of(story)
    state[PICKS_GIVEN] = 1
    for time in range(len(moves)):
        seat = seats[time]
        # A full hand never ends a chain opening by itself, so that is left to the next mover.
        if state[TURN] != seat and is_chaining(state):
            make_any_move(state, STOP)
        for number in range(NUMBERS):
            state[hand_of(seat) + number] = -1
        copy_cells(state, PLAYERS, scenes, SCENES + time * PUBLIC_SIZE, PUBLIC_SIZE)
        make_any_move(state, moves[time])
