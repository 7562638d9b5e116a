"""Reading hands from the moves that were chosen, and learning how each player chooses."""

import random
from collections import Counter
from itertools import combinations, islice

import numpy as np
import pytest

from mexican_train import Game
from mexican_train.bots.players import built_in_bot
from mexican_train.kernel.layout import codes, history, state
from mexican_train.kernel.layout.coding import code_position
from mexican_train.kernel.layout.state import PUBLIC_SIZE
from mexican_train.kernel.layout.styles import BURDEN, PACE, TRAITS, Traits
from mexican_train.oracle.dealer import Dealer
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.habits import learn_habits
from mexican_train.oracle.history import replayed
from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.search import Search
from mexican_train.oracle.styles import CAREFUL_PACE, CARELESS_PACE, strangers_style
from tests.mixes import random_rules
from tests.oracle.players import points_dealt, style_with
from tests.support import NAMES, game_of, random_turns

SLIPS = 1 / 8
LIKES_HEAVY = style_with(SLIPS, points=1)


def points_left_with_seat_1(game, style, reading=True):
    """Seat 0 goes out at once, so seat 1's score is the hand that it was dealt."""
    evidence = read_evidence(game.view())
    deals = Dealer(evidence, seed=1)
    deals.assume({1: style}, reading=reading)
    scores = points_dealt(deals, evidence.legal[0], 2, 1000, 12)
    return {points: n / len(scores) for points, n in Counter(scores[:, 1].tolist()).items()}


def test_hands_come_up_as_often_as_they_would_explain_the_move():
    game = game_of("6-6 6-1 1-0", "6-2 3-3 4-4", moves="0 plays 6-1 on 0, 1 plays 6-2 on 1")
    unseen = read_evidence(game.view()).unseen
    exact = Counter()
    for hand in combinations(unseen, 2):
        fitting = [tile.pips for tile in hand if 6 in tile]
        moves = 2 * (1 + len(fitting))  # on its own train, or on the Mexican Train
        odds = 2**8 / (2 * sum(2**pips for pips in [8, *fitting]))
        likelihood = (1 - SLIPS) * odds + SLIPS / moves
        exact[sum(tile.pips or 50 for tile in hand)] += likelihood
    expected = {points: weight / exact.total() for points, weight in exact.items()}
    read = points_left_with_seat_1(game, LIKES_HEAVY)
    assert read == pytest.approx(expected, abs=0.01)
    assert points_left_with_seat_1(game, LIKES_HEAVY, reading=False) != pytest.approx(
        read, abs=0.01
    )


def test_reading_never_deals_what_the_proofs_rule_out():
    moves = "0 plays 6-1 on 0, 1 draws, 1 plays 6-2 on 1"
    game = game_of("6-6 6-1 1-0", "3-3 4-4 5-5", boneyard="6-2", moves=moves)
    allowed = [tile for tile in read_evidence(game.view()).unseen if 6 not in tile]
    possible = {sum(tile.pips or 50 for tile in hand) for hand in combinations(allowed, 3)}
    assert set(points_left_with_seat_1(game, strangers_style())) <= possible


def played_by(bots, rounds, seed, **rules):
    """The view of seat 0's first turn after so many rounds."""
    game, rng = Game(NAMES[: len(bots)], rules, seed=seed), random.Random(seed)
    while len(game.scores) < rounds or game.to_move != 0:
        if game.to_move is None:
            game.deal()
            continue
        move, *others = game.legal_moves
        game.play(built_in_bot(bots[game.to_move])(game.view(), rng) if others else move)
    return game.view()


@pytest.mark.parametrize("preset", ["classic", "deluxe", "traditional"])
def test_it_learns_who_is_careful_who_is_greedy_and_who_plays_at_random(preset):
    view = played_by(["greedy", "careful", "greedy", "random"], 5, seed=2, preset=preset)
    habits = learn_habits(view, read_evidence(view))
    careful, greedy, at_random = (Traits(*habits[seat][:TRAITS]) for seat in (1, 2, 3))
    assert careful.sheds_a_spare > 10 * max(greedy.sheds_a_spare, at_random.sheds_a_spare, 1)
    assert greedy.points > 10 * max(at_random.points, 1)
    assert habits[1][BURDEN] < habits[2][BURDEN] < habits[3][BURDEN]


