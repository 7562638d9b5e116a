"""The Metropolis algorithm, which samples deals in proportion to how well they explain the moves.

Each step proposes a change to the deal that keeps to the proofs and is as likely as its reverse.
The hands that it changes are replayed, and the change is accepted with a chance of their new
likelihood over their old one. Otherwise it is undone. The docs call this *reading* the others.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined, inlined_by_numba
from mexican_train.kernel.layout.codes import NUMBER_BITS, NUMBER_MASK, WORD_DOMINOES, WORDS_ROW
from mexican_train.kernel.layout.hidden import (
    ARRIVALS,
    CODES,
    IN_BONEYARD,
    ITEM_COUNT,
    OWNERS,
    PLACES,
    SLOT_COUNT,
    STILL_HIDDEN,
)
from mexican_train.kernel.layout.history import HIDDEN_ITEMS, NOT_HIDDEN
from mexican_train.kernel.layout.opponents import LIKELIHOODS, PROPOSED_LIKELIHOODS
from mexican_train.kernel.layout.state import OPTIONS, PLAYERS, TOP_NUMBER
from mexican_train.kernel.primitives.bits import lowest_bit
from mexican_train.kernel.primitives.pointers import Cells, FloatCells
from mexican_train.kernel.primitives.rng import below, fraction
from mexican_train.kernel.sampling.likelihood import likelihood
from mexican_train.kernel.sampling.slots import restore_places, save_places, swap
from mexican_train.kernel.sampling.trails import fits, reroute, walk
from mexican_train.kernel.sampling.walks import mix

# A step's kind is a random number below ALL_STEPS, and each kind has the range up to its end. The
# shares are judgments. Cycles are rare because they replay every hand. Most swaps start with a
# domino that is still hidden, because those are the ones that the play-outs use.
CYCLES_END = 1
REROUTES_END = CYCLES_END + 7  # With no handovers, these join the next kind.
SWAPS_OF_ANY_END = REROUTES_END + 4
RENUMBERINGS_END = SWAPS_OF_ANY_END + 12
ALL_STEPS = RENUMBERINGS_END + 40  # The rest are swaps of a domino that is still hidden.


@inlined_by_numba
def compute_likelihoods(state: Cells, hidden: Cells, history: Cells, model: FloatCells) -> None:
    for seat in range(state[PLAYERS]):
        model[LIKELIHOODS + seat] = likelihood(state, hidden, history, seat, 0.0)


@inlined_by_numba
def run(state: Cells, hidden: Cells, history: Cells, model: FloatCells, steps: int) -> None:
    """Takes that many `steps`. Call `compute_likelihoods` first."""
    for _ in range(steps if hidden[ITEM_COUNT] else 0):
        kind = below(state, ALL_STEPS)
        if kind < CYCLES_END or (kind < REROUTES_END and hidden[SLOT_COUNT] > hidden[ITEM_COUNT]):
            propose_cycle(state, hidden, history, model, kind >= CYCLES_END)
        elif SWAPS_OF_ANY_END <= kind < RENUMBERINGS_END:
            propose_renumbering(state, hidden, history, model)
        else:
            pool = hidden[ITEM_COUNT] if kind < SWAPS_OF_ANY_END else hidden[STILL_HIDDEN]
            propose_swap(state, hidden, history, model, below(state, pool))


@compiled
def _accepts(state: Cells, hidden: Cells, history: Cells, model: FloatCells, seats: int) -> bool:
    """The Metropolis rule, for a change to the hands in the mask `seats`."""
    # The product of the new likelihoods must reach a random share of the product of the old.
    threshold, left = fraction(state), seats
    while left:
        threshold *= model[LIKELIHOODS + lowest_bit(left)]
        left &= left - 1
    left = seats
    while left:
        seat = lowest_bit(left)
        left &= left - 1
        chance = likelihood(state, hidden, history, seat, threshold)
        model[PROPOSED_LIKELIHOODS + seat] = chance
        if not chance:
            return False
        threshold /= chance
    if threshold > 1:
        return False
    while seats:
        model[LIKELIHOODS + lowest_bit(seats)] = model[PROPOSED_LIKELIHOODS + lowest_bit(seats)]
        seats &= seats - 1
    return True


@inlined
def _holders(hidden: Cells, item: int) -> int:
    """A mask of the seats that have held the item."""
    slot, seats = item, 0
    while True:
        slot = hidden[PLACES + slot]
        seats |= 1 << hidden[OWNERS + slot] + 1 >> 1  # IN_BONEYARD, which is -1, sets no bit.
        if slot < hidden[ITEM_COUNT]:
            return seats


@inlined
def _owner(hidden: Cells, item: int) -> int:
    return hidden[OWNERS + hidden[PLACES + item]]


@inlined
def _may_swap(hidden: Cells, one: int, other: int) -> bool:
    return fits(hidden, one, hidden[PLACES + other]) and fits(hidden, other, hidden[PLACES + one])


@inlined_by_numba
def propose_swap(state: Cells, hidden: Cells, history: Cells, model: FloatCells, one: int) -> None:
    """Proposes that the item and a random other one exchange slots."""
    other = below(state, hidden[ITEM_COUNT])
    first, second = hidden[PLACES + one], hidden[PLACES + other]
    # Two slots that joined one hand at the same time make the same deal either way around.
    alike = (
        _owner(hidden, one) == _owner(hidden, other)
        and hidden[ARRIVALS + first] == hidden[ARRIVALS + second]
    )
    if not alike and _may_swap(hidden, one, other):
        swap(hidden, one, other)
        seats = _holders(hidden, one) | _holders(hidden, other)
        if not _accepts(state, hidden, history, model, seats):
            swap(hidden, one, other)


@inlined_by_numba
def propose_renumbering(state: Cells, hidden: Cells, history: Cells, model: FloatCells) -> None:
    """Exchanges two numbers throughout a hand, so that 3-5 5-8 might become 3-7 7-8.

    A single swap would break a chain, and so be rejected. This keeps the chain whole.
    """
    item = below(state, hidden[STILL_HIDDEN])
    seat, code = _owner(hidden, item), hidden[CODES + item]
    if not hidden[STILL_HIDDEN] or seat == IN_BONEYARD or code >> NUMBER_BITS == WORDS_ROW:
        return
    old = code >> NUMBER_BITS * below(state, 2) & NUMBER_MASK
    new = below(state, state[TOP_NUMBER] + 1)
    # `partners` is a mask of the other halves of the dominoes to exchange. A pair is exchanged only
    # if the seat holds just one of the two.
    partners = seats = 0
    for partner in range(state[TOP_NUMBER] + 1):
        one, other = _pair(history, old, new, partner)
        held = (one != NOT_HIDDEN and _owner(hidden, one) == seat) + (
            other != NOT_HIDDEN and _owner(hidden, other) == seat
        )
        if held == 1 and partner != new:
            if min(one, other) == NOT_HIDDEN or not _may_swap(hidden, one, other):
                return
            partners |= 1 << partner
            seats |= _holders(hidden, one) | _holders(hidden, other)
    _swap_pairs(hidden, history, old, new, partners)
    if not _accepts(state, hidden, history, model, seats):
        _swap_pairs(hidden, history, old, new, partners)


@inlined
def _pair(history: Cells, old: int, new: int, partner: int) -> tuple[int, int]:
    """The item that joins `old` to the partner, and the one that it would become."""
    becomes = new if partner == old else partner
    one = history[HIDDEN_ITEMS + (old << NUMBER_BITS | partner)]
    return one, history[HIDDEN_ITEMS + (new << NUMBER_BITS | becomes)]


@inlined
def _swap_pairs(hidden: Cells, history: Cells, old: int, new: int, partners: int) -> None:
    while partners:
        one, other = _pair(history, old, new, lowest_bit(partners))
        swap(hidden, one, other)
        partners &= partners - 1


@inlined_by_numba
def propose_cycle(
    state: Cells, hidden: Cells, history: Cells, model: FloatCells, rerouting: bool
) -> None:
    """A walk or a reroute, either of which can reach deals that no swaps lead to."""
    save_places(hidden)
    if rerouting:
        reroute(state, hidden, False)
    elif state[OPTIONS] & WORD_DOMINOES:
        walk(state, hidden)
    else:
        mix(state, hidden, 1)
    if not _accepts(state, hidden, history, model, (1 << state[PLAYERS]) - 1):
        restore_places(hidden)
