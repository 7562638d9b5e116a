"""The planner policy: it describes the table and each move in numbers, which its network rates.

A rating is in pips, and only the differences between one choice's moves mean anything. The inputs
are named in `layout/network.py`, and the repository's `training/` fits the weights to them.
Numba needs all of a tuple's items to have one type, so `1 *` turns a flag into an integer.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined, inlined_by_numba
from mexican_train.kernel.layout.codes import (
    ANY_PLAY_CLOSES,
    DOUBLES_ANYWHERE,
    DOUBLES_FREE,
    NUMBER_BITS,
    NUMBER_MASK,
    WORD_PLAY,
)
from mexican_train.kernel.layout.network import (
    INPUTS,
    MOVE_INPUTS,
    NETWORK_CELLS,
    ON_ANOTHERS_TRAIN,
    ON_MEXICAN_TRAIN,
    ON_OWN_TRAIN,
    RATING_PER_PIP,
    TABLE_INPUTS,
    WITH_A_WORD,
    PlayInputs,
    TableInputs,
)
from mexican_train.kernel.layout.state import (
    BONEYARD_SIZE,
    CHAIN_SIZES,
    ENDS,
    HAND_SIZES,
    LOCOMOTIVES,
    MOVES,
    NETWORK_INPUTS,
    OPEN_DOUBLES,
    OPTIONS,
    PLAYERS,
    RATINGS,
    TRIAL_CHAIN,
    TURN,
    UNPLAYED,
    WEIGHTS,
)
from mexican_train.kernel.policies.chain_search import find_chain
from mexican_train.kernel.policies.chains import chain_of, chain_set_of, ensure_chain, next_link
from mexican_train.kernel.policies.network import evaluate
from mexican_train.kernel.policies.word_policy import train_after
from mexican_train.kernel.primitives.bits import count_bits, highest_bit, lowest_bit
from mexican_train.kernel.primitives.pointers import Cells, span
from mexican_train.kernel.rules.hands import (
    add,
    hand_of,
    has,
    points,
    points_in_hand,
    points_in_set,
    remove,
    word_points,
    words_in_hand,
)
from mexican_train.kernel.rules.movegen import in_opening, open_trains, word_of

# Inputs are capped, so that a huge hand or set looks like one that the network was trained on. The
# caps are judgments, and the weights were fitted with them.
MAX_COUNT, MAX_DOMINO_POINTS, MAX_HAND_POINTS, MAX_UNSEEN = 20, 60, 300, 12

_MOVE_INPUTS_START = NETWORK_INPUTS + TABLE_INPUTS


@inlined_by_numba
def rate_as_planner(state: Cells, count: int) -> None:
    chain_points = describe_table(state)
    for index in range(count):
        kind = describe_move(state, state[MOVES + index], chain_points)
        weights = span(state, WEIGHTS + kind * NETWORK_CELLS, NETWORK_CELLS)
        pips = evaluate(span(state, NETWORK_INPUTS, INPUTS), weights)
        state[RATINGS + index] = int(pips * RATING_PER_PIP)


@inlined
def _write(state: Cells, start: int, values: tuple[int, ...]) -> None:
    for index in range(len(values)):
        state[start + index] = values[index]


@compiled
def describe_table(state: Cells) -> int:
    """Writes the inputs that all moves share, and returns the points in the seat's chain."""
    seat, players, options = state[TURN], state[PLAYERS], state[OPTIONS]
    ensure_chain(state, seat)
    locomotives = state[LOCOMOTIVES]
    fewest = fewest_unstuck = MAX_COUNT
    for other in range(players):
        size = MAX_COUNT if other == seat else state[HAND_SIZES + other]
        fewest = min(fewest, size)
        fewest_unstuck = min(fewest_unstuck, MAX_COUNT if locomotives >> other & 1 else size)
    following = train_after(state, 1)
    links, chain_points = state[CHAIN_SIZES + seat], points_in_set(state, chain_set_of(seat))
    last = state[chain_of(seat)] if links else state[ENDS + seat]
    inputs = TableInputs(
        bias=1,
        chain_size=min(links, MAX_COUNT),
        spares=min(state[HAND_SIZES + seat] - links, MAX_COUNT),
        chain_points=min(chain_points, MAX_HAND_POINTS),
        spare_points=min(points_in_hand(state, seat) - chain_points, MAX_HAND_POINTS),
        inverse_hand_size=MAX_COUNT // state[HAND_SIZES + seat],
        own_locomotive_on=locomotives >> seat & 1,
        smallest_other_hand=fewest,
        inverse_smallest_other_hand=MAX_COUNT // max(fewest, 1),
        smallest_unstuck_hand=fewest_unstuck,
        inverse_smallest_unstuck_hand=MAX_COUNT // max(fewest_unstuck, 1),
        next_players_hand_size=min(state[HAND_SIZES + following], MAX_COUNT),
        next_players_locomotive_on=locomotives >> following & 1,
        other_locomotives_on=count_bits(locomotives & ~(1 << seat)),
        boneyard_size=min(state[BONEYARD_SIZE], MAX_COUNT),
        players=players,
        words_in_hand=words_in_hand(state, seat),
        unseen_with_chains_end=_unseen(state, seat, last),
        double_is_open=min(state[OPEN_DOUBLES], 1),
        any_play_closes=min(options & ANY_PLAY_CLOSES, 1),
        doubles_free=min(options & DOUBLES_FREE, 1),
        doubles_anywhere=min(options & DOUBLES_ANYWHERE, 1),
        in_opening=1 * in_opening(state),
    )
    _write(state, NETWORK_INPUTS, inputs)
    return chain_points


