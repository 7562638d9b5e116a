"""Short games that between them have every preset, every option's values and every word domino."""

import random
from itertools import count

from mexican_train import Game

PLAYERS = ["Ada", "Zoë", "Cy"]
SHORT = {"set": 6, "rounds": 2}
WORDS = ("wild", "draw", "skip", "reverse", "twist", "trade", "derail")
RULES = {
    "classic": {"preset": "classic"},
    "traditional": {"preset": "traditional"},
    "house-rules-1": {
        "hand_size": 4,
        "double_blank": 0,
        "first_draw": "winner",
        "starter": "own_train",
        "doubles": "anywhere",
        "dead_double": "blocks",
        "last_double": "cover",
        "own_train_first": "starts",
    },
    "house-rules-2": {
        "first_draw": "winner_alone",
        "opening": "chain",
        "doubles": "free",
        "locomotive_off": "any_play",
        "own_train_first": "all",
        "mexican_opens": "all_started",
    },
    "house-rules-3": {"station": "placed"},
}


def new_records():
    records = {name: _played(rules, 1) for name, rules in RULES.items()}
    deluxe = (_played({"preset": "deluxe"}, seed) for seed in count())
    records["deluxe"] = next(
        record for record in deluxe if all(f"plays {word}" in str(record) for word in WORDS)
    )
    records["unfinished"] = _played({}, 1, lambda game: game.scores and len(game.legal_moves) > 2)
    return records


def _played(rules, seed, far_enough=lambda _: False):
    game, rng = Game(PLAYERS, rules | SHORT, seed=seed), random.Random(seed)
    while not game.finished and not far_enough(game):
        if game.to_move is None:
            game.deal()
        else:
            game.play(rng.choice(game.legal_moves))
    return game.record()
