"""How well a deal explains each seat's moves, as one flat array of floats."""

from mexican_train.kernel.layout.arrays import FloatArray, Layout
from mexican_train.kernel.layout.codes import MAX_SEATS

LAYOUT = Layout()
_field = LAYOUT.field

# For each seat, how likely its moves were with the current deal, and with the one proposed instead.
LIKELIHOODS = _field(MAX_SEATS)
PROPOSED_LIKELIHOODS = _field(MAX_SEATS)


def blank_model() -> FloatArray:
    return LAYOUT.blank(LAYOUT.size).astype(float)
