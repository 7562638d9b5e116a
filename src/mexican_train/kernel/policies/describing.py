"""Describes the rules and a hand in numbers, for either network. `layout/inputs.py` names them.

Numba needs all of a tuple's items to have one type, so `1 *` turns a flag into an integer.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.codes import (
    ANY_PLAY_CLOSES,
    COVER_LAST_DOUBLE,
    DEAD_DOUBLE_BLOCKS,
    DERAIL,
    DOUBLES_ANYWHERE,
    DOUBLES_FREE,
    DRAW_UNTIL_PLAY,
    MEXICAN_WAITS,
    WILD,
    WORD_DOMINOES,
)
from mexican_train.kernel.layout.inputs import HandInputs, RulesInputs
from mexican_train.kernel.layout.state import (
    BLANK_POINTS,
    BONEYARD_SIZE,
    DOUBLES_TWICE,
    ENDS,
    HAND_SIZES,
    LOCOMOTIVES,
    NETWORK_INPUTS,
    OPEN_DOUBLES,
    OPTIONS,
    PLAYERS,
    STARTED,
    TOP_NUMBER,
    UNPLAYED,
)
from mexican_train.kernel.policies.signs import ends_of, shunned
from mexican_train.kernel.primitives.bits import count_bits, lowest_bit
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import copies_of, hand_of, points, word_points, words_in_hand
from mexican_train.kernel.rules.movegen import in_opening

# Some inputs are capped, so that a huge hand or price looks like one that the networks were trained
# on. The caps are judgments, and the weights were fitted with them.
MAX_COUNT, MAX_DOMINO_POINTS, MAX_BONEYARD = 24, 120, 60
_RISK_SCALE = 8  # so that little is lost when a spare's points are divided


@inlined
def write_inputs(state: Cells, first: int, values: tuple[int, ...]) -> None:
    for index in range(len(values)):
        state[NETWORK_INPUTS + first + index] = values[index]


@inlined
def inverse(count: int) -> int:
    """Small counts differ far more than large ones, and this shows a network that."""
    return 2 * MAX_COUNT // (count + 1)


@inlined
def capped_points(state: Cells, a: int, b: int) -> int:
    return min(points(state, a, b), MAX_DOMINO_POINTS)


@inlined
def unseen_with(state: Cells, seat: int, number: int) -> int:
    """The row of the dominoes that are in other hands or in the boneyard."""
    return state[UNPLAYED + number] & ~state[hand_of(seat) + number]


@compiled
def describe_rules(state: Cells) -> None:
    options, seats = state[OPTIONS], (1 << state[PLAYERS]) - 1
    inputs = RulesInputs(
        players=state[PLAYERS],
        top_number=state[TOP_NUMBER],
        blank_points=state[BLANK_POINTS],
        double_blank_points=capped_points(state, 0, 0),
        doubles_twice=state[DOUBLES_TWICE],
        word_dominoes=min(options & WORD_DOMINOES, 1),
        any_play_closes=min(options & ANY_PLAY_CLOSES, 1),
        doubles_free=min(options & DOUBLES_FREE, 1),
        doubles_anywhere=min(options & DOUBLES_ANYWHERE, 1),
        dead_double_blocks=min(options & DEAD_DOUBLE_BLOCKS, 1),
        cover_last_double=min(options & COVER_LAST_DOUBLE, 1),
        draw_until_play=min(options & DRAW_UNTIL_PLAY, 1),
        in_opening=1 * in_opening(state),
        mexican_closed=min(options & MEXICAN_WAITS, ~state[STARTED] & seats, 1),
        boneyard_size=min(state[BONEYARD_SIZE], MAX_BONEYARD),
        inverse_boneyard_size=inverse(state[BONEYARD_SIZE]),
        double_is_open=min(state[OPEN_DOUBLES], 1),
        locomotives_on=count_bits(state[LOCOMOTIVES]),
    )
    write_inputs(state, 0, inputs)


@compiled
def describe_hand(
    state: Cells, first: int, seat: int, chain: int, links: int, chain_set: int, turns_left: int
) -> None:
    """`chain` and `chain_set` are the cells that hold its chain of so many `links`, and
    `turns_left` is the leader's number of dominoes."""
    hand, mexican = hand_of(seat), state[PLAYERS]
    shared = ends_of(state, (state[LOCOMOTIVES] | 1 << mexican) & ~(1 << seat))
    held, on_spares, unseen_doubles, spare_ways, doubles, lone_doubles = _numbers(
        state, seat, chain_set
    )
    words = words_in_hand(state, seat)
    spares = state[HAND_SIZES + seat] - links - words
    end = state[ENDS + seat]
    on_chain, chain_points, chain_doubles, too_late, late_after_spares = _chain_facts(
        state, end, chain, links, turns_left, spares + words
    )
    first_far, far = (state[chain + links - 1], state[chain]) if links else (end, end)
    near = state[chain + 1] if links > 1 else end
    spare_points, heaviest, ways_for_heaviest, hardest, at_risk, fitting, heaviest_fitting = (
        _spare_facts(state, seat, chain_set, on_spares, shared)
    )
    closed_fits, shun_spares, shun_mexican = _facts_of_the_others(state, seat, on_spares)
    from_mexican = unseen_with(state, seat, state[ENDS + mexican])
    inputs = HandInputs(
        inverse_hand_size=inverse(state[HAND_SIZES + seat]),
        chain_size=links,
        spares=spares,
        words=words,
        chain_points=chain_points,
        spare_points=spare_points,
        word_points=_points_in_words(state, seat, words),
        chain_doubles=chain_doubles,
        chain_ends_in_double=(links > 0) * (near == far),
        chain_loops=links + 1 - chain_doubles - count_bits(on_chain | 1 << end),
        next_links_points=capped_points(state, end, first_far) * (links > 0),
        last_links_points=capped_points(state, near, far) * (links > 0),
        points_too_late=too_late,
        points_too_late_after_spares=late_after_spares,
        heaviest_spare=heaviest,
        unseen_for_heaviest_spare=ways_for_heaviest,
        spare_doubles=doubles,
        lone_spare_doubles=lone_doubles,
        numbers_held=count_bits(held),
        numbers_on_spares=count_bits(on_spares),
        numbers_on_spares_and_chain=count_bits(on_spares & on_chain),
        unseen_with_spare_numbers=spare_ways,
        unseen_for_hardest_spare=hardest,
        points_at_risk=at_risk,
        doubles_a_spare_covers=count_bits(unseen_doubles & on_spares),
        doubles_only_the_chain_covers=count_bits(unseen_doubles & held & ~on_spares),
        doubles_nothing_covers=count_bits(unseen_doubles & ~held),
        spares_that_fit=fitting,
        heaviest_spare_that_fits=heaviest_fitting,
        closed_trains_that_spares_fit=closed_fits,
        spare_numbers_others_shun=shun_spares,
        others_shun_mexican_end=shun_mexican,
        shared_trains_that_fit=count_bits(shared & held),
        last_link_fits=(shared >> near | shared >> far) & (links > 0),
        unseen_with_mexican_end=count_bits(from_mexican),
        bridges_from_mexican_end=count_bits(from_mexican & on_spares),
        unseen_with_chains_end=count_bits(unseen_with(state, seat, far)),
        bridges_from_chains_end=count_bits(unseen_with(state, seat, far) & on_spares),
        fits_on_own_train=count_bits(state[hand + end]),
        locomotive_on=state[LOCOMOTIVES] >> seat & 1,
    )
    write_inputs(state, first, inputs)


