"""Deals the hidden dominoes at random, in keeping with the proofs and with no bias.

Every domino that another player was dealt or drew, and every one in the boneyard, fills a slot.
A deal is a perfect matching of dominoes to the slots that the proofs allow them. docs/oracle.md
shows why `stir` makes every such matching equally likely.
"""

from itertools import accumulate

from mexican_train.kernel.chance import below
from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.hands import give
from mexican_train.kernel.machine import Cells
from mexican_train.kernel.state import BONEYARD, BONEYARD_SIZE, DOMINOES

# Where everything lies in the flat array of hidden dominoes.
SLOTS = 0
(
    OCCUPANTS,  # by slot, the index of the domino in it
    OWNERS,  # by slot, a seat or IN_BONEYARD
    CODES,  # by domino, its code, or PLAYED
    CHOICE_COUNTS,  # by domino, how many slots it may fill
    CHOICES,  # by domino, a row of those slots
) = accumulate((1, DOMINOES, DOMINOES, DOMINOES, DOMINOES))

IN_BONEYARD = -1
PLAYED = -1

# A walk moves about half of the dominoes.
WALKS_PER_DEAL = 4
WALKS_TO_FORGET = 64


@compiled
def stir(state: Cells, hidden: Cells, walks: int) -> None:
    """Lifts a domino. It takes any slot that it may, and lifts the one there, and so on, until
    one lands in the gap. Swapping pairs would not do: some endings allow only longer cycles."""
    slots = hidden[SLOTS]
    for _ in range(walks if slots else 0):
        gap = below(state, slots)
        lifted = hidden[OCCUPANTS + gap]
        while True:
            choice = below(state, hidden[CHOICE_COUNTS + lifted])
            slot = hidden[CHOICES + lifted * slots + choice]
            lifted, hidden[OCCUPANTS + slot] = hidden[OCCUPANTS + slot], lifted
            if slot == gap:
                break


@inlined
def deal_hidden(state: Cells, hidden: Cells) -> None:
    """Fills the empty hands and boneyard of a position from the present matching."""
    in_boneyard = 0
    for slot in range(hidden[SLOTS]):
        domino = hidden[CODES + hidden[OCCUPANTS + slot]]
        if hidden[OWNERS + slot] == IN_BONEYARD:
            state[BONEYARD + in_boneyard] = domino
            in_boneyard += 1
        elif domino != PLAYED:
            give(state, hidden[OWNERS + slot], domino)
    state[BONEYARD_SIZE] = in_boneyard
