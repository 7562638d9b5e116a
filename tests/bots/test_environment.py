import random
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from mexican_train import BadInputError, IllegalMoveError, pettingzoo_env
from mexican_train.rules.options import PRESETS
from tests.mixes import random_rules


def turns(env, seed):
    """Yields each agent that is to move, and then moves for it at random."""
    rng = random.Random(seed)
    env.reset(seed=seed)
    for agent in env.agent_iter():
        if env.terminations[agent]:
            return
        yield agent
        env.step(rng.choice(list(env.legal_actions().values())))


# It warns of any observation that holds an action mask, unless the game is one of its own.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_passes_pettingzoos_own_tests(preset):
    api_test(pettingzoo_env(4, {"preset": preset, "rounds": 2}, render_mode="ansi"), 1000)
    seed_test(lambda: pettingzoo_env(3, {"preset": preset, "rounds": 2}), 200)


@pytest.mark.parametrize("players", [2, 8])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_mask_has_one_action_for_each_legal_move_and_no_other(preset, players):
    env = pettingzoo_env(players, {"preset": preset, "rounds": 3})
    for agent in turns(env, seed=players):
        seen = env.observe(agent)
        assert list(env.legal_actions()) == env.view(agent)["legal"]
        assert set(np.flatnonzero(seen["action_mask"])) == set(env.legal_actions().values())
        assert env.observation_space(agent).contains(seen)


@pytest.mark.parametrize("seed", range(6))
def test_observations_stay_inside_their_space_under_any_mix_however_low_a_total_goes(seed):
    rules = random_rules(random.Random(seed), 2, set=6, out_bonus=100, top_station="set", target=0)
    env, lowest = pettingzoo_env(2, rules), 0
    for agent in turns(env, seed):
        assert env.observation_space(agent).contains(env.observe(agent))
        lowest = min(lowest, *env.view(agent)["totals"])
    assert lowest < 0


@pytest.mark.parametrize("options", [{}, {"out_bonus": 25, "target": 30}], ids=str)
def test_rewards_add_up_to_minus_the_totals(options):
    env = pettingzoo_env(3, {"set": 6, **options})
    env.reset(seed=1)
    earned = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        _, reward, terminated, _, _ = env.last()
        earned[agent] += reward
        env.step(None if terminated else min(env.legal_actions().values()))
    assert [-reward for reward in earned.values()] == env.view("player_0")["totals"] != [0, 0, 0]


def test_an_observation_is_the_same_however_the_hidden_dominoes_lie():
    env = pettingzoo_env(3, {"preset": "deluxe", "rounds": 1})
    swaps = 0
    for agent in turns(env, seed=2):
        played = env._game.rounds[-1]
        seat = env.possible_agents.index(agent)
        watcher, third = env.possible_agents[seat - 1], env.possible_agents[seat - 2]
        before = [env.observe(name) for name in (agent, watcher, third)]
        assert not before[1]["action_mask"].any()
        hand, boneyard = played.hands[seat - 2], played.boneyard
        if boneyard and hand[0] != boneyard[0]:
            hand[0], boneyard[0] = boneyard[0], hand[0]
            after = [env.observe(name) for name in (agent, watcher, third)]
            pairs = zip(before, after, strict=True)
            same = [np.array_equal(old["observation"], new["observation"]) for old, new in pairs]
            assert same == [True, True, False]
            swaps += 1
    assert swaps > 10


@pytest.mark.parametrize("action", [2, -1, 10**9, None, "draw", 1.5])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    env = pettingzoo_env()
    env.reset(seed=1)
    before = env.view(env.agent_selection)
    with pytest.raises(IllegalMoveError, match="action mask"):
        env.step(action)
    assert env.view(env.agent_selection) == before


@pytest.mark.parametrize("players", [1, 9, "4"])
def test_a_table_that_cannot_be_is_refused(players):
    with pytest.raises(BadInputError, match="players"):
        pettingzoo_env(players)


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "mexican_train.bots.environment", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ModuleNotFoundError, match=r"Install mexican-train\[pettingzoo\]"):
        pettingzoo_env()
