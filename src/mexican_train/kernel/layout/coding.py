"""Turns the rules' objects into the kernel's arrays."""

from collections.abc import Iterable, Mapping, Sequence

from mexican_train.kernel.layout import codes, state
from mexican_train.kernel.layout.arrays import IntArray, write
from mexican_train.rules.dominoes import Domino, Tile, Word
from mexican_train.rules.moves import (
    MEXICAN,
    UNSEEN,
    Draw,
    Move,
    Pass,
    Play,
    Stop,
    TrainName,
    WordPlay,
)
from mexican_train.rules.options import Rules
from mexican_train.rules.public import PublicRound

_PLAIN_MOVES = {Draw: codes.DRAW, Pass: codes.PASS, Stop: codes.STOP}
_OPTIONS = {
    ("starter", "own_train"): codes.OWN_TRAIN_STARTER,
    ("opening", "chain"): codes.CHAIN_OPENING,
    ("doubles", "anywhere"): codes.DOUBLES_ANYWHERE,
    ("doubles", "free"): codes.DOUBLES_FREE,
    ("dead_double", "blocks"): codes.DEAD_DOUBLE_BLOCKS,
    ("last_double", "cover"): codes.COVER_LAST_DOUBLE,
    ("draws", "until_play"): codes.DRAW_UNTIL_PLAY,
    ("locomotive_off", "any_play"): codes.ANY_PLAY_CLOSES,
    ("own_train_first", "starts"): codes.OWN_TRAIN_BEFORE_STARTS,
    ("own_train_first", "all"): codes.OWN_TRAIN_BEFORE_ALL,
    ("mexican_opens", "all_started"): codes.MEXICAN_WAITS,
    ("word_dominoes", True): codes.WORD_DOMINOES,
}


def code_tile(tile: Tile) -> int:
    if isinstance(tile, Word):
        return codes.WORDS_ROW << codes.NUMBER_BITS | codes.WORD_CODES[tile]
    return tile.near << codes.NUMBER_BITS | tile.far


def code_move(move: Move, players: int) -> int:
    """What a Trade or Derail took at random is left out, since the kernel picks for itself."""
    if isinstance(move, Play):
        kind = _code_word(Word.WILD) if move.wild else 0
        return kind | _code_train(move.train, players) << codes.NUMBER_BITS | move.domino.far
    if isinstance(move, WordPlay):
        train = codes.NO_TRAIN if move.target is None else _code_train(move.target, players)
        gift = 0 if move.giving is None or move.giving == UNSEEN else code_tile(move.giving)
        return gift << codes.GIFT_SHIFT | _code_word(move.word) | train << codes.NUMBER_BITS
    return _PLAIN_MOVES[type(move)]


def empty_position(rules: Rules, players: int) -> IntArray:
    position = state.LAYOUT.blank(state.STATE_SIZE)
    position[state.PLAYERS] = players
    position[state.TOP_NUMBER] = rules.set
    position[state.DOUBLE_BLANK_POINTS] = rules.double_blank
    position[state.BLANK_POINTS] = rules.blank
    position[state.DOUBLES_TWICE] = rules.doubles_count == "twice"
    position[state.OUT_BONUS] = rules.out_bonus
    position[state.OPTIONS] = sum(_OPTIONS.get(option, 0) for option in vars(rules).items())
    return position


def code_position(
    public: PublicRound, hands: Mapping[int, Sequence[Tile]], boneyard: Sequence[Tile] = ()
) -> IntArray:
    """Hands that aren't given stay empty, for the sampler to fill."""
    players, layout = public.players, public.layout
    position = empty_position(public.rules, players)
    position[state.TURN] = codes.OVER if public.to_move is None else public.to_move
    position[state.DIRECTION] = public.direction
    position[state.HAS_DRAWN] = public.has_drawn
    position[state.IDLE_PASSES] = public.idle_passes
    position[state.OPEN_DOUBLES] = _queue(_code_train(t, players) for t in layout.open_doubles)
    trains = layout.trains.values()
    position[state.LOCOMOTIVES] = _mask(train.locomotive for train in trains)
    write(position, state.ENDS, [train.end for train in trains])
    write(position, state.HAND_SIZES, public.hand_sizes)
    unplayed = set(public.rules.dominoes).difference(layout.played, Word)
    _write_set(position, state.UNPLAYED, unplayed)
    for seat, hand in hands.items():
        _write_set(position, state.HANDS + seat * codes.SET_SIZE, hand)
    position[state.BONEYARD_SIZE] = public.boneyard_size
    write(position, state.BONEYARD, [code_tile(tile) for tile in reversed(boneyard)])
    if position[state.OPTIONS]:
        _code_option_cells(position, public)
    return position


def _code_option_cells(position: IntArray, public: PublicRound) -> None:
    layout, last = public.layout, public.moves[-1] if public.moves else None
    trains = list(layout.trains.values())
    pending = (_code_train(name, public.players) for name in layout.pending_doubles)
    position[state.PENDING_DOUBLES] = _queue(pending)
    position[state.TURNS_TAKEN] = public.turns_taken
    position[state.HAS_LAID] = public.has_laid
    position[state.STARTING] = public.phase == "starting"
    position[state.JUST_DREW] = 1 << last.seat if isinstance(last, Draw) else 0
    position[state.STARTED] = _mask(len(train.links) > 0 for train in trains)
    position[state.LONGER_THAN_ONE] = _mask(len(train.links) > 1 for train in trains)
    position[state.WILDS_UNPLAYED] = layout.wilds_unplayed
    write(position, state.LAST_NEARS, [t.links[-1].domino.near if t.links else 0 for t in trains])
    write(
        position,
        state.WAITING_WORDS,
        [_queue(codes.WORD_CODES[w] for w in t.waiting) for t in trains[:-1]],
    )


def _code_word(word: Word) -> int:
    return codes.FIRST_WORD_KIND + codes.WORD_CODES[word] << codes.KIND_SHIFT


def _code_train(name: TrainName, players: int) -> int:
    return players if name == MEXICAN else name


def _mask(flags: Iterable[bool]) -> int:
    return sum(flag << place for place, flag in enumerate(flags))


def _queue(items: Iterable[int]) -> int:
    return sum(item + 1 << place * codes.QUEUE_BITS for place, item in enumerate(items))


def _write_set(position: IntArray, start: int, tiles: Iterable[Tile]) -> None:
    rows = [0] * codes.SET_SIZE
    for tile in tiles:
        if isinstance(tile, Domino):
            rows[tile.near] |= 1 << tile.far
            rows[tile.far] |= 1 << tile.near
        else:
            rows[codes.WORDS_ROW] += 1 << 2 * codes.WORD_CODES[tile]
    write(position, start, rows)
