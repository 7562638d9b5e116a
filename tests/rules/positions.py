"""Reaches positions that are too deep to write out, and reads a table at a glance."""

import random

from mexican_train import Game
from tests.support import NAMES, game_of, random_turns


def deluxe(*hands, **details):
    return game_of(*hands, preset="deluxe", **details)


def train(game, name):
    return next(each for each in game.view(0)["trains"] if each["train"] == str(name))


def locomotives(game):
    return [each["locomotive"] for each in game.view(0)["trains"][:-1]]


def hand(game, seat):
    return sorted(game.view(seat)["hand"])


def targets(game):
    """The trains that the seat to move can lay something on."""
    return {move.split()[-1] for move in game.legal_moves if " on " in move}


def play(game, moves):
    for move in moves.split(","):
        game.play(move)
    return game


def first_position(players, rules, wanted):
    """The first position of seeded random play whose view, for the seat to move, is `wanted`."""
    turns = (game for seed in range(400) for game in random_turns(players, rules, seed))
    return next(game for game in turns if wanted(game.view()))


def random_game(players, rules, seed):
    game, rng = Game(NAMES[:players], rules, seed=seed), random.Random(seed)
    while not game.finished:
        game.play(rng.choice(game.legal_moves)) if game.legal_moves else game.deal()
    return game


def rounds_of(game):
    """Every round of a game, with at least its station's draws and its placer."""
    view = game.view(0)
    return [*view["earlier_rounds"], view]