def test_one_round_is_usually_enough_to_tell_a_careless_player():
    views = [played_by(["greedy", "careful", "greedy", "random"], 1, seed) for seed in range(12)]
    learned = [learn_habits(view, read_evidence(view)) for view in views]
    careful, greedy, at_random = (
        sum(each[s][PACE] > CARELESS_PACE for each in learned) for s in (1, 2, 3)
    )
    assert careful >= 11
    assert max(greedy, at_random) <= 5


@pytest.mark.parametrize(("other", "is_read"), [("random", False), ("careful", True)])
def test_hands_are_read_only_while_somebody_seems_careful(other, is_read):
    view = played_by(["greedy", "greedy", other], 3, seed=1)
    searches = [Search(view, 1, reading=reading) for reading in (True, False)]
    for search in searches:
        search.play([20])
    assert any(" plays " in move for move in view["moves"])
    assert (searches[0].ranking() != searches[1].ranking()) == is_read


def test_it_tells_a_planner_from_a_merely_careful_player():
    view = played_by(["greedy", "careful", "planner"], 4, seed=1)
    habits = learn_habits(view, read_evidence(view))
    assert habits[1][PACE] <= CAREFUL_PACE + 1 < habits[2][PACE]


def test_careful_players_are_expected_to_hold_chains_and_so_to_be_left_with_less():
    bot, gains = built_in_bot("careful"), []
    for seed in range(10):
        game = Game(NAMES[:4], seed=seed)
        for _ in range(30):
            game.play(bot(game.view(), None))
        searches = [Search(game.view(), 1, reading=reading) for reading in (True, False)]
        for search in searches:
            search.play([100] * 4)
        read, unread = (search.tally.means(Measure.MARGIN).max() for search in searches)
        gains.append(unread - read)
    assert np.mean(gains) > 2


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_kernel_replays_what_was_public_under_any_rules(players):
    for seed in range(12):
        rules = random_rules(random.Random(f"{players} {seed}"), players, set=9)
        snapshots = []
        for game in islice(random_turns(players, rules, seed), 60):
            evidence = read_evidence(game.view())
            if len(evidence.public.moves) < len(snapshots):
                break
            snapshots.append(code_position(evidence.public, {})[state.PUBLIC_START :][:PUBLIC_SIZE])
            last = evidence
        noted = replayed(last).snapshots[history.SNAPSHOTS :].reshape(-1, PUBLIC_SIZE)
        before_signs = state.SIGNS - state.PUBLIC_START
        assert np.array_equal(noted[:, :before_signs], np.array(snapshots)[:-1, :before_signs])


def test_the_signs_are_what_a_player_drew_for_and_what_they_passed_over():
    moves = "0 plays 6-1 on mexican, 1 draws, 1 passes, 0 plays 6-2 on 0, 1 draws, 1 passes"
    game = game_of("6-6 6-1 6-2 3-3", "4-4 5-4 3-2 2-2", boneyard="0-0 5-5", moves=moves)
    signs = replayed(read_evidence(game.view())).position[state.SIGNS :][:2].tolist()
    ones_and_sixes, run_of_one = 1 << 1 | 1 << 6, 1 << 2 * codes.NUMBERS
    assert signs[0] == ones_and_sixes << codes.NUMBERS | run_of_one
    assert signs[1] == ones_and_sixes << codes.NUMBERS | ones_and_sixes


def test_what_was_learned_of_earlier_games_changes_no_answer():
    view = played_by(["planner"] * 3, 2, seed=3)
    answers = []
    for other in range(2):
        search = Search(view, seed=1)
        search.play([100, 100])
        answers.append(search.advice().moves)
        Search(played_by(["planner"] * 2, 1, seed=other, double_blank=7), seed=1).play([50])
    assert answers[0] == answers[1]
