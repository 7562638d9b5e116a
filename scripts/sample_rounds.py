"""Prints random rounds, as seat 0 sees them after each move, for the page's property tests.

uv run python -m scripts.sample_rounds
"""

import json
import random

from mexican_train import Game, View

NAMES = ["Ada", "Ben", "Cy", "Dot", "Eve", "Flo", "Gus", "Hal"]
PRESETS = ("classic", "deluxe", "traditional")
HOUSE_RULES: list[dict[str, object]] = [
    {"station": "highest", "draws": "until_play", "blank": 25, "out_bonus": 10},
    {"preset": "deluxe", "order": "up_and_down", "top_station": 6, "draws": "until_play"},
]


def sample_round(players: int, rules: dict[str, object], seed: int) -> list[View]:
    game, rng = Game(NAMES[:players], rules, seed=seed), random.Random(seed)
    views = [game.view(0)]
    while game.to_move is not None:
        game.play(rng.choice(game.legal_moves))
        views.append(game.view(0))
    return views


if __name__ == "__main__":
    tables: list[tuple[int, dict[str, object]]] = [
        *((size, {"preset": name}) for size in range(2, len(NAMES) + 1) for name in PRESETS),
        *((3, rules) for rules in HOUSE_RULES),
    ]
    print(json.dumps([sample_round(*table, seed) for seed, table in enumerate(tables)]))
