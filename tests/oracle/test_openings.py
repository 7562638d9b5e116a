import random
from concurrent.futures import ThreadPoolExecutor

from mexican_train import Game
from mexican_train.oracle.openings import MOST_SEARCHED, opening_from
from mexican_train.oracle.search import Search
from tests.mixes import random_rules
from tests.support import NAMES


def test_an_opening_is_what_asking_again_after_each_domino_would_lay(monkeypatch):
    monkeypatch.setattr("mexican_train.oracle.openings.BATCHES", batches := [10])
    lengths, stopped = [], 0
    for seed in range(25):
        rules = random_rules(random.Random(seed), 3, opening="chain", set=9, hand_size=9)
        game = Game(NAMES[:3], rules, seed=seed)
        seat, move, laid = game.to_move, game.legal_moves[0], []
        with ThreadPoolExecutor(1) as pool:
            line = opening_from(game.view(), move, seed, pool)
        while " plays " in move:
            game.play(move)
            laid.append(move)
            if game.to_move != seat or game.view()["phase"] != "chaining":
                break
            search = Search(game.view(), seed + len(laid))
            search.play(batches)
            move = search.ranking()[0].move
        assert line[:MOST_SEARCHED] == laid[:MOST_SEARCHED]
        replay = Game(NAMES[:3], rules, seed=seed)
        for play in line:
            replay.play(play)
        lengths.append(len(line))
        stopped += move.endswith("stops")
    assert max(lengths) > MOST_SEARCHED
    assert stopped
