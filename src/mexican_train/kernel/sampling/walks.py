"""Samples perfect matchings uniformly, by a Markov chain whose steps are random cycles.

A deal is a perfect matching of items to the slots that the proofs allow them. A *walk* lifts the
item from a random slot, which leaves a gap. That item takes a random one of its allowed slots and
lifts the item there, and so on until one lands in the gap.

A walk and its reverse choose from the same lists, so they are equally likely, and so is every deal.
Swapping pairs would not do, because some endings allow only longer cycles.
"""

from mexican_train.kernel.compiling.decorators import compiled
from mexican_train.kernel.layout.hidden import CHOICE_COUNTS, OCCUPANTS, PLACES, SLOT_COUNT
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.primitives.rng import below
from mexican_train.kernel.sampling.slots import choices_start

# A walk moves about half of the dominoes, so four leave few where they were. Both figures are
# judgments, which the tests bear out by comparing the deals with exact enumeration.
WALKS_PER_DEAL = 4
BURN_IN_WALKS = 64  # to forget the first matching, which is far from random


@compiled
def mix(state: Cells, hidden: Cells, walks: int) -> None:
    """Takes that many `walks`."""
    slots, choices = hidden[SLOT_COUNT], choices_start(hidden)
    for _ in range(walks if slots else 0):
        gap = below(state, slots)
        lifted = hidden[OCCUPANTS + gap]
        while True:
            choice = below(state, hidden[CHOICE_COUNTS + lifted])
            slot = hidden[choices + lifted * slots + choice]
            lifted, hidden[OCCUPANTS + slot] = hidden[OCCUPANTS + slot], lifted
            if slot == gap:
                break
    for slot in range(slots):
        hidden[PLACES + hidden[OCCUPANTS + slot]] = slot
