"""Builds games for tests in a line or two."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mexican_train import Game
from mexican_train.rules.dominoes import full_set, read_domino

ROOT = Path(__file__).parent.parent
RECORDS = ROOT / "tests" / "records"
COMMAND = [sys.executable, "-m", "mexican_train"]
NAMES = ["Ada", "Rosa", "Otto", "June", "Milo", "Pearl", "Ike", "Hazel"]


def record_of(*hands, boneyard="", moves="", top=6, rounds=1):
    """A record of one round. The boneyard begins as given, and the rest of the set follows."""
    piles = [[str(read_domino(d).in_hand) for d in pile.split()] for pile in (*hands, boneyard)]
    named = {domino for pile in piles for domino in pile}
    rest = [str(domino) for domino in full_set(top) if str(domino) not in named]
    played = [move.strip() for move in moves.split(",") if move.strip()]
    return {
        "format": "mexican-train/1",
        "rules": {"preset": "classic", "set": top, "hand_size": len(piles[0]), "rounds": rounds},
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
    game, chance = Game(NAMES[:players], rules, seed=seed), random.Random(seed)
    while game.to_move is not None:
        yield game
        game.play(chance.choice(game.legal_moves))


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
