"""Prints random rounds, as seat 0 sees them after each move, for the page's property tests.

uv run python -m scripts.sample_rounds
"""

import json
import random

from mexican_train import Game, View

NAMES = ["Ada", "Ben", "Cy", "Dot", "Eve", "Flo", "Gus", "Hal"]
PRESETS = ("classic", "deluxe", "traditional")


def sample_round(players: int, preset: str, seed: int) -> list[View]:
    game, rng = Game(NAMES[:players], {"preset": preset}, seed=seed), random.Random(seed)
    views = [game.view(0)]
    while game.to_move is not None:
        game.play(rng.choice(game.legal_moves))
        views.append(game.view(0))
    return views


if __name__ == "__main__":
    tables = [(players, preset) for players in range(2, len(NAMES) + 1) for preset in PRESETS]
    print(json.dumps([sample_round(*table, seed) for seed, table in enumerate(tables)]))
