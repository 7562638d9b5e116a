"""Seeds all that a server leaves to chance, so that a test meets the same games at every run.

Each seed comes from the game alone, so it doesn't matter what else a shared server has played.
"""

from random import Random, SystemRandom
from types import SimpleNamespace

from mexican_train.rules.game import GameState
from mexican_train.server.api import oracle
from mexican_train.server.page_api import club_nights
from mexican_train.tables import worker_pools


def seed_chance(replace=setattr):
    shuffled, with_random_picks = GameState.shuffled, GameState.with_random_picks

    def seeded(rng, seed):
        return Random(seed) if isinstance(rng, SystemRandom) else rng

    replace(GameState, "shuffled", lambda game, rng: shuffled(game, seeded(rng, len(game.rounds))))
    replace(
        GameState,
        "with_random_picks",
        lambda game, move, rng: with_random_picks(game, move, seeded(rng, str(move))),
    )
    for module in (worker_pools, club_nights):
        replace(module, "random", SimpleNamespace(Random=lambda: Random(1)))
    replace(oracle, "seed_from", lambda _table, size: 1)
