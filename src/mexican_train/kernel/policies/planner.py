"""The planner policy: a network rates each move by the hand that it leaves.

A rating is in pips, and only the differences between one choice's moves mean anything. The inputs
are named in `layout/inputs.py`, and the repository's `training/` fits the weights to them.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined, inlined_by_numba
from mexican_train.kernel.layout.codes import (
    ANY_PLAY_CLOSES,
    NUMBER_BITS,
    NUMBER_MASK,
    WILD,
    WORD_PLAY,
)
from mexican_train.kernel.layout.inputs import (
    HAND_SIZE,
    PLANNER_SIZE,
    RULES_SIZE,
    TABLE_SIZE,
    MoveInputs,
    TableInputs,
)
from mexican_train.kernel.layout.network import RATING_PER_PIP
from mexican_train.kernel.layout.state import (
    CHAIN_SIZES,
    ENDS,
    HAND_SIZES,
    LOCOMOTIVES,
    MOVES,
    NETWORK_INPUTS,
    OPTIONS,
    OUT_BONUS,
    PLANNER_WEIGHTS,
    PLAYERS,
    RATINGS,
    TRIAL_CHAIN,
    TRIAL_CHAIN_SET,
    TURN,
    UNPLAYED,
)
from mexican_train.kernel.policies.chains import (
    chain_of,
    chain_set_of,
    ensure_chain,
    next_link,
    write_chain,
)
from mexican_train.kernel.policies.describing import (
    MAX_COUNT,
    capped_points,
    describe_hand,
    describe_rules,
    inverse,
    unseen_with,
    write_inputs,
)
from mexican_train.kernel.policies.network import evaluate, sum_shared_inputs
from mexican_train.kernel.policies.signs import ends_of, lacks, run_of, shunned
from mexican_train.kernel.policies.word_policy import leader_of, train_after
from mexican_train.kernel.primitives.bits import count_bits, highest_bit
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import (
    add,
    give,
    hand_of,
    has,
    remove,
    take,
    word_code,
    word_points,
)
from mexican_train.kernel.rules.movegen import open_trains, word_of

_HAND = RULES_SIZE + TABLE_SIZE  # The inputs before this one are shared by all moves.
_MOVE = _HAND + HAND_SIZE


@compiled
def rate_as_planner(state: Cells, count: int) -> None:
    leader = describe_table(state)
    sum_shared_inputs(state, PLANNER_WEIGHTS, _HAND)
    for index in range(count):
        describe_move(state, state[MOVES + index], leader)
        pips = evaluate(state, PLANNER_WEIGHTS, _HAND, PLANNER_SIZE)[0]
        state[RATINGS + index] = int(pips * RATING_PER_PIP)


@inlined_by_numba
def describe_table(state: Cells) -> int:
    """Writes the inputs that all moves share, and returns the leader."""
    seat, players, locomotives = state[TURN], state[PLAYERS], state[LOCOMOTIVES]
    ensure_chain(state, seat)
    describe_rules(state)
    leader, following = leader_of(state), train_after(state, 1)
    fewest_unstuck, held, runs = MAX_COUNT, -state[HAND_SIZES + seat], -run_of(state, seat)
    for other in range(players):
        held, runs = held + state[HAND_SIZES + other], runs + run_of(state, other)
        if not (locomotives | 1 << seat) >> other & 1:
            fewest_unstuck = min(fewest_unstuck, state[HAND_SIZES + other])
    inputs = TableInputs(
        out_bonus=state[OUT_BONUS],
        chain_size_before=state[CHAIN_SIZES + seat],
        leaders_hand_size=min(state[HAND_SIZES + leader], MAX_COUNT),
        inverse_leaders_hand_size=inverse(state[HAND_SIZES + leader]),
        leaders_locomotive_on=locomotives >> leader & 1,
        numbers_leader_shuns=count_bits(shunned(state, leader)),
        leaders_run=min(run_of(state, leader), MAX_COUNT),
        mean_other_run=min(runs // (players - 1), MAX_COUNT),
        inverse_smallest_unstuck_hand=inverse(fewest_unstuck),
        mean_other_hand=min(held // (players - 1), MAX_COUNT),
        next_players_hand_size=min(state[HAND_SIZES + following], MAX_COUNT),
        next_players_locomotive_on=locomotives >> following & 1,
    )
    write_inputs(state, RULES_SIZE, inputs)
    return leader


@inlined_by_numba
def describe_move(state: Cells, move: int, leader: int) -> None:
    """Writes the move's own inputs. To do so it makes part of the move, and then takes it back."""
    seat, locomotives = state[TURN], state[LOCOMOTIVES]
    train, far = move >> NUMBER_BITS, move & NUMBER_MASK
    closes = train == seat or state[OPTIONS] & ANY_PLAY_CLOSES != 0
    state[LOCOMOTIVES] &= ~(closes << seat)
    state[HAND_SIZES + seat] -= 1
    if move >= WORD_PLAY:
        _describe_word(state, seat, word_of(move), leader)
    else:
        near = state[ENDS + train]
        remove(state, hand_of(seat), near, far)
        remove(state, UNPLAYED, near, far)
        state[ENDS + train] = far
        _describe_play(state, seat, train, near, leader)
        state[ENDS + train] = near
        add(state, UNPLAYED, near, far)
        add(state, hand_of(seat), near, far)
    state[HAND_SIZES + seat] += 1
    state[LOCOMOTIVES] = locomotives


