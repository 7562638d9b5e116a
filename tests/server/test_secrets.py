"""Reads every frame and reply of whole games, and compares each with what the referee knew."""

import json
import random
import re
import sqlite3
from contextlib import ExitStack, closing

import pytest

from mexican_train.rules.moves import handovers, tile_of
from mexican_train.storage.database import open_database
from mexican_train.storage.table_store import TableStore
from mexican_train.storage.visitor import hashed
from mexican_train.tables.model.state import TableState
from tests.serving import Seat, live

NAMED = re.compile(r"wild as \d+-\d+|\b(\d+)-(\d+)\b")
PEOPLE = [{"name": "Ada"}, {"name": "Ben"}, {"name": "Cy"}]


def dominoes_in(text):
    """What a Wild stands for is no domino."""
    return {frozenset(pair) for pair in NAMED.findall(text) if pair[0]}


def play_and_listen(server, preset):
    """Returns the seats, and all that each of them and a spectator (None) was sent."""
    rules = {"preset": preset, "set": 9, "rounds": 2}
    opened = server.http.post(
        "/api/tables", json={"rules": rules, "seats": [*PEOPLE, {"bot": "greedy"}]}
    ).json()
    seats = [Seat(server, opened["id"], token) for token in opened["tokens"][:3]]
    heard, rng = {seat: [] for seat in (0, 1, 2, None)}, random.Random(1)
    with ExitStack() as stack:
        greetings = [*({"token": seat.token} for seat in seats), {"watch": True}]
        sockets = [stack.enter_context(live(seats[0], g | {"since": 1})) for g in greetings]
        while True:
            views = []
            for seat, socket in zip(heard, sockets, strict=True):
                while "view" not in (frame := json.loads(text := socket.recv(timeout=60))):
                    heard[seat].append((None, text))
                views.append(frame["view"])
                heard[seat].append((frame["view"]["seq"], text))
            view = views[-1]
            if view["finished"]:
                return seats, heard
            if view["to_move"] is None:
                number = next(n for n in range(3) if not view["seats"][n]["ready"])
                replies = [seats[number].post("/ready")]
            elif (number := view["to_move"]) < len(seats):
                legal = views[number]["legal"]
                swaps = [move for move in legal if "trade" in move or "derail" in move]
                record = seats[number].request("GET", "/record")
                assert len(record.json()["rounds"]) == view["round"]
                replies = [
                    seats[number].post("/moves", seq=view["seq"], move=rng.choice(swaps or legal))
                ]
            else:
                continue
            heard[number] += [(reply.json()["seq"], reply.text) for reply in replies]


def check(text, state, seat):
    body = json.loads(text)
    view, played = body.get("view", body), state.game.rounds[-1]
    assert state.salts[-1] not in text
    assert len(view.pop("earlier_rounds", state.game.rounds[:-1])) == len(state.game.rounds) - 1
    hand = [] if seat is None else played.hands[seat]
    assert view["hand"] == list(map(str, hand))
    assert (view["result"] is not None) == played.finished
    assert not view["legal"] or seat == state.game.to_move
    known = [*hand, *map(tile_of, played.public.moves)]
    known += [tile for held in played.hands for tile in held if played.finished]
    for move, shown in zip(played.public.moves, view["moves"], strict=True):
        own = [swap.tile for swap in handovers(move) if seat in (swap.giver, swap.taker)]
        assert shown.count("?") == len(handovers(move)) - len(own)
        known += own
    assert dominoes_in(json.dumps(body)) <= dominoes_in(" ".join(map(str, known)))


@pytest.mark.parametrize("preset", ["classic", "deluxe"])
def test_no_frame_or_reply_holds_a_hidden_domino_an_unfinished_deal_or_a_token(server, preset):
    seats, heard = play_and_listen(server, preset)
    engine = open_database(server.database)
    log = TableStore(engine).events_after(seats[0].id, -1)
    engine.dispose()
    state, checked = TableState(seats[0].id, log[0]), 0
    for event in log[1:]:
        state.apply(event)
        for seat, traffic in heard.items():
            for text in (text for seq, text in traffic if seq == state.seq):
                check(text, state, seat)
                checked += 1
    assert checked == sum(seq is not None for traffic in heard.values() for seq, _ in traffic) > 100
    others = " ".join(text for traffic in heard.values() for seq, text in traffic if seq is None)
    assert dominoes_in(others) == set()
    everything = json.dumps(heard)
    with closing(sqlite3.connect(engine.url.database)) as connection:
        dump = "".join(connection.iterdump())
    for seat in seats:
        assert hashed(seat.token) in dump
        assert hashed(seat.token) not in everything
        assert seat.token not in everything + dump + server.log
