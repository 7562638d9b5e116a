"""The comparison itself must allow what adds, and refuse what takes away."""

import pytest

from tests.releases.compatibility import breaks, shapes_of

REPLY = {"seat": 0, "win": None, "pips": 1.5, "moves": [{"move": "0 draws"}], "holds": {"1": 0.5}}
SEED = {"default": "None", "position": 1, "keyword": True, "types": ["int"], "min": 0}


def between_replies(*replies):
    return breaks(*({"shapes": shapes_of({"reply": found})} for found in ([REPLY], replies)))


def between_calls(**parameters):
    return breaks(*({"parameters": {"call": given}} for given in ({"seed": SEED}, parameters)))


@pytest.mark.parametrize("change", [{"new": 1}, {"win": 0.5}, {"pips": 2}, {"holds": {"2": 0.1}}])
def test_a_reply_may_grow(change):
    assert between_replies(REPLY | change) == []


@pytest.mark.parametrize(
    "change",
    [{"seat": "0"}, {"seat": 0.0}, {"seat": None}, {"moves": [{}]}, {"moves": []}, {"holds": {}}],
)
def test_a_reply_may_not_lose_a_field_or_change_a_type(change):
    assert len(between_replies(REPLY | change)) == 1


def test_a_field_may_not_go_missing_now_and_then():
    without = {name: value for name, value in REPLY.items() if name != "seat"}
    assert between_replies(REPLY, without) == ["reply.seat was int, and is absent|int"]


def test_a_call_may_take_more():
    wider = SEED | {"types": ["int", "str"], "min": -1}
    assert between_calls(seed=wider, threads={"default": "1"}) == []


@pytest.mark.parametrize(
    "parameters",
    [
        {},
        {"seed": SEED | {"default": "0"}},
        {"seed": SEED | {"position": 2}},
        {"seed": SEED | {"types": ["str"]}},
        {"seed": SEED | {"max": 9}},
        {"seed": SEED, "threads": {"required": True}},
    ],
)
def test_a_call_may_not_ask_for_anything_else(parameters):
    assert len(between_calls(**parameters)) == 1


def test_a_value_stays_the_same_though_an_object_may_grow():
    def between(value):
        return breaks({"values": {"rounds": [{"out": 1}]}}, {"values": {"rounds": value}})

    assert between([{"out": 1, "new": 2}]) == []
    assert all(map(between, ([{"out": True}], [{"out": 2}], [{}], [{"out": 1}, {"out": 1}])))
