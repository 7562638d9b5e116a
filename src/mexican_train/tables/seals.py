"""A deal's seal: a hash that is shown before play, of a deal and a salt that are shown after."""

import hashlib
import random
import secrets

from mexican_train.review.daily import daily_deal
from mexican_train.rules.game import GameState
from mexican_train.tables.events import Dealt


def sealed_deal(game: GameState, day: str | None = None) -> Dealt:
    """Without the salt, the last few hidden dominoes could be found by trying them in the hash."""
    deal = daily_deal(day, len(game.rounds)) if day else game.shuffled(random.SystemRandom())
    return {"kind": "dealt", **deal.to_json(), "salt": secrets.token_hex(16)}


def seal_of(dealt: Dealt) -> str:
    lines = [dealt["salt"], *map(" ".join, dealt["hands"]), " ".join(dealt["boneyard"])]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()
