"""A deal's seal: a hash that is shown before play, of a deal and a salt that are shown after."""

import hashlib
import random
import secrets

from mexican_train.rules.game import GameState
from mexican_train.tables.events import Dealt


def sealed_deal(game: GameState) -> Dealt:
    """Without the salt, the last few hidden dominoes could be found by trying them in the hash."""
    deal = game.shuffled(random.SystemRandom())
    return {"kind": "dealt", **deal.to_json(), "salt": secrets.token_hex(16)}


def seal_of(dealt: Dealt) -> str:
    lines = [dealt["salt"], *map(" ".join, dealt["hands"]), " ".join(dealt["boneyard"])]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()
