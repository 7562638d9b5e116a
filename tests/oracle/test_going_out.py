import random
from collections import Counter

import pytest

from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.going_out import sure_way_out
from mexican_train.rules.dominoes import Domino, Word, full_set
from mexican_train.rules.moves import read_move
from tests.mixes import random_rules
from tests.oracle.brute_force import goes_out_at_once, referee_of
from tests.support import game_of, random_turns


def check(game):
    """Counts the moves that are a sure way out, and those that aren't."""
    evidence = read_evidence(game.view())
    answers = Counter()
    for move in evidence.legal:
        sure = sure_way_out(evidence, move)
        assert sure == goes_out_at_once(referee_of(game), move), (str(move), game.record())
        answers[sure] += 1
    return answers


def test_sure_ways_out_match_a_brute_force_under_random_rules():
    rng, answers = random.Random(1), Counter()
    for seed in range(60):
        players = rng.randint(2, 4)
        rules = random_rules(rng, players, set=6, hand_size=rng.randint(2, 5))
        for game in random_turns(players, rules, seed):
            if len(referee_of(game).hands[game.to_move]) <= 4:
                answers += check(game)
    assert min(answers[True], answers[False]) > 50


@pytest.mark.parametrize("opening", ["chain", "one"])
def test_hands_full_of_doubles_and_words_match_a_brute_force(opening):
    rng, answers = random.Random(2), Counter()
    low = [tile for tile in full_set(3) if tile != Domino(0, 0)]
    words = [Word.WILD] * 2 if opening == "chain" else [Word.WILD, Word.SKIP, Word.SKIP, Word.TWIST]
    for _ in range(150):
        size = rng.randint(3, 5)
        hand = rng.sample(low + words, size)
        other = rng.sample([tile for tile in full_set(6) if tile not in full_set(3)], size)
        mix = {"opening": opening, "station": "placed", "order": "up", "word_dominoes": True}
        rules = random_rules(rng, 2, set=6, hand_size=size, **mix)
        game = game_of(*(" ".join(map(str, pile)) for pile in (hand, other)), **rules)
        while game.to_move is not None and len(game.view()["moves"]) < 4:
            if game.to_move == 0:
                answers += check(game)
            game.play(rng.choice(game.legal_moves))
    assert min(answers[True], answers[False]) > 20


@pytest.mark.parametrize(("last_double", "sure"), [("ends", True), ("cover", False)])
def test_a_chain_that_must_end_on_a_double_goes_out_only_if_it_needs_no_cover(last_double, sure):
    game = game_of("6-5 5-4 4-4", "3-2 2-1 1-0", preset="traditional", last_double=last_double)
    assert sure_way_out(read_evidence(game.view()), read_move("0 plays 6-5 on 0")) == sure


def test_a_chain_of_ninety_dominoes_is_found():
    whole = [str(tile) for tile in full_set(12) if tile != Domino(12, 12)]
    rest = [str(tile) for tile in full_set(18) if tile.near > 12][: len(whole)]
    hands = " ".join(whole), " ".join(rest)
    game = game_of(*hands, top=18, preset="traditional", top_station=12)
    evidence = read_evidence(game.view())
    assert [sure_way_out(evidence, move) for move in evidence.legal] == [True] * 12