@compiled
def describe_move(state: Cells, move: int, chain_points: int) -> int:
    """Writes the move's own inputs, and returns its kind."""
    if move >= WORD_PLAY:
        # These are the inputs that `input_names` gives for a word.
        for index in range(MOVE_INPUTS):
            state[_MOVE_INPUTS_START + index] = index - 1 == word_of(move)
        state[_MOVE_INPUTS_START] = word_points(word_of(move))
        return WITH_A_WORD
    seat, mexican = state[TURN], state[PLAYERS]
    train, far = move >> NUMBER_BITS, move & NUMBER_MASK
    near, hand = state[ENDS + train], hand_of(seat)
    remove(state, hand, near, far)
    chain, links, points_after = _chain_after(state, train, near, far, chain_points)
    end = far if train == seat else state[ENDS + seat]
    first = state[chain + links - 1] if links else end
    fits_elsewhere, spares_elsewhere = _other_trains(state, train, near, far)
    spares_for_far = _spares(state, seat, far)
    # Numba can't compile an `if` among this many keyword arguments.
    owners_hand_size = state[HAND_SIZES + train] if train != mexican else 0
    inputs = PlayInputs(
        points=min(points(state, near, far), MAX_DOMINO_POINTS),
        is_double=1 * (near == far),
        is_in_chain=has(state, chain_set_of(seat), near, far),
        chain_size_gained=max(links - state[CHAIN_SIZES + seat], -MAX_COUNT),
        chain_points_gained=max(points_after - chain_points, -MAX_HAND_POINTS),
        next_links_points=min(points(state, end, first), MAX_DOMINO_POINTS) * min(links, 1),
        has_chain=min(links, 1),
        holds_far=min(state[hand + far], 1),
        spares_with_far=count_bits(spares_for_far),
        heaviest_spare_with_far=min(_heaviest(state, far, spares_for_far), MAX_DOMINO_POINTS),
        holds_far_double=has(state, hand, far, far),
        spares_with_near=count_bits(_spares(state, seat, near)),
        unseen_with_far=_unseen(state, seat, far),
        unseen_with_near=_unseen(state, seat, near),
        other_trains_it_fits=fits_elsewhere,
        other_trains_spares_fit=spares_elsewhere,
        fits_on_own_train=count_bits(state[hand + end]),
        owners_hand_size=min(owners_hand_size, MAX_COUNT),
        on_next_players_train=1 * (train == train_after(state, 1)),
    )
    _write(state, _MOVE_INPUTS_START, inputs)
    add(state, hand, near, far)
    if train == seat:
        return ON_OWN_TRAIN
    return ON_MEXICAN_TRAIN if train == mexican else ON_ANOTHERS_TRAIN


@inlined_by_numba
def _chain_after(
    state: Cells, train: int, near: int, far: int, chain_points: int
) -> tuple[int, int, int]:
    """The best chain that the move leaves: its first cell, its size and its points."""
    seat = state[TURN]
    links = state[CHAIN_SIZES + seat]
    if train == seat and far == next_link(state, seat):
        return chain_of(seat), links - 1, chain_points - points(state, near, far)
    if train != seat and not has(state, chain_set_of(seat), near, far):
        return chain_of(seat), links, chain_points
    at = far if train == seat else state[ENDS + seat]
    links, total = find_chain(state, seat, at, TRIAL_CHAIN), 0
    for link in range(links - 1, -1, -1):
        total += points(state, at, state[TRIAL_CHAIN + link])
        at = state[TRIAL_CHAIN + link]
    return TRIAL_CHAIN, links, total


@inlined
def _other_trains(state: Cells, train: int, near: int, far: int) -> tuple[int, int]:
    """How many other shared trains the domino fits, and how many of them some spare fits."""
    seat = state[TURN]
    trains = open_trains(state, seat, True) & ~(1 << seat | 1 << train)
    fits = spares = 0
    while trains:
        end = state[ENDS + lowest_bit(trains)]
        trains &= trains - 1
        fits += (end == near) | (end == far)
        spares += _spares(state, seat, end) != 0
    return fits, spares


@inlined
def _spares(state: Cells, seat: int, number: int) -> int:
    return state[hand_of(seat) + number] & ~state[chain_set_of(seat) + number]


@inlined
def _heaviest(state: Cells, number: int, partners: int) -> int:
    """The most points of any domino that joins the number to one of the mask `partners`.

    It is the one with the highest partner, the blank or the double.
    """
    highest = points(state, number, highest_bit(partners)) * min(partners, 1)
    blank = points(state, number, 0) * (partners & 1)
    return max(highest, blank, points(state, number, number) * (partners >> number & 1))


@inlined
def _unseen(state: Cells, seat: int, number: int) -> int:
    """How many dominoes with the number are in other hands or in the boneyard."""
    return min(count_bits(state[UNPLAYED + number] & ~state[hand_of(seat) + number]), MAX_UNSEEN)
