"""The entry points that the Oracle and the bots use.

`play_out_moves` is Monte Carlo search by determinization: it samples a deal of the hidden dominoes,
and plays the round on after each move. All the moves meet the same deal and the same random
numbers, so that luck cancels out of their differences.
"""

from mexican_train.kernel.compiling.decorators import inlined_by_numba
from mexican_train.kernel.compiling.library import Library
from mexican_train.kernel.layout.arrays import FloatArray, IntArray
from mexican_train.kernel.layout.codes import (
    DRAW,
    MAX_SEATS,
    NUMBERS,
    OVER,
    STOP,
    WORD_PLAY,
)
from mexican_train.kernel.layout.hidden import GONE, IN_BONEYARD, OWNERS, SLOT_COUNT
from mexican_train.kernel.layout.history import SNAPSHOTS
from mexican_train.kernel.layout.results import RESULT_SIZE
from mexican_train.kernel.layout.state import (
    BONEYARD,
    BONEYARD_SIZE,
    PICKS_GIVEN,
    PLAYERS,
    POLICIES,
    PUBLIC_SIZE,
    PUBLIC_START,
    RESULTS,
    RNG_STATE,
    TURN,
)
from mexican_train.kernel.layout.styles import STYLE_SIZE
from mexican_train.kernel.policies.by_style import style_of
from mexican_train.kernel.policies.chains import ensure_chain
from mexican_train.kernel.policies.choosing import choose, rate_candidates
from mexican_train.kernel.policies.playing_on import advance, play_on, write_results
from mexican_train.kernel.primitives.pointers import (
    Cells,
    cells_of,
    copy_cells,
    copy_position,
    float_cells_of,
)
from mexican_train.kernel.primitives.rng import below, shuffle
from mexican_train.kernel.rules.hands import hand_of
from mexican_train.kernel.rules.movegen import is_chaining
from mexican_train.kernel.sampling import metropolis
from mexican_train.kernel.sampling.likelihood import likelihood_by
from mexican_train.kernel.sampling.rejection import next_deal
from mexican_train.kernel.sampling.slots import deal_hidden, domino_in
from mexican_train.kernel.sampling.trails import repair
from mexican_train.kernel.sampling.walks import BURN_IN_WALKS, WALKS_PER_DEAL

# The walks between one play-out's deal and the next. By judgment it is fewer than WALKS_PER_DEAL,
# since the luck of a play-out outweighs any likeness between two deals.
WALKS_PER_PLAYOUT = 2

library = Library(__name__)


@library.entry_point(
    "i8[:, ::1], i8[::1], i8[::1], f8[::1], UniTuple(i8, 2), i8[::1], i8, i8[:, :, :, ::1]"
)
def play_out_moves(
    positions: IntArray,
    hidden: IntArray,
    history: IntArray,
    model: FloatArray,
    metropolis_steps: tuple[int, int],
    moves: IntArray,
    horizon: int,
    results: IntArray,
) -> None:
    """Plays every move out on the same deals, and fills `results` by deal, move and seat.

    `positions` is four workspaces that hold what the seat sees. `metropolis_steps` is how many
    steps to take before the first deal, and how many between deals. With no steps, deals come from
    the proofs alone. `hidden` is left holding the last deal.
    """
    seen, replay = cells_of(positions[0]), cells_of(positions[1])
    dealt, state = cells_of(positions[2]), cells_of(positions[3])
    slots, events, opponents = cells_of(hidden), cells_of(history), float_cells_of(model)
    burn_in, steps = metropolis_steps
    filled, size = cells_of(results), seen[PLAYERS] * RESULT_SIZE
    next_deal(seen, slots, BURN_IN_WALKS)
    # The Metropolis steps get a stream of random numbers of their own.
    replay[RNG_STATE] = ~seen[RNG_STATE]
    if burn_in:
        metropolis.compute_likelihoods(replay, slots, events, opponents)
    for deal in range(len(results)):
        if burn_in:
            metropolis.run(replay, slots, events, opponents, steps if deal else burn_in)
        else:
            next_deal(seen, slots, WALKS_PER_PLAYOUT)
        _deal(seen, slots, dealt)
        for index in range(len(moves)):
            copy_position(dealt, state)
            play_on(state, moves[index], horizon)
            copy_cells(state, RESULTS, filled, (deal * len(moves) + index) * size, size)


@library.entry_point("i8[::1], i8[::1], i8[::1], i8, i8[:, ::1], i8[::1], f8[::1]")
def weigh_styles(
    position: IntArray,
    hidden: IntArray,
    history: IntArray,
    seat: int,
    styles: IntArray,
    policies: IntArray,
    likelihoods: FloatArray,
) -> None:
    """Fills in how likely the seat's moves were by each style, with the deal in `hidden`."""
    state, rows = cells_of(position), cells_of(styles)
    slots, events = cells_of(hidden), cells_of(history)
    for index in range(len(styles)):
        copy_cells(rows, index * STYLE_SIZE, state, style_of(seat), STYLE_SIZE)
        state[POLICIES + seat] = policies[index]
        likelihoods[index] = likelihood_by(rate_candidates, state, slots, events, seat, 0.0)


@library.entry_point("i8[::1], b1")
def play_by_policy(position: IntArray, to_the_end: bool) -> tuple[int, int, int]:
    """Chooses a move by the seat's policy. If asked, it makes it, and so on to the round's end.

    Returns the last move chosen, and how many of the moves made put a domino down and didn't.
    It has both jobs because each entry point compiles the policies over again.
    """
    state = cells_of(position)
    move = plays = others = 0
    while state[TURN] != OVER:
        move = choose(state)
        if not to_the_end:
            break
        is_play = move < DRAW or move >= WORD_PLAY
        plays, others = plays + is_play, others + (not is_play)
        advance(state, move)
    write_results(state)
    return move, plays, others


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
            advance(state, STOP)
        for number in range(NUMBERS):
            state[hand_of(seat) + number] = -1
        copy_cells(state, PUBLIC_START, snapshots, SNAPSHOTS + time * PUBLIC_SIZE, PUBLIC_SIZE)
        advance(state, moves[time])


@inlined_by_numba
def _deal(seen: Cells, hidden: Cells, dealt: Cells) -> None:
    """Makes a whole position in `dealt`: the hidden hands, a shuffled boneyard, and each chain."""
    copy_position(seen, dealt)
    deal_hidden(dealt, hidden)
    shuffle(dealt, BONEYARD, dealt[BONEYARD_SIZE])
    below(dealt, 1)  # Even with no boneyard, each deal has whims of its own.
    for seat in range(dealt[PLAYERS]):
        ensure_chain(dealt, seat)
    seen[RNG_STATE] = dealt[RNG_STATE]
