"""The legal moves and the reasons for refusal agree, under any options."""

import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mexican_train import IllegalMoveError
from mexican_train.rules.dominoes import Domino, Word
from mexican_train.rules.game import GameState
from mexican_train.rules.legality import objection
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import MEXICAN, Draw, Pass, Play, Stop, WordPlay
from mexican_train.rules.options import read_rules
from mexican_train.rules.phases import LIMITS
from tests.mixes import random_rules
from tests.support import NAMES, game_of


def positions(seed):
    """Yields a random round under random options, before each move and at its end."""
    rng = random.Random(seed)
    players = rng.randint(2, 4)
    game = GameState(read_rules(random_rules(rng, players, set=6)), NAMES[:players])
    game.start_round(game.shuffled(rng))
    while legal := game.legal_moves():
        yield game.rounds[-1]
        game.play(game.with_random_picks(rng.choice(legal), rng))
    yield game.rounds[-1]


def moves_to_try(public, hand, seat):
    """Each tile in hand and a few that may not be, in every way that a move can be written."""
    trains = [*range(public.players + 1), MEXICAN]
    tiles = {*hand, Domino(3, 2), Word.SKIP}
    yield from (Draw(seat), Pass(seat), Stop(seat))
    for tile, train in product(tiles, trains):
        if isinstance(tile, Domino):
            yield Play(seat, tile, train)
            yield Play(seat, Domino(tile.far, tile.near), train)
        elif tile is Word.WILD:
            for numbers in product(range(8), repeat=2):
                yield Play(seat, Domino(*numbers), train, wild=True)
    for word in (tile for tile in tiles if isinstance(tile, Word)):
        gifts = [None, *tiles] if word is Word.TRADE else [None, Domino(3, 2)]
        for target, gift in product([None, *trains], gifts):
            yield WordPlay(seat, word, target, gift)


@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_a_move_is_refused_with_a_reason_exactly_when_it_is_not_legal(seed):
    for played in positions(seed):
        public, seat = played.public, played.public.to_move or 0
        hand = played.hands[seat]
        tried = [*moves_to_try(public, hand, seat), Draw((seat + 1) % public.players)]
        reasons = {move: objection(public, hand, move) for move in tried}
        allowed = {move for move, reason in reasons.items() if reason is None}
        assert allowed == set(played.legal_moves())
        assert all(isinstance(reasons[move], Message) for move in reasons.keys() - allowed)


def test_such_random_rounds_reach_every_phase():
    reached = {played.public.phase for seed in range(20) for played in positions(seed)}
    assert reached == LIMITS.keys()


DOUBLE_ON_ROSAS = "0 plays 6-1 on 0, 1 plays 6-5 on 1, 0 draws, 0 passes, 1 plays 5-5 on 1, 1 draws"


@pytest.mark.parametrize(
    ("options", "before", "move", "reason"),
    [
        (
            {},
            "0 plays 6-1 on 0, 1 plays 6-5 on 1",
            "0 plays 3-2 on mexican",
            "The 3-2 doesn't match the Mexican Train, which ends in 6.",
        ),
        (
            {},
            f"{DOUBLE_ON_ROSAS}, 1 passes",
            "0 plays 3-2 on 0",
            "The open double 5 on seat 1's train must be covered.",
        ),
        (
            {"own_train_first": "all"},
            "",
            "0 plays 6-1 on mexican",
            "A player must start their own train before playing on the Mexican Train.",
        ),
        (
            {"opening": "chain"},
            "",
            "0 plays 6-1 on mexican",
            "This first turn must be played on the player's own train.",
        ),
        (
            {"opening": "chain"},
            "",
            "0 plays 6-1 on 1",
            "Only its owner may play on seat 1's train while it has no locomotive.",
        ),
    ],
)
def test_a_refusal_names_the_right_rule_train_and_number(options, before, move, reason):
    game = game_of("6-6 6-1 3-2", "6-5 5-5 4-4", boneyard="0-0 2-2", moves=before, **options)
    with pytest.raises(IllegalMoveError, match=f"^{reason}$"):
        game.play(move)


def test_a_starter_who_cannot_start_is_told_why_they_may_not_draw():
    with pytest.raises(IllegalMoveError, match="passes without drawing"):
        game_of("6-6 2-1", "6-5 5-4", starter="own_train").play("0 draws")
