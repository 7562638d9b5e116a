"""Short finished games, and their reviews."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

from mexican_train import Game
from mexican_train.bots.players import built_in_bot
from mexican_train.review.rounds import review_round
from mexican_train.rules.records import replay_record
from tests.support import NAMES, game_of, record_of

BLUNDER, BETTER = "0 plays 12-11 on mexican", "0 plays 12-11 on 0"
ADAS_CHAIN = "12-12 12-11 11-10 10-9 9-8 8-7"
# Ada lays her chain where anyone could break it. By luck, Rosa never can.
LUCKY_BLUNDER = record_of(
    ADAS_CHAIN,
    "12-1 1-2 2-3 3-4 4-5 5-6",
    top=12,
    moves=f"{BLUNDER}, 1 plays 12-1 on 1, 0 plays 11-10 on mexican, 1 plays 1-2 on 1, "
    "0 plays 10-9 on mexican, 1 plays 2-3 on 1, 0 plays 9-8 on mexican, 1 plays 3-4 on 1, "
    "0 plays 8-7 on mexican",
)


def twice_the_blunder():
    """Two rounds in which Ada breaks her chain in the same way. The second's station is 11."""
    (first,) = LUCKY_BLUNDER["rounds"]
    swapped = re.sub(r"\b1[12]\b", lambda n: str(23 - int(n[0])), json.dumps(first))
    rules = LUCKY_BLUNDER["rules"] | {"rounds": 2}
    return LUCKY_BLUNDER | {"rules": rules, "rounds": [first, json.loads(swapped)]}


def played_out(players=3, seed=0, bot="random", **rules):
    game, rng = Game(NAMES[:players], {"set": 6} | rules, seed=seed), random.Random(seed)
    while True:
        while game.to_move is not None:
            game.play(built_in_bot(bot)(game.view(), rng))
        if game.finished:
            return game.record()
        game.deal()


def finished(*hands, **details):
    """The record of a double-12 round, played to its end by the first legal moves."""
    game = game_of(*hands, top=12, **details)
    while game.to_move is not None:
        game.play(game.legal_moves[0])
    return game.record()


def cut_short(record, moves):
    """With only so many moves of its last round made."""
    *earlier, last = record["rounds"]
    return record | {"rounds": [*earlier, last | {"moves": last["moves"][:moves]}]}


def reviewed(record, index=0, seat=0, seed=0, threads=1):
    with ThreadPoolExecutor(threads) as pool:
        return review_round(replay_record(record), index, seat, seed, pool)


def choices_of(record, seat):
    """The seat's legal moves wherever it had several, by the move's place in the last round."""
    places = range(len(record["rounds"][-1]["moves"]))
    games = {place: Game.from_record(cut_short(record, place)) for place in places}
    return {
        place: game.legal_moves
        for place, game in games.items()
        if game.to_move == seat and len(game.legal_moves) > 1
    }
