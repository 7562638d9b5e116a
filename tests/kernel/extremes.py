"""Searches at the largest tables, sets and hands, where an index is likeliest to overrun."""

import json
from itertools import islice
from unittest.mock import patch

from mexican_train.oracle import dealer
from mexican_train.oracle.search import Search
from tests.support import random_turns

TABLES = [
    (8, {"set": 18}),
    (2, {"set": 18, "hand_size": 95}),
    (8, {"preset": "deluxe", "set": 18}),
    (8, {"preset": "deluxe", "set": 6, "hand_size": 5}),
    (2, {"set": 18, "hand_size": 2, "draws": "until_play", "station": "highest", "blank": 100}),
    (4, {"preset": "traditional", "set": 9, "word_dominoes": True}),
]


@patch.multiple(dealer, HOLDS_DEALS=5, METROPOLIS_STEPS=(200, 8))
def forecasts():
    found = []
    for players, rules in TABLES:
        for game in islice(random_turns(players, rules, seed=1), 0, 120, 13):
            search = Search(game.view(), seed=1)
            search.play([2])
            found.append([[ranked.pips for ranked in search.ranking()], search.holds()])
    return found


if __name__ == "__main__":
    print(json.dumps(forecasts()))
