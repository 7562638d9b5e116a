"""Deals the hidden dominoes at random, in keeping with the proofs and with no bias.

Every domino that another player was dealt or drew, and every one in the boneyard, fills a slot.
A deal is a perfect matching of dominoes to the slots that the proofs allow them. docs/oracle.md
shows why `stir` makes every such matching equally likely.
"""

from mexican_train.kernel.chance import below
from mexican_train.kernel.compiling import compiled
from mexican_train.kernel.hidden import CHOICE_COUNTS, OCCUPANTS, PLACES, SLOTS, choices_start
from mexican_train.kernel.machine import Cells

# A walk moves about half of the dominoes.
WALKS_PER_DEAL = 4
WALKS_TO_FORGET = 64


@compiled
def stir(state: Cells, hidden: Cells, walks: int) -> None:
    """Lifts a domino. It takes any slot that it may, and lifts the one there, and so on, until
    one lands in the gap. Swapping pairs would not do: some endings allow only longer cycles."""
    slots, choices = hidden[SLOTS], choices_start(hidden)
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
