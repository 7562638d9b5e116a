"""What `ask_oracle` promises a program: its time limit, and its errors."""

import copy
import json
import pickle
import random
from dataclasses import asdict, replace

import pytest

from mexican_train import BadInputError, Game, ask_oracle
from mexican_train.oracle import habits
from mexican_train.oracle.dealer import Dealer
from tests.support import NAMES, recorded

ODD_VALUES = [None, True, -1, 2.5, 10**30, "", "x", [], [None], [[]], [True], {}, {"a": 1}]


@pytest.fixture(scope="module")
def view():
    """A choice in the third round of a Deluxe game."""
    game, rng = Game(NAMES[:3], {"preset": "deluxe", "set": 6}, seed=2), random.Random(2)
    while len(game.scores) < 2 or len(game.legal_moves) < 2 or len(game.view()["moves"]) < 4:
        game.play(rng.choice(game.legal_moves)) if game.legal_moves else game.deal()
    return game.view()


@pytest.fixture
def counts(monkeypatch):
    """Grows by one each time that `holds` is worked out."""
    calls, holds = [], Dealer.holds
    monkeypatch.setattr(Dealer, "holds", lambda dealer: calls.append(1) or holds(dealer))
    return calls


def test_holds_is_worked_out_only_when_it_is_read_and_only_once(view, counts):
    advice = ask_oracle(view, playouts=10, seed=1)
    assert (advice.best, bool(advice.why), counts) == (advice.moves[0].move, True, [])
    assert type(advice.holds) is dict
    assert (list(advice.holds), counts) == ([str(s) for s in range(3) if s != advice.seat], [1])


@pytest.mark.parametrize(
    "holds_of",
    [
        lambda advice: asdict(advice)["holds"],
        lambda advice: json.loads(json.dumps(advice, default=vars))["holds"],
        lambda advice: vars(pickle.loads(pickle.dumps(advice)))["holds"],
        lambda advice: vars(copy.deepcopy(advice))["holds"],
        lambda advice: vars(replace(advice, why=""))["holds"],
    ],
)
def test_every_way_of_reading_advice_meets_the_same_holds(holds_of):
    one, other = (ask_oracle(recorded("proofs-2-players").view(), playouts=1, seed=1) for _ in "ab")
    assert holds_of(one) == other.holds != {}


@pytest.mark.parametrize("seed", range(12))
def test_a_search_uses_its_time_and_no_more_on_a_machine_of_any_speed(view, monkeypatch, seed):
    """The clock is made up, and moves only as rounds are played and read."""
    rng, now = random.Random(seed), [0.0]
    a_deal, a_batch, a_round = (10 ** rng.uniform(*r) for r in [(-4, -2.5), (-4, -2), (-2, -1.3)])
    play_out, read = Dealer.play_out, habits._log_likelihoods

    def slow_play_out(dealer, moves, deals, batch):
        now[0] += a_batch + deals * a_deal
        return play_out(dealer, moves, deals, batch)

    def slow_read(*arguments):
        now[0] += a_round
        return read(*arguments)

    monkeypatch.setattr(Dealer, "play_out", slow_play_out)
    monkeypatch.setattr(habits, "_log_likelihoods", slow_read)
    monkeypatch.setattr("time.perf_counter", lambda: now[0])
    advice = ask_oracle(view, seconds=0.1, threads=1)
    assert advice.seconds == now[0]
    assert 0.1 - (a_batch + 4 * a_deal) <= now[0] <= 0.1 + a_batch


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": ["Ada"]}, "fewer players than hands"),
        ({"players": "Ada and Ben"}, "players has the wrong type"),
        ({"scores": ""}, "scores has the wrong type"),
        ({"seat": True, "to_move": True}, "seat has the wrong type. It is true"),
        ({"hand": ["1-1", 5]}, r"hand\[1\] has the wrong type"),
    ],
)
def test_a_fault_in_a_view_is_named(view, change, cause):
    with pytest.raises(BadInputError, match=cause):
        ask_oracle(view | change)


def spoiled(value):
    """Yields it with one part missing or replaced, for every field and the first of each list."""
    yield from ODD_VALUES
    if isinstance(value, dict):
        for name, inner in value.items():
            yield {other: kept for other, kept in value.items() if other != name}
            yield from (value | {name: odd} for odd in spoiled(inner))
    elif isinstance(value, list) and value:
        yield from (value[1:], value + value[:1])
        yield from ([odd, *value[1:]] for odd in spoiled(value[0]))


def test_a_view_with_any_one_fault_gets_advice_or_a_bad_input_error(view):
    legal, refused = sorted(view["legal"]), 0
    # Faults in these long fields would only repeat each other: the Oracle reads neither.
    view = view | {"options": {}, "trains": []}
    for bad in spoiled(view):
        try:
            advice = ask_oracle(bad, playouts=1, threads=1)
        except BadInputError:
            refused += 1
        else:
            same_rules = bad["rules"] == view["rules"]
            assert sorted(ranked.move for ranked in advice.moves) == legal or not same_rules
    assert refused > 300
