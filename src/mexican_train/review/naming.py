"""The names that a review gives the players.

A review says "you" to the seat that it is about, which may be any seat. So nobody else can be
called "You", which is the name that the page gives a player who types none.
"""

from mexican_train.rules.game import GameState
from mexican_train.rules.glyphs import skeletons
from mexican_train.rules.labels import player_labels

NO_NAME = "You"


def named_for_review(game: GameState) -> GameState:
    """A copy that shares the game's rounds. A blank name is labeled by its seat: "Player 1"."""
    taken = set(skeletons(NO_NAME))
    names = [name if taken.isdisjoint(skeletons(name)) else "" for name in game.players]
    named = GameState(game.rules, player_labels(names))
    named.rounds = game.rounds
    return named
