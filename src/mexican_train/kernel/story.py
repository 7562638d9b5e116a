"""The round so far, laid out so that a hidden hand can be taken through its owner's moves."""

from itertools import accumulate

from mexican_train.kernel.state import FIELD, NUMBERS, SEATS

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
