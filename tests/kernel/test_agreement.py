"""The rules are written twice. These tests keep the two in step."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mexican_train.kernel import api
from mexican_train.kernel.layout import codes, state
from mexican_train.kernel.layout.arrays import write
from mexican_train.kernel.layout.coding import code_move, code_position, code_tile
from mexican_train.kernel.layout.results import UNIT
from mexican_train.kernel.layout.weights import known_styles
from mexican_train.kernel.layout.workspaces import workspaces_for
from mexican_train.oracle.outcomes import round_scores
from mexican_train.oracle.speed import random_round_speed
from mexican_train.rules.deal import shuffled_deal
from mexican_train.rules.options import HAND_SIZES, Rules, read_rules
from mexican_train.rules.referee import Round
from tests.mixes import random_rules

POLICIES = codes.CAREFUL, codes.BY_STYLE, codes.PLANNER


def position_of(referee):
    return code_position(referee.public, dict(enumerate(referee.hands)), list(referee.boneyard))


def scores_in(position, referee):
    over, seats = position[state.TURN] == codes.OVER, range(referee.public.players)
    out = [over and not position[state.HAND_SIZES + seat] for seat in seats]
    results = [(api.score(position, seat), out[seat]) for seat in seats]
    return round_scores(np.array(results) * UNIT, referee.public.rules).tolist()


def step_together(rules, players, rng):
    index = rng.randrange(rules.round_count)
    earlier = rng.sample(rules.stations, index)
    referee = Round(rules, earlier, shuffled_deal(rules, players, index, rng))
    position = position_of(referee)
    position[state.PICKS_GIVEN] = 1
    count = api.step(position, -1)
    while legal := referee.legal_moves():
        listed = position[state.MOVES : state.MOVES + count]
        assert sorted(listed) == sorted(code_move(move, players) for move in legal)
        workspace = workspaces_for(position_of(referee))[0]
        workspace[state.POLICIES : state.POLICIES + players] = rng.choice(POLICIES)
        style = [*rng.choice(known_styles().rows)] * players
        write(workspace, state.STYLES, style)
        before = workspace[state.PUBLIC_START : state.CHAIN_SETS].copy()
        assert api.choose_move(workspace) in listed
        # The planner tries each move on the position itself, and must take it all back.
        assert (workspace[state.PUBLIC_START : state.CHAIN_SETS] == before).all()
        move = referee.with_random_picks(rng.choice(legal), rng)
        referee.play(move)
        write(position, state.PICKS, [code_tile(tile) for tile in getattr(move, "taking", ())])
        count = api.step(position, code_move(move, players))
        assert scores_in(position, referee) == referee.scores()
        # A position coded afresh, as the Oracle's are, is the one that the kernel has reached.
        if not referee.finished:
            assert (position[: state.CHAIN_SETS] == position_of(referee)[: state.CHAIN_SETS]).all()
    assert count == 0


@pytest.mark.parametrize("players", range(2, 9))
@settings(max_examples=25)
@given(data=st.data())
def test_the_referee_and_the_kernel_agree_at_every_step_of_classic(players, data):
    top = data.draw(st.sampled_from(list(HAND_SIZES)))
    largest = len(Rules(set=top).dominoes) // players
    rules = Rules(set=top, hand_size=data.draw(st.none() | st.integers(2, largest)))
    step_together(rules, players, random.Random(data.draw(st.integers(0, 2**32))))


@pytest.mark.parametrize("players", range(2, 9))
def test_they_agree_under_random_mixes_of_options(players):
    for seed in range(80):
        rng = random.Random(f"{players} {seed}")
        # Small sets reach the corners soonest.
        fixed = {"set": rng.choice([6, 6, 9])} if seed % 8 else {}
        step_together(read_rules(random_rules(rng, players, **fixed)), players, rng)


def test_random_rounds_are_as_long_as_the_c_baselines():
    # benchmarks/baselines/playout_baseline.c plays 74.12 over a million rounds.
    assert random_round_speed(50_000)[1] == pytest.approx(74.12, abs=0.25)
