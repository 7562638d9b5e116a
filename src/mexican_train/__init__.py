"""Mexican Train dominoes. The names listed here are the public API, and the rest is internal."""

from mexican_train.api import Game, pettingzoo_env
from mexican_train.oracle.advice import Advice, RankedMove
from mexican_train.oracle.asking import ask_oracle
from mexican_train.rules.errors import BadInputError, IllegalMoveError, MexicanTrainError
from mexican_train.rules.view import View

__all__ = [
    "Advice",
    "BadInputError",
    "Game",
    "IllegalMoveError",
    "MexicanTrainError",
    "RankedMove",
    "View",
    "ask_oracle",
    "pettingzoo_env",
]
