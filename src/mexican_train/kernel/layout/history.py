"""The round so far, as one flat array from which a guessed hand can replay its owner's moves."""

from mexican_train.kernel.layout.arrays import Layout
from mexican_train.kernel.layout.codes import MAX_SEATS, NUMBER_BITS, NUMBERS

NOT_HIDDEN = -1

LAYOUT = Layout()
_field = LAYOUT.field

EVENTS_START = _field(MAX_SEATS)  # for each seat, the cell where its events start
EVENTS_END = _field(MAX_SEATS)
# For each numbered domino's code, either way around, its item in `hidden.py`, or NOT_HIDDEN.
HIDDEN_ITEMS = _field(NUMBERS << NUMBER_BITS)
# Then for each move, the public part of the state just before it. The events come after those.
SNAPSHOTS = LAYOUT.size

# The kinds of event, with the subject of each.
ARRIVES = 0  # A domino comes into the hand. The subject is its slot.
LEAVES = 1  # A domino leaves the hand. The subject is that occupant.
CHOOSES = 2  # The player makes a move. The subject is the first cell of its snapshot.

_event = Layout()
EVENT_KIND = _event.field()
SUBJECT = _event.field()
CHOSEN_MOVE = _event.field()
EVENT_SIZE = _event.size
