"""The dominoes that a seat can't see, as one flat array that the samplers rearrange.

A *slot* is a place in a hidden hand or in the boneyard. An *item* is a domino that is still hidden,
or that this seat saw leave a hidden hand. A deal puts each item in a slot.

A *handover* is a domino that passed unseen between two hidden hands, by Trade or Derail. It has a
new slot in the taker's hand, and the handover itself fills the old slot in the giver's. So a slot's
*occupant* is an item or a handover. Items are numbered first, and a handover has the number of its
new slot. A *time* is a move's place in the round.
"""

from mexican_train.kernel.layout.arrays import IntArray, Layout
from mexican_train.kernel.layout.codes import MAX_DOMINOES, MAX_SEATS

# Two Trades and two Derails can each add a slot for every seat.
MAX_SLOTS = MAX_DOMINOES + 4 * MAX_SEATS

IN_BONEYARD = -1  # in place of a slot's owner
ANYWHERE = -2  # in place of the seat that an item left, if it is still hidden
GONE = -1  # in place of the code of a domino that has left its slot

LAYOUT = Layout()
_field = LAYOUT.field

SLOT_COUNT = _field()
ITEM_COUNT = _field()
STILL_HIDDEN = _field()  # how many items are still hidden. They are numbered before the others.
TWIN_COUNT = _field()
STOP_COUNT = _field()

OCCUPANTS = _field(MAX_SLOTS)  # for each slot
OWNERS = _field(MAX_SLOTS)  # for each slot, a seat
ARRIVALS = _field(MAX_SLOTS)  # for each slot, the time at which it was filled
EXITS = _field(MAX_SLOTS)  # for each occupant, the time at which it left its hand
EXIT_SEATS = _field(MAX_SLOTS)  # for each occupant, whose hand it left
CODES = _field(MAX_SLOTS)  # for each item, its domino's code
TWINS = _field(MAX_SLOTS)  # pairs of items that are the same word, with the first to leave first
STOPS = _field(MAX_SLOTS)  # the seat and the time of each `stops` move
WOULD_FIT = _field(MAX_SLOTS)  # for each item, a mask of the stops at which it could have been laid
CHOICE_COUNTS = _field(MAX_SLOTS)  # for each item, how many slots it may fill (without words only)
PLACES = _field(MAX_SLOTS)  # for each occupant, its slot
SAVED_PLACES = _field(MAX_SLOTS)  # a copy, to undo a step

# Two tables come last, each with a row for every item and a column for every slot. The first has
# the latest time at which the item could have left the slot without breaking a proof. The second,
# which only a game without words uses, lists the slots that the item may fill.
DEADLINES = LAYOUT.size


def blank_hidden(items: int, slots: int) -> IntArray:
    cells = LAYOUT.blank(DEADLINES + 2 * items * slots)
    cells[ITEM_COUNT], cells[SLOT_COUNT] = items, slots
    return cells
