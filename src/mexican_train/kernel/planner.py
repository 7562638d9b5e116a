"""The planner describes the table and each move in numbers, and its network rates them in pips.

The weights are fitted to these features, in this order: see `benchmarks/train_planner.py`.
"""

from mexican_train.kernel.access import in_opening, open_trains
from mexican_train.kernel.chain_search import find_chain
from mexican_train.kernel.chains import chain_of, kept_by, next_link, plan_if_needed
from mexican_train.kernel.compiling import compiled, inlined, spliced
from mexican_train.kernel.hands import (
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
from mexican_train.kernel.machine import Cells, count_bits, highest_bit, lowest_bit
from mexican_train.kernel.network import evaluate
from mexican_train.kernel.state import (
    ANY_PLAY_CLOSES,
    BONEYARD_SIZE,
    CHAIN_SIZES,
    DOUBLES_ANYWHERE,
    DOUBLES_FREE,
    ENDS,
    FEATURES,
    FIELD,
    FIELD_MASK,
    HAND_SIZES,
    LOCOMOTIVES,
    MERITS,
    MOVE_FEATURES,
    MOVES,
    NETWORK_CELLS,
    ON_ANOTHERS_TRAIN,
    ON_MEXICAN_TRAIN,
    ON_OWN_TRAIN,
    OPEN_DOUBLES,
    OPTIONS,
    PLAYERS,
    TABLE_FEATURES,
    TRIAL_CHAIN,
    TURN,
    UNPLAYED,
    WEIGHTS,
    WITH_A_WORD,
    WORD_PLAY,
)
from mexican_train.kernel.word_policy import train_after, word_of

MERIT_OF_A_PIP = 256
# Features are capped, so that a huge hand or set looks like the largest that the network has met.
MANY, HEAVY, MOST_POINTS = 20, 60, 300

_MOVE = FEATURES + TABLE_FEATURES


@spliced
def rate_as_planner(state: Cells, count: int) -> None:
    chain_points = describe_table(state)
    for index in range(count):
        kind = describe_move(state, state[MOVES + index], chain_points)
        merit = evaluate(state, WEIGHTS + kind * NETWORK_CELLS)
        state[MERITS + index] = int(merit * MERIT_OF_A_PIP)


@inlined
def _write(state: Cells, start: int, values: tuple[int, ...]) -> None:
    for index in range(len(values)):
        state[start + index] = values[index]


@compiled
def describe_table(state: Cells) -> int:
    """Returns the points in the seat's chain."""
    seat, players, options = state[TURN], state[PLAYERS], state[OPTIONS]
    plan_if_needed(state, seat)
    locomotives = state[LOCOMOTIVES]
    fewest = fewest_running = MANY
    for other in range(players):
        size = MANY if other == seat else state[HAND_SIZES + other]
        fewest = min(fewest, size)
        fewest_running = min(fewest_running, MANY if locomotives >> other & 1 else size)
    following = train_after(state, 1)
    links, chain_points = state[CHAIN_SIZES + seat], points_in_set(state, kept_by(seat))
    last = state[chain_of(seat)] if links else state[ENDS + seat]
    table = (
        1,
        min(links, MANY),
        min(state[HAND_SIZES + seat] - links, MANY),
        min(chain_points, MOST_POINTS),
        min(points_in_hand(state, seat) - chain_points, MOST_POINTS),
        MANY // state[HAND_SIZES + seat],
        locomotives >> seat & 1,
        fewest,
        MANY // max(fewest, 1),
        fewest_running,
        MANY // max(fewest_running, 1),
        min(state[HAND_SIZES + following], MANY),
        locomotives >> following & 1,
        count_bits(locomotives & ~(1 << seat)),
        min(state[BONEYARD_SIZE], MANY),
        players,
        words_in_hand(state, seat),
        _unseen(state, seat, last),
        min(state[OPEN_DOUBLES], 1),
        min(options & ANY_PLAY_CLOSES, 1),
        min(options & DOUBLES_FREE, 1),
        min(options & DOUBLES_ANYWHERE, 1),
        1 * in_opening(state),
    )
    _write(state, FEATURES, table)
    return chain_points


@compiled
def describe_move(state: Cells, move: int, chain_points: int) -> int:
    """Returns its kind."""
    if move >= WORD_PLAY:
        for index in range(MOVE_FEATURES):
            state[_MOVE + index] = index - 1 == word_of(move)
        state[_MOVE] = word_points(word_of(move))
        return WITH_A_WORD
    seat, mexican = state[TURN], state[PLAYERS]
    train, far = move >> FIELD, move & FIELD_MASK
    near, hand = state[ENDS + train], hand_of(seat)
    remove(state, hand, near, far)
    chain, links, points_after = _chain_after(state, train, near, far, chain_points)
    end = far if train == seat else state[ENDS + seat]
    first = state[chain + links - 1] if links else end
    fits_elsewhere, spares_elsewhere = _other_chances(state, train, near, far)
    spares_for_far = _spares(state, seat, far)
    features = (
        min(points(state, near, far), HEAVY),
        1 * (near == far),
        has(state, kept_by(seat), near, far),
        max(links - state[CHAIN_SIZES + seat], -MANY),
        max(points_after - chain_points, -MOST_POINTS),
        min(points(state, end, first), HEAVY) * min(links, 1),
        min(links, 1),
        min(state[hand + far], 1),
        count_bits(spares_for_far),
        (far + highest_bit(spares_for_far)) * min(spares_for_far, 1),
        has(state, hand, far, far),
        count_bits(_spares(state, seat, near)),
        _unseen(state, seat, far),
        _unseen(state, seat, near),
        fits_elsewhere,
        spares_elsewhere,
        count_bits(state[hand + end]),
        min(state[HAND_SIZES + train], MANY) if train != mexican else 0,
        1 * (train == train_after(state, 1)),
    )
    _write(state, _MOVE, features)
    add(state, hand, near, far)
    if train == seat:
        return ON_OWN_TRAIN
    return ON_MEXICAN_TRAIN if train == mexican else ON_ANOTHERS_TRAIN


@spliced
def _chain_after(
    state: Cells, train: int, near: int, far: int, chain_points: int
) -> tuple[int, int, int]:
    """Where the best chain that the move leaves is written, its length and its points."""
    seat = state[TURN]
    links = state[CHAIN_SIZES + seat]
    if train == seat and far == next_link(state, seat):
        return chain_of(seat), links - 1, chain_points - points(state, near, far)
    if train != seat and not has(state, kept_by(seat), near, far):
        return chain_of(seat), links, chain_points
    at = far if train == seat else state[ENDS + seat]
    links, total = find_chain(state, seat, at, TRIAL_CHAIN), 0
    for link in range(links - 1, -1, -1):
        total += points(state, at, state[TRIAL_CHAIN + link])
        at = state[TRIAL_CHAIN + link]
    return TRIAL_CHAIN, links, total


@inlined
def _other_chances(state: Cells, train: int, near: int, far: int) -> tuple[int, int]:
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
    return state[hand_of(seat) + number] & ~state[kept_by(seat) + number]


@inlined
def _unseen(state: Cells, seat: int, number: int) -> int:
    return min(count_bits(state[UNPLAYED + number] & ~state[hand_of(seat) + number]), 12)
