"""Reading hands from the moves that were chosen, and learning how each player chooses."""

import random
from collections import Counter
from itertools import combinations, islice

import numpy as np
import pytest

from mexican_train import Game
from mexican_train.bots.players import built_in_bot
from mexican_train.kernel.layout import codes, history, state
from mexican_train.kernel.layout.coding import code_move, code_position
from mexican_train.kernel.layout.state import PUBLIC_SIZE
from mexican_train.oracle import dealer
from mexican_train.oracle.constraints import Constraints
from mexican_train.oracle.dealer import Dealer, Habits
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.habits import learn_habits
from mexican_train.oracle.history import code_history
from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.search import Search
from tests.mixes import random_rules
from tests.support import NAMES, game_of, random_turns

GREEDY = Habits(shares=(0, 1, 0), chances=(0, 1, 0))


def points_left_with_seat_1(game, habits, reading=True):
    """Seat 0 goes out at once, so seat 1's score is the hand that it was dealt."""
    evidence = read_evidence(game.view())
    deals = Dealer(evidence, seed=1)
    deals.assume({1: habits}, reading=reading)
    going_out = np.array([code_move(evidence.legal[0], 2)])
    scores = np.concatenate([deals.play_out(going_out, 1000, n) for n in range(12)])
    return {points: n / len(scores) for points, n in Counter(scores[:, 0, 1].tolist()).items()}


def test_hands_come_up_as_often_as_they_would_explain_the_move():
    game = game_of("6-6 6-1 1-0", "6-2 3-3 4-4", moves="0 plays 6-1 on 0, 1 plays 6-2 on 1")
    unseen = read_evidence(game.view()).unseen
    exact = Counter()
    for hand in combinations(unseen, 2):
        fitting = [tile.pips for tile in hand if 6 in tile]
        moves = 2 * (1 + len(fitting))  # on its own train, or on the Mexican Train
        heaviest = all(pips < 8 for pips in fitting) / 2
        likelihood = (1 - dealer.MIN_RANDOM_SHARE) * heaviest + dealer.MIN_RANDOM_SHARE / moves
        exact[sum(tile.pips or 50 for tile in hand)] += likelihood
    expected = {points: weight / exact.total() for points, weight in exact.items()}
    read = points_left_with_seat_1(game, GREEDY)
    assert read == pytest.approx(expected, abs=0.01)
    assert points_left_with_seat_1(game, GREEDY, reading=False) != pytest.approx(read, abs=0.01)


def test_reading_never_deals_what_the_proofs_rule_out():
    moves = "0 plays 6-1 on 0, 1 draws, 1 plays 6-2 on 1"
    game = game_of("6-6 6-1 1-0", "3-3 4-4 5-5", boneyard="6-2", moves=moves)
    allowed = [tile for tile in read_evidence(game.view()).unseen if 6 not in tile]
    possible = {sum(tile.pips or 50 for tile in hand) for hand in combinations(allowed, 3)}
    assert set(points_left_with_seat_1(game, Habits())) <= possible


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
    shares = np.array([habits[seat].shares for seat in (1, 2, 3)])
    assert shares.argmax(axis=0).tolist() == [0, 1, 2]
    assert shares.diagonal().min() > 0.4


def test_one_round_is_usually_enough_to_tell_a_careless_player():
    views = [played_by(["greedy", "careful", "greedy", "random"], 1, seed) for seed in range(12)]
    learned = [learn_habits(view, read_evidence(view)) for view in views]
    careful, greedy, at_random = (sum(each[s].seems_careful for each in learned) for s in (1, 2, 3))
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
    assert (habits[1].careful_policy, habits[2].careful_policy) == (codes.CAREFUL, codes.PLANNER)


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
        annotated = code_history(last, Constraints(last))[history.SNAPSHOTS :][
            : (len(snapshots) - 1) * PUBLIC_SIZE
        ]
        assert annotated.tolist() == [
            cell for snapshot in snapshots[:-1] for cell in snapshot.tolist()
        ]


def test_what_was_learned_of_earlier_games_changes_no_answer():
    view = played_by(["planner"] * 3, 2, seed=3)
    answers = []
    for other in range(2):
        search = Search(view, seed=1)
        search.play([100, 100])
        answers.append(search.advice().moves)
        Search(played_by(["planner"] * 2, 1, seed=other, double_blank=7), seed=1).play([50])
    assert answers[0] == answers[1]
