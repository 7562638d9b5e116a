"""The entry points that the Oracle and the bots use.

`play_out_moves` is Monte Carlo search by determinization: it samples a deal of the hidden dominoes,
and plays the round to its end after each move. All the moves meet the same deal and the same random
numbers, so that luck cancels out of their differences.
"""

from mexican_train.kernel.compiling.decorators import inlined, inlined_by_numba
from mexican_train.kernel.compiling.library import Library
from mexican_train.kernel.layout.arrays import FloatArray, IntArray
from mexican_train.kernel.layout.codes import (
    AT_RANDOM,
    BY_POLICY,
    DRAW,
    GREEDY,
    MAX_SEATS,
    NUMBERS,
    OVER,
    STOP,
    WENT_OUT,
    WORD_PLAY,
)
from mexican_train.kernel.layout.hidden import GONE, IN_BONEYARD, OWNERS, SLOT_COUNT
from mexican_train.kernel.layout.history import CAREFUL_POLICIES, SNAPSHOTS
from mexican_train.kernel.layout.opponents import (
    HABIT_CHANCES,
    HABIT_COUNT,
    HEAVIEST_FIRST,
    WITH_CARE,
)
from mexican_train.kernel.layout.state import (
    BONEYARD,
    BONEYARD_SIZE,
    HAND_SIZES,
    PICKS_GIVEN,
    PLAYERS,
    POLICIES,
    PUBLIC_SIZE,
    PUBLIC_START,
    RNG_STATE,
    TURN,
)
from mexican_train.kernel.policies.chains import ensure_chain, update_chains
from mexican_train.kernel.policies.choosing import choose, finish_round, make_any_move
from mexican_train.kernel.primitives.pointers import (
    Cells,
    FloatCells,
    cells_of,
    copy_cells,
    copy_position,
    float_cells_of,
)
from mexican_train.kernel.primitives.rng import fraction, shuffle
from mexican_train.kernel.rules.hands import hand_of, points_in_hand
from mexican_train.kernel.rules.movegen import is_chaining
from mexican_train.kernel.sampling import metropolis
from mexican_train.kernel.sampling.rejection import next_deal
from mexican_train.kernel.sampling.slots import deal_hidden, domino_in
from mexican_train.kernel.sampling.trails import repair
from mexican_train.kernel.sampling.walks import BURN_IN_WALKS, WALKS_PER_DEAL

# The walks between one play-out's deal and the next. By judgment it is fewer than WALKS_PER_DEAL,
# since the luck of a play-out outweighs any likeness between two deals.
WALKS_PER_PLAYOUT = 2

library = Library(__name__)


@library.entry_point(
    "i8[:, ::1], i8[::1], i8[::1], f8[::1], UniTuple(i8, 2), i8[::1], i8[:, :, ::1]"
)
def play_out_moves(
    positions: IntArray,
    hidden: IntArray,
    history: IntArray,
    model: FloatArray,
    metropolis_steps: tuple[int, int],
    moves: IntArray,
    scores: IntArray,
) -> None:
    """Plays every move out on the same deals, and fills `scores` by deal, move and seat.

    `positions` is four workspaces that hold what the seat sees. `metropolis_steps` is how many
    steps to take before the first deal, and how many between deals. With no steps, deals come from
    the proofs alone.
    """
    seen, replay = cells_of(positions[0]), cells_of(positions[1])
    dealt, state = cells_of(positions[2]), cells_of(positions[3])
    slots, events, opponents = cells_of(hidden), cells_of(history), float_cells_of(model)
    burn_in, steps = metropolis_steps
    next_deal(seen, slots, BURN_IN_WALKS)
    # The Metropolis steps get a stream of random numbers of their own.
    replay[RNG_STATE] = ~seen[RNG_STATE]
    if burn_in:
        metropolis.compute_likelihoods(replay, slots, events, opponents)
        metropolis.run(replay, slots, events, opponents, burn_in)
        # The history's notes may be of a rejected proposal, so the current deal is replayed.
        metropolis.compute_likelihoods(replay, slots, events, opponents)
    for deal in range(scores.shape[0]):
        if burn_in:
            metropolis.run(replay, slots, events, opponents, steps)
        else:
            next_deal(seen, slots, WALKS_PER_PLAYOUT)
        _deal(seen, slots, events, opponents, dealt)
        for index in range(moves.shape[0]):
            copy_position(dealt, state)
            finish_round(state, choose(state) if moves[index] == BY_POLICY else moves[index])
            for seat in range(state[PLAYERS]):
                scores[deal, index, seat] = _score(state, seat)


