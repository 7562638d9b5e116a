"""The legal moves, and the reason that any other move is refused.

Both are worked out from the same rules: a phase's limits in `phases`, the open trains in
`open_trains`, the word dominoes in `words`, and the duty to play or draw here. A reason tells
players nothing that they couldn't see.
"""

from collections.abc import Sequence
from functools import cache

from mexican_train.rules.dominoes import Domino, Tile, Word, sorted_tiles
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import Draw, Move, Pass, Play, Stop, tile_of
from mexican_train.rules.open_trains import objection_to_laying, open_ends
from mexican_train.rules.phases import Limits
from mexican_train.rules.public import PublicRound
from mexican_train.rules.words import objection_to_word, uses_of, why_unplayable

_WITHOUT_A_DOMINO = (Draw, Pass, Stop)

_DRAW_BEFORE_PASSING = Message(
    "move.draw_before_passing", "A player who can't play must draw before passing."
)
_KEEP_DRAWING = Message(
    "move.keep_drawing", "A player draws until something fits or the boneyard is empty."
)
_ONE_DRAW_ONLY = Message(
    "move.one_draw_only", "A player draws only one domino, and then plays it or passes."
)
_BONEYARD_EMPTY = Message(
    "move.boneyard_empty", "The boneyard is empty, so a player who can't play passes."
)


def legal_moves(public: PublicRound, hand: Sequence[Tile]) -> list[Move]:
    """For the seat to move, in an order that doesn't depend on how its hand is arranged."""
    seat = public.to_move
    if seat is None:
        return []
    limits = public.limits_for(seat)
    plays = _plays(public, limits, seat, hand)
    return plays + [
        kind(seat)
        for kind in _WITHOUT_A_DOMINO
        if not _objection_to_not_playing(kind, public, limits, plays)
    ]


def objection(public: PublicRound, hand: Sequence[Tile], move: Move) -> Message | None:
    """The rule that a move breaks, or None if it is legal. `hand` is that of the seat to move."""
    seat = public.to_move
    if seat is None:
        return Message("move.round_over", "The round is over.")
    if move.seat != seat:
        return Message(
            "move.out_of_turn",
            "It is seat {to_move}'s turn, not seat {seat}'s.",
            to_move=seat,
            seat=move.seat,
        )
    limits, tile = public.limits_for(seat), tile_of(move)
    if tile is None:
        plays = _plays(public, limits, seat, hand)
        return _objection_to_not_playing(type(move), public, limits, plays)
    if limits.draw_only:
        return limits.draw_only
    if tile not in hand:
        return Message(
            "move.not_in_hand",
            "Seat {seat} doesn't hold the {domino}.",
            seat=seat,
            domino=str(tile),
        )
    # A Wild is laid as a numbered domino is, unless it is the player's last.
    if isinstance(move, Play) and not (move.wild and public.is_on_last_domino(seat)):
        return objection_to_laying(public, move)
    assert isinstance(tile, Word)
    return objection_to_word(public, hand, tile, move)


def _plays(public: PublicRound, limits: Limits, seat: int, hand: Sequence[Tile]) -> list[Move]:
    """The legal moves that put a domino down."""
    if limits.draw_only:
        return []
    ends = open_ends(public, seat)
    numbers = set(ends.values())
    plays: list[Move] = []
    for tile in sorted_tiles({t for t in hand if isinstance(t, Word) or not numbers.isdisjoint(t)}):
        if isinstance(tile, Domino):
            plays += [
                Play(seat, tile.facing(end), name) for name, end in ends.items() if end in tile
            ]
        elif not why_unplayable(public, seat, tile):
            plays += uses_of(tile, public, seat, hand)
    return plays


def _objection_to_not_playing(
    kind: type[Move], public: PublicRound, limits: Limits, plays: list[Move]
) -> Message | None:
    """To a draw, a pass or a stop, by a player who could make these `plays`."""
    if limits.draw_only:
        return None if kind is Draw else limits.draw_only
    if kind is Stop:
        return limits.no_stop
    if limits.no_draw_or_pass:
        return limits.no_draw_or_pass
    if plays:
        return _must_play(tile_of(plays[0]))
    cannot_draw = limits.no_draw or _why_no_draw(public)
    if kind is Draw:
        return cannot_draw
    if cannot_draw:
        return None
    return _KEEP_DRAWING if public.has_drawn else _DRAW_BEFORE_PASSING


def _why_no_draw(public: PublicRound) -> Message | None:
    if public.has_drawn and public.rules.draws == "one":
        return _ONE_DRAW_ONLY
    return None if public.boneyard_size > 0 else _BONEYARD_EMPTY


@cache  # Listing the legal moves asks for this too, so it must be cheap.
def _must_play(tile: Tile | None) -> Message:
    return Message(
        "move.must_play", "A player who can play must, and the {domino} fits.", domino=str(tile)
    )
