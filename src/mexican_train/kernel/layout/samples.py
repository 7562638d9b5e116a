"""The training samples. Each is a network's inputs, and how a play-out from there ended."""

from mexican_train.kernel.layout.arrays import Layout
from mexican_train.kernel.layout.inputs import MAX_INPUTS

# The planner's samples are its candidate moves, with those of one choice together. The value
# network's are seats, at the start of a planner's turn. Results are in UNITs.
_sample = Layout(start=MAX_INPUTS)
OWN_POINTS = _sample.field()
OWN_OUT = _sample.field()
OTHERS_POINTS = _sample.field()  # in all
CANDIDATE_COUNT = _sample.field()
SAMPLE_SIZE = _sample.size
