"""What the Oracle and the bots ask of the kernel."""

import numpy as np
from numpy.typing import NDArray

from mexican_train.kernel.access import is_chaining
from mexican_train.kernel.chains import plan_if_needed
from mexican_train.kernel.chance import fraction, shuffle
from mexican_train.kernel.compiling import compiled, spliced
from mexican_train.kernel.hands import hand_of, points_in_hand
from mexican_train.kernel.hidden import GONE, IN_BONEYARD, OWNERS, SLOTS, deal_hidden, resident
from mexican_train.kernel.library import Library
from mexican_train.kernel.likelihood import HABIT_COUNT, HEAVIEST, STYLES_OF, WITH_CARE
from mexican_train.kernel.machine import Array, Cells, Reals, cells_of, reals_of
from mexican_train.kernel.policies import choose, finish_round, make_any_move
from mexican_train.kernel.positions import PUBLIC_SIZE, copy_cells, copy_position
from mexican_train.kernel.reading import wander, weigh_hands
from mexican_train.kernel.sampler import WALKS_PER_DEAL, WALKS_TO_FORGET, stir
from mexican_train.kernel.sieve import passes_sieve
from mexican_train.kernel.state import (
    AT_RANDOM,
    BONEYARD,
    BONEYARD_SIZE,
    GREEDY,
    HAND_SIZES,
    NUMBERS,
    OPTIONS,
    PICKS_GIVEN,
    PLAYERS,
    RANDOM,
    SEATS,
    STOP,
    STYLES,
    TURN,
    WORD_DOMINOES,
)
from mexican_train.kernel.story import MANNERS, SCENES
from mexican_train.kernel.trails import repair, stir_trails

# After this many in a row, a deal is taken as it is, so that a search can never stall.
MOST_THROWN_BACK = 200
WALKS_PER_PLAYOUT = 2
WENT_OUT = -1  # in place of a score
AS_THEY_LIKE = -1  # in place of a move: whoever is to move chooses it

library = Library(__name__)


@library.entry_point(
    "i8[:, ::1], i8[::1], i8[::1], f8[::1], UniTuple(i8, 2), i8[::1], i8[:, :, ::1]"
)
def play_out_moves(
    positions: Array,
    hidden: Array,
    story: Array,
    odds: NDArray[np.float64],
    effort: tuple[int, int],
    moves: Array,
    scores: Array,
) -> None:
    """Plays every move out on the same deals. `scores` is by deal, then by move, then by seat.

    `positions` is four workspaces that hold what the seat sees. `effort` is the steps of reading
    to take before the first deal and between deals. With none, deals come from the proofs alone.
    """
    seen, past = cells_of(positions[0]), cells_of(positions[1])
    dealt, state = cells_of(positions[2]), cells_of(positions[3])
    slots, events, chances = cells_of(hidden), cells_of(story), reals_of(odds)
    warming, steps = effort
    _stir(seen, slots, WALKS_TO_FORGET)
    past[RANDOM] = ~seen[RANDOM]
    if warming:
        weigh_hands(past, slots, events, chances)
        wander(past, slots, events, chances, warming)
        weigh_hands(past, slots, events, chances)  # for the notes that it leaves in the story
    for deal in range(scores.shape[0]):
        if warming:
            wander(past, slots, events, chances, steps)
        else:
            _stir(seen, slots, WALKS_PER_PLAYOUT)
        _deal(seen, slots, events, chances, dealt)
        for index in range(moves.shape[0]):
            copy_position(dealt, state)
            finish_round(state, choose(state) if moves[index] == AS_THEY_LIKE else moves[index])
            for seat in range(state[PLAYERS]):
                held = state[HAND_SIZES + seat]
                scores[deal, index, seat] = points_in_hand(state, seat) if held else WENT_OUT


@library.entry_point("i8[::1], i8[::1], i8, i8[:, :, ::1]")
def count_holders(position: Array, hidden: Array, deals: int, counts: Array) -> None:
    """Adds up, by a domino's code and then by seat, the deals in which that seat held one.

    `counts` has a second layer, where the last deal to be counted is noted.
    """
    seen, slots = cells_of(position), cells_of(hidden)
    tally, counted_in = cells_of(counts[0]), cells_of(counts[1])
    _stir(seen, slots, WALKS_TO_FORGET)
    for deal in range(1, deals + 1):
        _stir(seen, slots, WALKS_PER_DEAL)
        for slot in range(slots[SLOTS]):
            tile, owner = resident(slots, slot), slots[OWNERS + slot]
            if tile != GONE and owner != IN_BONEYARD:
                tally[tile * SEATS + owner] += counted_in[tile * SEATS + owner] != deal
                counted_in[tile * SEATS + owner] = deal


@library.entry_point("i8[::1], i8[::1]")
def find_a_deal(position: Array, hidden: Array) -> bool:
    """For a game with words, makes the slots agree with the proofs, if that can be done."""
    return repair(cells_of(position), cells_of(hidden))


@library.entry_point("(i8[::1],)")
def choose_in_style(position: Array) -> int:
    return choose(cells_of(position))


@library.entry_point("i8[::1], i8[::1], i8[::1], i8[::1]")
def write_scenes(start: Array, seats: Array, moves: Array, story: Array) -> None:
    """Replays the public side of the moves, from the position in which the round began."""
    state, scenes = cells_of(start), cells_of(story)
    state[PICKS_GIVEN] = 1
    for time in range(len(moves)):
        seat = seats[time]
        # A full hand never ends a chain opening by itself, so that is left to the next mover.
        if state[TURN] != seat and is_chaining(state):
            make_any_move(state, STOP)
        for number in range(NUMBERS):
            state[hand_of(seat) + number] = -1
        copy_cells(state, PLAYERS, scenes, SCENES + time * PUBLIC_SIZE, PUBLIC_SIZE)
        make_any_move(state, moves[time])


@compiled
def _stir(state: Cells, hidden: Cells, walks: int) -> None:
    for _ in range(MOST_THROWN_BACK):
        if state[OPTIONS] & WORD_DOMINOES:
            stir_trails(state, hidden, walks)
        else:
            stir(state, hidden, walks)
        if passes_sieve(state, hidden):
            return
        walks = WALKS_PER_DEAL


@spliced
def _deal(seen: Cells, hidden: Cells, story: Cells, odds: Reals, dealt: Cells) -> None:
    copy_position(seen, dealt)
    deal_hidden(dealt, hidden)
    shuffle(dealt, BONEYARD, dealt[BONEYARD_SIZE])
    for seat in range(dealt[PLAYERS]):
        styles = STYLES_OF + seat * HABIT_COUNT
        luck = fraction(dealt) - odds[styles + WITH_CARE]
        careless = GREEDY if luck < odds[styles + HEAVIEST] else AT_RANDOM
        dealt[STYLES + seat] = story[MANNERS + seat] if luck < 0 else careless
        plan_if_needed(dealt, seat)
    seen[RANDOM] = dealt[RANDOM]
