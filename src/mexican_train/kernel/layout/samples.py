"""A training sample, which is one candidate move and how the round ended after it."""

from mexican_train.kernel.layout.arrays import Layout
from mexican_train.kernel.layout.network import INPUTS

# A sample starts with the network's inputs. The candidates of one choice are consecutive samples.
_sample = Layout(start=INPUTS)
MOVE_KIND = _sample.field()
CANDIDATE_COUNT = _sample.field()
OWN_POINTS = _sample.field()
OTHERS_POINTS = _sample.field()  # in all
SAMPLE_SIZE = _sample.size
