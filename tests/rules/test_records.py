import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mexican_train import BadInputError, Game, IllegalMoveError, MexicanTrainError
from tests.support import RECORDS, recorded, stored_record

PLAYED = sorted(path.stem for path in RECORDS.glob("*.json") if not path.stem.startswith("proofs"))
SAMPLE = json.dumps(stored_record("round-blocked"), indent=1)


def read(tmp_path, content):
    path = tmp_path / "game.json"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Game.from_record(path)


@pytest.mark.parametrize("name", PLAYED)
def test_a_stored_game_gives_its_known_result(name):
    game = recorded(name)
    result = {"scores": game.scores, "totals": game.totals, "finished": game.finished}
    assert result == stored_record(name)["expected"]


@pytest.mark.parametrize("name", PLAYED)
def test_a_record_is_written_back_as_it_was_read(name):
    assert recorded(name).record()["rounds"] == stored_record(name)["rounds"]


def with_separator(separator):
    return SAMPLE.replace("-", separator).replace(f"mexican{separator}train", "mexican-train")


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(SAMPLE.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(SAMPLE.encode("utf-16"), id="UTF-16"),
        pytest.param(SAMPLE.encode("utf-16-be"), id="UTF-16 with no mark"),
        pytest.param(SAMPLE.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(SAMPLE.upper().replace("TRUE", "true"), id="capitals"),
        pytest.param(SAMPLE.replace(" plays ", "  plays\t").replace('"6', '" 6'), id="spaces"),
        pytest.param(SAMPLE.replace(" ", "\N{NO-BREAK SPACE}"), id="no-break spaces"),
        pytest.param(with_separator("|"), id="bars"),
        pytest.param(with_separator(" – "), id="dashes"),
        pytest.param(with_separator("–").encode("cp1252"), id="Windows code page"),
        pytest.param(SAMPLE.replace("6-2", "2-6"), id="turned either way"),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, content):
    assert read(tmp_path, content).record()["rounds"] == stored_record("round-blocked")["rounds"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (SAMPLE[:200], "not valid JSON.* line"),
        (b"\x81\x8d\x90", "not text"),
        (" " * 5_000_001, "over 5 MB"),
        ("[" * 1_000_000, "nested more than"),
        ('["' + '\\"' * 2_000_000, "not valid JSON"),
        ("9" * 5000, "thousands of digits"),
        ("[]", "must be a JSON object"),
        ('{"format": 1, "format": 2}', "given twice"),
        (SAMPLE.replace("train/1", "train/2"), 'not "mexican-train/2"'),
        (SAMPLE.replace('"players"', '"people"'), '"players" is missing'),
        (SAMPLE.replace('"6-4"', '"6-3"'), "6-3 is dealt more than once; 6-4 is missing"),
        (SAMPLE.replace('"6-4"', '"9-4"'), "9-4 is not in a double-6 set"),
        (SAMPLE.replace('"6-4",', ""), "seat 0 has 4 dominoes"),
        (SAMPLE.replace('"6-4"', '"six"'), '"six" is not a domino'),
        (SAMPLE.replace("1 draws", "1 naps"), 'Round 1, move 13: "1 naps" is not a move'),
        (SAMPLE.replace("Seat 1", "\\u001b[2J"), "can't be shown"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_record_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(BadInputError, match=cause):
        read(tmp_path, content)


def with_value(place, value):
    record = holder = stored_record("round-blocked")
    *path, last = (int(step) if step.isdigit() else step for step in place.split())
    for step in path:
        holder = holder[step]
    holder[last] = value
    return record


def test_an_illegal_move_is_refused_with_its_round_its_place_and_its_rule():
    record = stored_record("classic-4-players")
    record["rounds"][2]["moves"][0] = f"{record['rounds'][2]['moves'][0][0]} passes"
    with pytest.raises(IllegalMoveError, match=r"Round 3, move 1 .* who can"):
        Game.from_record(record)


def test_only_the_last_round_may_be_unfinished():
    record = stored_record("classic-2-players")
    record["rounds"][0]["moves"].pop()
    with pytest.raises(IllegalMoveError, match="Round 1 isn't finished"):
        Game.from_record(record)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)
PLACES = [
    "format",
    "rules",
    "rules set",
    "rules rounds",
    "players",
    "players 0",
    "rounds",
    "rounds 0",
]
PLACES += [
    f"rounds 0 {part}" for part in ("hands", "hands 1", "hands 1 2", "boneyard", "moves", "moves 3")
]


@given(st.sampled_from(PLACES), ANY_JSON)
def test_any_value_in_any_field_is_refused_or_leaves_the_deal_intact(place, value):
    try:
        game = Game.from_record(with_value(place, value))
    except MexicanTrainError:
        return
    assert game.scores in ([], [[30, 31, 31]])


@pytest.mark.parametrize("value", ["NaN", "Infinity", "-Infinity", "1e999", "-1E+999", "true"])
@pytest.mark.parametrize(
    "place", [*PLACES, "rules preset", "rules hand_size", "rules double_blank"]
)
def test_a_value_that_is_no_number_is_named_as_it_was_written(tmp_path, place, value):
    text = json.dumps(with_value(place, "here")).replace('"here"', value)
    with pytest.raises(BadInputError) as refusal:
        read(tmp_path, text)
    assert value in str(refusal.value)


def test_an_unknown_field_is_ignored_even_if_it_is_no_number(tmp_path):
    text = SAMPLE.replace("{", '{"luck": NaN, "luck": NaN, "odds": 1e999,', 1)
    assert read(tmp_path, text).scores == [[30, 31, 31]]


@pytest.mark.parametrize("option", ["set", "rounds", "preset", "doubles"])
def test_a_number_too_long_to_print_is_refused_like_any_other(option):
    with pytest.raises(BadInputError, match="thousands of digits"):
        Game(["Ada", "Ben"], {option: 10**5000})
