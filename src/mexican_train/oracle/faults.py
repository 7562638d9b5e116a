"""Why a move was worse than the best, and the sorts of fault that a player may make a habit of."""

from typing import Literal, NamedTuple

from mexican_train.rules.messages import Message

# Reviews store these names, so one may be added but never changed.
FaultKind = Literal[
    "broke_chain",  # left a shorter or a lighter chain for the player's own train
    "uncovered_double",  # played a double with nothing to follow it
    "kept_double",  # held back a double that could have been followed up
    "kept_spare",  # missed a chance to get rid of a spare, or to make a place for one
    "kept_heavy",  # played a light domino, and kept a heavy one
    "left_train_open",  # left the player's locomotive on
    "helped_others",  # left the others more to play on
    "word_timing",  # played a word domino too soon, too late or at the wrong player
    "missed_out",  # passed up a sure way out
]
ReasonAbout = Literal["played", "best"]


class Reason(NamedTuple):
    """`about` says which of the two moves the sentence speaks of."""

    text: Message
    about: ReasonAbout
    kind: FaultKind
