"""Reading the other players: deals that come up as often as they would explain the moves made.

Each step proposes a change that is as likely as its reverse and keeps to the proofs, and the
Metropolis rule takes it or leaves it.
"""

from itertools import accumulate

from mexican_train.kernel.chance import below, fraction
from mexican_train.kernel.compiling import compiled, inlined, spliced
from mexican_train.kernel.hidden import (
    ARRIVALS,
    CODES,
    IN_BONEYARD,
    ITEMS,
    OWNERS,
    PLACES,
    SLOTS,
    STILL_HIDDEN,
    restore_places,
    save_places,
)
from mexican_train.kernel.likelihood import LIKELIHOODS, PROPOSED, likelihood
from mexican_train.kernel.machine import Cells, Reals, lowest_bit
from mexican_train.kernel.sampler import stir
from mexican_train.kernel.state import (
    FIELD,
    FIELD_MASK,
    OPTIONS,
    PLAYERS,
    TOP,
    WORD_DOMINOES,
    WORDS,
)
from mexican_train.kernel.story import HIDDEN_ITEMS, NOT_HIDDEN
from mexican_train.kernel.trails import fits, reroute, swap, walk

# The kinds of step, and their shares. The rest are swaps that begin with a domino still hidden.
WALKS, REROUTES, SWAPS_OF_ANY, RENUMBERINGS, ALL_STEPS = accumulate((1, 7, 4, 12, 40))


@spliced
def weigh_hands(state: Cells, hidden: Cells, story: Cells, odds: Reals) -> None:
    for seat in range(state[PLAYERS]):
        odds[LIKELIHOODS + seat] = likelihood(state, hidden, story, odds, seat, 0.0)


@compiled
def wander(state: Cells, hidden: Cells, story: Cells, odds: Reals, steps: int) -> None:
    """The hands must have been weighed first."""
    for _ in range(steps if hidden[ITEMS] else 0):
        kind = below(state, ALL_STEPS)
        if kind < WALKS or (kind < REROUTES and hidden[SLOTS] > hidden[ITEMS]):
            _try_upheaval(state, hidden, story, odds, kind >= WALKS)
        elif SWAPS_OF_ANY <= kind < RENUMBERINGS:
            _try_renumbering(state, hidden, story, odds)
        else:
            pool = hidden[ITEMS] if kind < SWAPS_OF_ANY else hidden[STILL_HIDDEN]
            _try_swap(state, hidden, story, odds, below(state, pool))


@compiled
def _accepts(state: Cells, hidden: Cells, story: Cells, odds: Reals, seats: int) -> bool:
    """Whether the hands of those seats, as changed, are to stand."""
    floor, left = fraction(state), seats
    while left:
        floor *= odds[LIKELIHOODS + lowest_bit(left)]
        left &= left - 1
    left = seats
    while left:
        seat = lowest_bit(left)
        left &= left - 1
        odds[PROPOSED + seat] = chance = likelihood(state, hidden, story, odds, seat, floor)
        if not chance:
            return False
        floor /= chance
    if floor > 1:
        return False
    while seats:
        odds[LIKELIHOODS + lowest_bit(seats)] = odds[PROPOSED + lowest_bit(seats)]
        seats &= seats - 1
    return True


@inlined
def _holders(hidden: Cells, item: int) -> int:
    """A mask of the seats that have had it."""
    slot, seats = item, 0
    while True:
        slot = hidden[PLACES + slot]
        seats |= 1 << hidden[OWNERS + slot] + 1 >> 1  # The boneyard's bit falls off.
        if slot < hidden[ITEMS]:
            return seats


@inlined
def _owner(hidden: Cells, item: int) -> int:
    return hidden[OWNERS + hidden[PLACES + item]]


@inlined
def _may_swap(hidden: Cells, one: int, other: int) -> bool:
    return fits(hidden, one, hidden[PLACES + other]) and fits(hidden, other, hidden[PLACES + one])


@spliced
def _try_swap(state: Cells, hidden: Cells, story: Cells, odds: Reals, one: int) -> None:
    other = below(state, hidden[ITEMS])
    first, second = hidden[PLACES + one], hidden[PLACES + other]
    alike = (
        _owner(hidden, one) == _owner(hidden, other)
        and hidden[ARRIVALS + first] == hidden[ARRIVALS + second]
    )
    if not alike and _may_swap(hidden, one, other):
        swap(hidden, one, other)
        if not _accepts(
            state, hidden, story, odds, _holders(hidden, one) | _holders(hidden, other)
        ):
            swap(hidden, one, other)


@spliced
def _try_renumbering(state: Cells, hidden: Cells, story: Cells, odds: Reals) -> None:
    """Exchanges two numbers throughout a hand. Single swaps break a chain, and this doesn't."""
    item = below(state, hidden[STILL_HIDDEN])
    seat, code = _owner(hidden, item), hidden[CODES + item]
    if not hidden[STILL_HIDDEN] or seat == IN_BONEYARD or code >> FIELD == WORDS:
        return
    old, new = code >> FIELD * below(state, 2) & FIELD_MASK, below(state, state[TOP] + 1)
    partners = seats = 0
    for partner in range(state[TOP] + 1):
        one, other = _pair(story, old, new, partner)
        held = (one != NOT_HIDDEN and _owner(hidden, one) == seat) + (
            other != NOT_HIDDEN and _owner(hidden, other) == seat
        )
        if held == 1 and partner != new:
            if min(one, other) == NOT_HIDDEN or not _may_swap(hidden, one, other):
                return
            partners |= 1 << partner
            seats |= _holders(hidden, one) | _holders(hidden, other)
    _swap_pairs(hidden, story, old, new, partners)
    if not _accepts(state, hidden, story, odds, seats):
        _swap_pairs(hidden, story, old, new, partners)


@inlined
def _pair(story: Cells, old: int, new: int, partner: int) -> tuple[int, int]:
    """The item that joins `old` to the partner, and the one that it would become."""
    becomes = new if partner == old else partner
    return story[HIDDEN_ITEMS + (old << FIELD | partner)], story[
        HIDDEN_ITEMS + (new << FIELD | becomes)
    ]


@inlined
def _swap_pairs(hidden: Cells, story: Cells, old: int, new: int, partners: int) -> None:
    while partners:
        one, other = _pair(story, old, new, lowest_bit(partners))
        swap(hidden, one, other)
        partners &= partners - 1


@spliced
def _try_upheaval(state: Cells, hidden: Cells, story: Cells, odds: Reals, rerouting: bool) -> None:
    """A step of the plain samplers, which can reach deals that no swaps lead to."""
    save_places(hidden)
    if rerouting:
        reroute(state, hidden, False)
    elif state[OPTIONS] & WORD_DOMINOES:
        walk(state, hidden)
    else:
        stir(state, hidden, 1)
    if not _accepts(state, hidden, story, odds, (1 << state[PLAYERS]) - 1):
        restore_places(hidden)
