"""The rules are written twice. These tests keep the two in step."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mexican_train.kernel import self_play, state
from mexican_train.kernel.coding import code_move, code_position
from mexican_train.oracle.speed import random_round_speed
from mexican_train.rules.deal import shuffled_deal
from mexican_train.rules.options import HAND_SIZES, Rules
from mexican_train.rules.referee import Round


def position_of(referee):
    return code_position(referee.public, dict(enumerate(referee.hands)), list(referee.boneyard))


@pytest.mark.parametrize("players", range(2, 9))
@settings(max_examples=60)
@given(data=st.data())
def test_the_referee_and_the_kernel_agree_at_every_step(players, data):
    top = data.draw(st.sampled_from(list(HAND_SIZES)))
    largest = len(Rules(set=top).dominoes) // players
    rules = Rules(set=top, hand_size=data.draw(st.none() | st.integers(2, largest)))
    chance = random.Random(data.draw(st.integers(0, 2**32)))
    referee = Round(rules, chance.randrange(top + 1), shuffled_deal(rules, players, chance))
    position = position_of(referee)
    count = self_play.step(position, -1)
    while legal := referee.legal_moves():
        listed = position[state.MOVES : state.MOVES + count]
        assert sorted(listed) == sorted(code_move(move, players) for move in legal)
        move = chance.choice(legal)
        referee.play(move)
        count = self_play.step(position, code_move(move, players))
        assert [self_play.score(position, seat) for seat in range(players)] == referee.scores()
        # A position coded afresh, as the Oracle's are, is the one that the kernel has reached.
        assert (position[: state.KEPT] == position_of(referee)[: state.KEPT]).all()
    assert count == 0


def test_random_rounds_are_as_long_as_the_c_baselines():
    # benchmarks/baselines/playout_baseline.c plays 74.12 over a million rounds.
    assert random_round_speed(50_000)[1] == pytest.approx(74.12, abs=0.25)
