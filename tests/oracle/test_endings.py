import copy
import random
from collections import Counter
from itertools import islice

import pytest

from mexican_train import Game, IllegalMoveError
from mexican_train.oracle.budget import Budget
from mexican_train.oracle.endings import Outcome, solve_ending
from mexican_train.oracle.every_deal import every_deal
from mexican_train.oracle.evidence import read_evidence
from mexican_train.rules.dominoes import sorted_tiles
from mexican_train.rules.options import CHOICES
from tests.mixes import random_rules
from tests.oracle import brute_force
from tests.oracle.enumeration import count_unseen, exact_deals
from tests.support import game_of, random_turns


def small_endings(players, rounds, most, **fixed):
    """Games with `most` dominoes or fewer left to play, under random rules."""
    rng = random.Random(players)
    for seed in rounds:
        words = fixed.get("word_dominoes", rng.random() < 0.4)
        hand_size = (27 + 14 * words - rng.randint(0, 4)) // players
        mix = {"set": 6, "word_dominoes": words, "hand_size": hand_size, **fixed}
        for game in random_turns(players, random_rules(rng, players, **mix), seed):
            public = brute_force.referee_of(game).public
            if sum(public.hand_sizes) + public.boneyard_size <= most:
                yield game


def solved(game, care=0):
    evidence = read_evidence(game.view())
    return solve_ending(evidence, dict.fromkeys(evidence.others, care))


def assert_same(found, expected):
    assert list(found) == list(expected)
    for move, outcomes in found.items():
        chances = {(each.points, each.went_out): each.chance for each in outcomes}
        assert len(chances) == len(outcomes)
        assert chances == pytest.approx(dict(expected[move]), rel=1e-9, abs=0)
        assert len(outcomes) > 1 or outcomes[0].chance == 1


def compare_with_brute_force(games):
    """Counts the kinds of ending that were compared."""
    checked = Counter()
    for game in games:
        view = game.view()
        if "".join(view["moves"]).count("?") <= 1 and (found := solved(game)):
            assert_same(found, brute_force.endings(game))
            checked[view["phase"]] += 1
            checked["with a draw"] += view["boneyard"] > 0
            checked["forced"] += any(len(outcomes) == 1 for outcomes in found.values())
            checked["unsure"] += any(len(outcomes) > 2 for outcomes in found.values())
    return checked


@pytest.mark.parametrize(("players", "rounds", "most"), [(2, 20, 7), (3, 15, 6), (4, 30, 7)])
def test_endings_match_a_brute_force_on_the_referee(players, rounds, most):
    checked = compare_with_brute_force(small_endings(players, range(rounds), most))
    assert checked["unsure"] > 5
    assert checked["forced"] > 0


def test_whole_rounds_of_a_double_three_set_match_the_brute_force(monkeypatch):
    """No real set is small enough for a search to begin with the first turns."""
    monkeypatch.setitem(CHOICES, "set", (3,))
    rng, checked = random.Random(1), Counter()
    for seed, (players, hand_size) in enumerate([(2, 4), (2, 4), (3, 3), (2, 3)] * 3):
        rules = random_rules(rng, players, set=3, hand_size=hand_size, word_dominoes=False)
        games = random_turns(players, rules, seed)
        checked += compare_with_brute_force(g for g in games if g.view()["boneyard"] < 3)
    assert min(checked[kind] for kind in ("starting", "opening", "chaining", "with a draw")) > 0


def test_a_careful_opponent_who_can_see_everything_makes_the_best_reply():
    mattered = 0
    for game in small_endings(2, range(14), 8):
        if not game.view()["boneyard"] and (found := solved(game, care=0.7)):
            assert_same(found, brute_force.endings(game, care=0.7))
            mattered += found != solved(game)
    assert mattered > 5


def test_however_careful_the_others_seem_the_same_moves_are_sure_to_go_out():
    answers = Counter()
    for game in small_endings(3, range(20), 7, word_dominoes=False):
        careless, careful = solved(game, care=0), solved(game, care=1)
        for move in game.legal_moves if careless and careful else []:
            sure = {o.went_out for o in careless[move]} == {game.to_move}
            assert sure == ({o.went_out for o in careful[move]} == {game.to_move})
            answers[sure] += 1
    assert min(answers[True], answers[False]) > 10


def compare_with_enumeration(view):
    """Returns whether some deals are likelier than others."""
    evidence, found = read_evidence(view), {}
    for deal, chance in every_deal(evidence, Budget(10**6)).items():
        hands = [tuple(sorted_tiles(evidence.unseen[n] for n in pile)) for pile in deal[:-1]]
        hands.insert(view["seat"], ())
        found[tuple(hands)] = chance
    weights = +exact_deals(view)[0]
    total = weights.total()
    assert found == pytest.approx({deal: weight / total for deal, weight in weights.items()})
    return len(set(weights.values())) > 1


@pytest.mark.parametrize(
    "fixed",
    [
        {"station": "highest", "word_dominoes": False},
        {"opening": "chain", "station": "placed", "word_dominoes": False},
        {"station": "placed", "word_dominoes": True},
    ],
    ids=["highest", "chain", "words"],
)
def test_a_small_hand_has_the_chances_that_enumeration_gives_it(fixed):
    rng, uneven = random.Random(3), 0
    for seed in range(20):
        rules = random_rules(rng, 2, set=6, hand_size=3, draws="one", **fixed)
        views = [game.view() for game in islice(random_turns(2, rules, seed), 12)]
        small = [view for view in views if view["hand_sizes"][1 - view["seat"]] <= 2]
        uneven += sum(map(compare_with_enumeration, small[-1:]))
    assert uneven > 0


def test_dominoes_that_changed_hands_unseen_have_the_chances_that_enumeration_gives_them():
    views = (game.view() for game in small_endings(3, range(25), 9, word_dominoes=True))
    few = (v for v in views if count_unseen(v) <= 3 and 0 < "".join(v["moves"]).count("?") <= 2)
    assert sum(map(compare_with_enumeration, islice(few, 3))) > 0


def test_two_games_that_look_the_same_have_the_same_ending():
    compared = 0
    for game in small_endings(3, range(15), 8, word_dominoes=False):
        hands = brute_force.referee_of(game).hands
        others = [hand for seat, hand in enumerate(hands) if hand and seat != game.to_move]
        one, other = str(others[0][0]), str(others[-1][-1])
        record = copy.deepcopy(game.record())
        for pile in (*record["rounds"][0]["hands"], record["rounds"][0]["boneyard"]):
            pile[:] = [{one: other, other: one}.get(tile, tile) for tile in pile]
        try:
            twin = Game.from_record(record)
        except IllegalMoveError:
            continue
        if twin.view() == game.view():
            assert solved(twin, care=0.8) == solved(game, care=0.8)
            compared += 1
    assert compared > 10


def test_a_last_domino_is_certain_and_an_opening_is_too_large():
    assert solved(game_of("6-6 6-5 5-4", "6-1 3-2 2-0")) is None
    game = next(
        game
        for game in small_endings(2, range(20), 6, word_dominoes=False, last_double="ends")
        if len(game.view()["hand"]) == 1 and "plays" in game.legal_moves[0]
        if not game.view()["boneyard"]
    )
    seat, move, found = game.to_move, game.legal_moves[0], solved(game)
    game.play(move)
    points = [0, 0]
    points[1 - seat] = game.scores[0][1 - seat]
    assert found[move] == [Outcome(1, tuple(points), seat)]