@inlined
def _numbers(state: Cells, seat: int, chain_set: int) -> tuple[int, int, int, int, int, int]:
    """Masks of the numbers in the hand, on its spares and on the unseen doubles. Then how many
    unseen dominoes have each of the spares' numbers, in all, and the counts of spare doubles."""
    held = on_spares = unseen_doubles = ways = doubles = lone_doubles = 0
    for number in range(state[TOP_NUMBER] + 1):
        row, unseen = state[hand_of(seat) + number], unseen_with(state, seat, number)
        spares = row & ~state[chain_set + number]
        held, on_spares = held | row, on_spares | spares
        unseen_doubles |= unseen & 1 << number
        ways += count_bits(unseen) * (spares != 0)
        doubles += spares >> number & 1
        lone_doubles += spares == 1 << number
    return held, on_spares, unseen_doubles, ways, doubles, lone_doubles


@inlined
def _chain_facts(
    state: Cells, end: int, chain: int, links: int, turns_left: int, outside: int
) -> tuple[int, int, int, int, int]:
    """`outside` is how many dominoes aren't in the chain. A double takes no turn of its own."""
    far = end
    numbers = total = doubles = too_late = late_after_spares = 0
    for link in range(links):
        near, far = far, state[chain + links - 1 - link]
        worth, turn = capped_points(state, near, far), link - doubles
        numbers |= 1 << far
        total += worth
        doubles += near == far
        too_late += worth * (turn >= turns_left)
        late_after_spares += worth * (turn + outside >= turns_left)
    return numbers, total, doubles, too_late, late_after_spares


@inlined
def _spare_facts(
    state: Cells, seat: int, chain_set: int, numbers: int, shared: int
) -> tuple[int, int, int, int, int, int, int]:
    """A spare's *ways* are the unseen dominoes that match it."""
    total = heaviest = ways_for_heaviest = at_risk = fitting = heaviest_fitting = 0
    fewest_ways = MAX_COUNT
    while numbers:
        low = lowest_bit(numbers)
        numbers &= numbers - 1
        highs = (state[hand_of(seat) + low] & ~state[chain_set + low]) >> low << low
        while highs:
            high = lowest_bit(highs)
            highs &= highs - 1
            cost, fits = capped_points(state, low, high), (shared >> low | shared >> high) & 1
            ways = count_bits(unseen_with(state, seat, low))
            ways += count_bits(unseen_with(state, seat, high)) * (low != high)
            total, at_risk = total + cost, at_risk + _RISK_SCALE * cost // (ways + 2)
            ways_for_heaviest = ways if cost > heaviest else ways_for_heaviest
            heaviest, fewest_ways = max(heaviest, cost), min(fewest_ways, ways)
            fitting, heaviest_fitting = fitting + fits, max(heaviest_fitting, cost * fits)
    return total, heaviest, ways_for_heaviest, fewest_ways, at_risk, fitting, heaviest_fitting


@inlined
def _facts_of_the_others(state: Cells, seat: int, on_spares: int) -> tuple[int, int, int]:
    closed_fits = shun_spares = shun_mexican = 0
    for other in range(state[PLAYERS]):
        if other != seat:
            closed_fits += on_spares >> state[ENDS + other] & ~state[LOCOMOTIVES] >> other & 1
            shun_spares += count_bits(shunned(state, other) & on_spares)
            shun_mexican += shunned(state, other) >> state[ENDS + state[PLAYERS]] & 1
    return closed_fits, shun_spares, shun_mexican


@inlined
def _points_in_words(state: Cells, seat: int, words: int) -> int:
    wilds, derails = copies_of(state, seat, WILD), copies_of(state, seat, DERAIL)
    rest = (words - wilds - derails) * word_points(WILD + 1)
    return wilds * word_points(WILD) + derails * word_points(DERAIL) + rest