@library.entry_point("i8[::1], i8[::1]")
def play_one_round(position: IntArray, scores: IntArray) -> tuple[int, int]:
    """Plays a round whose every domino is known, and fills `scores` by seat.

    Returns how many moves put a domino down, and how many didn't.
    """
    state = cells_of(position)
    plays = others = 0
    while state[TURN] != OVER:
        move = choose(state)
        is_play = move < DRAW or move >= WORD_PLAY
        plays, others = plays + is_play, others + (not is_play)
        update_chains(state, move)
        make_any_move(state, move)
    for seat in range(state[PLAYERS]):
        scores[seat] = _score(state, seat)
    return plays, others


@library.entry_point("i8[::1], i8[::1], i8, i8[:, :, ::1]")
def count_holders(position: IntArray, hidden: IntArray, deals: int, counts: IntArray) -> None:
    """Counts, for each domino's code and each seat, the deals in which that seat holds one.

    The counts go in `counts[0]`. `counts[1]` notes the last deal that was counted in each, so that
    two copies of a word in one hand count once.
    """
    seen, slots = cells_of(position), cells_of(hidden)
    tally, counted_in = cells_of(counts[0]), cells_of(counts[1])
    next_deal(seen, slots, BURN_IN_WALKS)
    for deal in range(1, deals + 1):
        next_deal(seen, slots, WALKS_PER_DEAL)
        for slot in range(slots[SLOT_COUNT]):
            tile, owner = domino_in(slots, slot), slots[OWNERS + slot]
            if tile != GONE and owner != IN_BONEYARD:
                tally[tile * MAX_SEATS + owner] += counted_in[tile * MAX_SEATS + owner] != deal
                counted_in[tile * MAX_SEATS + owner] = deal


@library.entry_point("i8[::1], i8[::1]")
def find_a_deal(position: IntArray, hidden: IntArray) -> bool:
    """For a game with words, makes the slots agree with the proofs, if that can be done."""
    return repair(cells_of(position), cells_of(hidden))


@library.entry_point("(i8[::1],)")
def choose_move(position: IntArray) -> int:
    """The move that the seat's policy makes. Its candidates are left in MOVES and RATINGS."""
    return choose(cells_of(position))


@library.entry_point("i8[::1], i8[::1], i8[::1], i8[::1]")
def write_snapshots(start: IntArray, seats: IntArray, moves: IntArray, history: IntArray) -> None:
    """Replays the moves from the round's start, and copies what is public before each of them."""
    state, snapshots = cells_of(start), cells_of(history)
    state[PICKS_GIVEN] = 1
    for time in range(len(moves)):
        seat = seats[time]
        # The mover is given every domino, so that any move is possible. A chain opening then never
        # runs out by itself, and has to be stopped when another seat moves.
        if state[TURN] != seat and is_chaining(state):
            make_any_move(state, STOP)
        for number in range(NUMBERS):
            state[hand_of(seat) + number] = -1
        copy_cells(state, PUBLIC_START, snapshots, SNAPSHOTS + time * PUBLIC_SIZE, PUBLIC_SIZE)
        make_any_move(state, moves[time])


@inlined
def _score(state: Cells, seat: int) -> int:
    return points_in_hand(state, seat) if state[HAND_SIZES + seat] else WENT_OUT


@inlined_by_numba
def _deal(seen: Cells, hidden: Cells, history: Cells, model: FloatCells, dealt: Cells) -> None:
    """Makes a whole position in `dealt`: the hidden hands, a shuffled boneyard, and each policy."""
    copy_position(seen, dealt)
    deal_hidden(dealt, hidden)
    shuffle(dealt, BONEYARD, dealt[BONEYARD_SIZE])
    for seat in range(dealt[PLAYERS]):
        habits = HABIT_CHANCES + seat * HABIT_COUNT
        roll = fraction(dealt) - model[habits + WITH_CARE]
        careless = GREEDY if roll < model[habits + HEAVIEST_FIRST] else AT_RANDOM
        dealt[POLICIES + seat] = history[CAREFUL_POLICIES + seat] if roll < 0 else careless
        ensure_chain(dealt, seat)
    seen[RNG_STATE] = dealt[RNG_STATE]