@inlined_by_numba
def _describe_word(state: Cells, seat: int, word: int, leader: int) -> None:
    take(state, seat, word_code(word))
    links, turns_left = state[CHAIN_SIZES + seat], state[HAND_SIZES + leader]
    describe_hand(state, _HAND, seat, chain_of(seat), links, chain_set_of(seat), turns_left)
    give(state, seat, word_code(word), True)
    for index in range(_MOVE, PLANNER_SIZE):
        state[NETWORK_INPUTS + index] = 0
    write_inputs(state, _MOVE, (word_points(word), 1 * (word == WILD), word))


@inlined_by_numba
def _describe_play(state: Cells, seat: int, train: int, near: int, leader: int) -> None:
    hand, far, players = hand_of(seat), state[ENDS + train], state[PLAYERS]
    chain, links, chain_set = chain_of(seat), state[CHAIN_SIZES + seat], chain_set_of(seat)
    if train == seat and far == next_link(state, seat):
        links -= 1
    elif train == seat or has(state, chain_set, near, far):
        chain, chain_set = TRIAL_CHAIN, TRIAL_CHAIN_SET
        links = write_chain(state, seat, chain, chain_set)
    describe_hand(state, _HAND, seat, chain, links, chain_set, state[HAND_SIZES + leader])
    lack_far = shun_far = shun_near = 0
    for other in range(players):
        lack_far += lacks(state, other, far) & (other != seat)
        shun_far += shunned(state, other) >> far & (other != seat)
        shun_near += shunned(state, other) >> near & (other != seat)
    spares, following = state[hand + far] & ~state[chain_set + far], train_after(state, 1)
    elsewhere = ends_of(state, open_trains(state, seat, True) & ~(1 << seat | 1 << train))
    anothers = 1 * (train not in (seat, players))
    owner = train * anothers
    inputs = MoveInputs(
        points=capped_points(state, near, far),
        is_wild=0,
        is_other_word=0,
        on_own_train=1 * (train == seat),
        on_anothers_train=anothers,
        is_double=1 * (near == far),
        held_with_far=min(count_bits(state[hand + far]), 2),
        spares_with_far=count_bits(spares),
        heaviest_spare_with_far=_heaviest(state, far, spares),
        holds_far_double=has(state, hand, far, far),
        far_double_unseen=unseen_with(state, seat, far) >> far & 1,
        unseen_with_far=count_bits(unseen_with(state, seat, far)),
        unseen_with_near=count_bits(unseen_with(state, seat, near)),
        other_trains_it_fits=count_bits(elsewhere & (1 << near | 1 << far)),
        owners_hand_size=min(state[HAND_SIZES + owner], MAX_COUNT) * anothers,
        owner_lacks_far=lacks(state, owner, far) * anothers,
        owner_lacks_near=lacks(state, owner, near) * anothers,
        on_next_players_train=1 * (train == following),
        others_lack_far=lack_far,
        others_shun_far=shun_far,
        others_shun_near=shun_near,
        leader_lacks_far=lacks(state, leader, far),
        leader_shuns_far=shunned(state, leader) >> far & 1,
        leader_shuns_near=shunned(state, leader) >> near & 1,
        next_player_shuns_far=shunned(state, following) >> far & 1,
    )
    write_inputs(state, _MOVE, inputs)


@inlined
def _heaviest(state: Cells, number: int, partners: int) -> int:
    """The most points of any domino that joins the number to one of the mask `partners`.

    It is the one with the highest partner, the blank or the double.
    """
    highest = capped_points(state, number, highest_bit(partners)) * min(partners, 1)
    blank = capped_points(state, number, 0) * (partners & 1)
    return max(highest, blank, capped_points(state, number, number) * (partners >> number & 1))
