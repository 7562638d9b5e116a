"""The phases of a turn, and what each one forbids.

A limit is stored as the sentence that explains it. So the list of legal moves and the reason for a
refusal read the same field, and can't disagree. `PublicRound.phase` says which phase it is.
"""

from dataclasses import dataclass
from typing import Literal

from mexican_train.rules.messages import Message

Phase = Literal["ordinary", "forced_draw", "starting", "opening", "chaining"]

_DRAW_FIRST = Message(
    "move.draw_first", "A Draw lies on this player's train, so the turn starts with drawing."
)
_OWN_TRAIN_ONLY = Message(
    "move.own_train_only", "This first turn must be played on the player's own train."
)
_WILD_ONLY = Message("move.wild_only", "Wild is the only word domino allowed on this first turn.")
_NO_CHAIN_TO_STOP = Message(
    "move.no_chain_to_stop",
    "Only a chain opening can be stopped, and only after one domino or more.",
)


@dataclass(frozen=True, slots=True)
class Limits:
    """Each field is the reason for a limit, or None where the phase doesn't have that limit."""

    draw_only: Message | None = None
    own_train_only: Message | None = None
    wild_only: Message | None = None  # No other word domino may be played.
    no_draw: Message | None = None  # A player who can't play passes at once.
    no_draw_or_pass: Message | None = None
    no_stop: Message | None = _NO_CHAIN_TO_STOP


LIMITS: dict[Phase, Limits] = {
    "ordinary": Limits(),
    # A Draw domino waits on the player's train.
    "forced_draw": Limits(draw_only=_DRAW_FIRST, wild_only=_DRAW_FIRST),
    # The round's first move, where the starter must start their own train.
    "starting": Limits(
        own_train_only=_OWN_TRAIN_ONLY,
        wild_only=_WILD_ONLY,
        no_draw=Message(
            "move.starter_passes", "A starter who can't start their train passes without drawing."
        ),
    ),
    # A chain opening, before its first domino.
    "opening": Limits(own_train_only=_OWN_TRAIN_ONLY, wild_only=_WILD_ONLY),
    # A chain opening, after its first domino.
    "chaining": Limits(
        own_train_only=_OWN_TRAIN_ONLY,
        wild_only=_WILD_ONLY,
        no_draw_or_pass=Message(
            "move.chain_or_stop", 'A chain opening goes on with a domino, or ends with "stops".'
        ),
        no_stop=None,
    ),
}
