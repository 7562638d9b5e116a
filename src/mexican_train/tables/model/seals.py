"""Commit and reveal: players can check that a deal wasn't changed once the round began.

Before play everyone is shown the deal's seal, which is the SHA-256 of a random salt and the deal.
When the round ends, the salt and the deal are revealed, and anyone can hash them again. Without the
salt, the last few hidden dominoes could be found by trying each order of them in the hash.
"""

import hashlib
import random
import secrets

from mexican_train.review.daily import daily_deal
from mexican_train.rules.game import GameState
from mexican_train.tables.model.events import Dealt


def sealed_deal(game: GameState, day: str | None = None) -> Dealt:
    """The next round's deal, with 128 bits of salt. `day` is the date of a daily deal."""
    deal = daily_deal(day, len(game.rounds)) if day else game.shuffled(random.SystemRandom())
    return {"kind": "dealt", **deal.to_json(), "salt": secrets.token_hex(16)}


def seal_of(dealt: Dealt) -> str:
    """Players hash this text themselves, as docs/http.md describes, so it can never change."""
    lines = [dealt["salt"], *map(" ".join, dealt["hands"]), " ".join(dealt["boneyard"])]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()
