"""Builds games for tests in a line or two."""

import json
import os
import random
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from mexican_train import Game
from mexican_train.kernel.layout.network import layer_shapes
from mexican_train.rules.dominoes import read_tile
from mexican_train.rules.options import read_rules

ROOT = Path(__file__).parent.parent
RECORDS = ROOT / "tests" / "records"
COMMAND = [sys.executable, "-m", "mexican_train"]
NODE = [ROOT / "scripts" / "node"]
NAMES = ["Ada", "Rosa", "Otto", "June", "Milo", "Pearl", "Ike", "Hazel"]


def record_of(*hands, boneyard="", moves="", top=6, rounds=1, preset="classic", **options):
    """A record of one round. The boneyard begins as given, and the rest of the set follows."""
    piles = [[str(read_tile(tile)) for tile in pile.split()] for pile in (*hands, boneyard)]
    rules = {"preset": preset, "set": top, "hand_size": len(piles[0]), "rounds": rounds, **options}
    named = Counter(tile for pile in piles for tile in pile)
    rest = list((Counter(map(str, read_rules(rules).dealt_in(0))) - named).elements())
    played = [move.strip() for move in moves.split(",") if move.strip()]
    return {
        "format": "mexican-train/1",
        "rules": rules,
        "players": NAMES[: len(hands)],
        "rounds": [{"hands": piles[:-1], "boneyard": piles[-1] + rest, "moves": played}],
    }


def game_of(*hands, **details):
    return Game.from_record(record_of(*hands, **details))


def stored_record(name, moves=None):
    """One of tests/records, with its last round cut to so many moves."""
    record = json.loads((RECORDS / f"{name}.json").read_text())
    record["rounds"][-1]["moves"] = record["rounds"][-1]["moves"][:moves]
    return record


def recorded(name, moves=None):
    return Game.from_record(stored_record(name, moves))


def random_turns(players, rules, seed):
    """Yields one game again and again, before each move of a random first round."""
    game, rng = Game(NAMES[:players], rules, seed=seed), random.Random(seed)
    while game.to_move is not None:
        yield game
        game.play(rng.choice(game.legal_moves))


def run(*arguments, command=COMMAND, **options):
    return subprocess.run(
        [*command, *map(str, arguments)], capture_output=True, encoding="utf-8", **options
    )


def missing(what, how_to_get_it):
    message = f"Needs {what}: {how_to_get_it}"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)


def program(name, how_to_get_it):
    return shutil.which(name) or missing(name, how_to_get_it)


def network_outputs(weights, inputs):
    """A multilayer perceptron, by plain matrix products."""
    for depth, (rows, columns) in enumerate(layer_shapes(inputs.shape[-1])):
        layer, weights = weights[: rows * columns].reshape(rows, columns), weights[rows * columns :]
        inputs = (inputs.clip(0) if depth else inputs) @ layer[1:] + layer[0]
    return inputs
