"""The opponent model: how each seat is taken to choose its moves, as one flat array of floats."""

from mexican_train.kernel.layout.arrays import FloatArray, Layout
from mexican_train.kernel.layout.codes import MAX_SEATS

# A choice is made by one of three habits.
WITH_CARE, HEAVIEST_FIRST, RANDOMLY, HABIT_COUNT = range(4)

LAYOUT = Layout()
_field = LAYOUT.field

# For each seat and then each habit, the share of its past choices that were made that way.
HABIT_SHARES = _field(MAX_SEATS * HABIT_COUNT)
# For each seat and then each habit, the chance that it keeps to that one through a whole play-out.
HABIT_CHANCES = _field(MAX_SEATS * HABIT_COUNT)
# For each seat, how likely its moves were with the current deal, and with the one proposed instead.
LIKELIHOODS = _field(MAX_SEATS)
PROPOSED_LIKELIHOODS = _field(MAX_SEATS)


def blank_model() -> FloatArray:
    return LAYOUT.blank(LAYOUT.size).astype(float)
