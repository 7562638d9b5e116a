import ast
import copy
import json
import pickle

import pytest

from mexican_train import Game
from mexican_train.rules.errors import BadInputError, IllegalMoveError
from mexican_train.rules.messages import Message, wording_of
from tests.support import ROOT, record_of

LACKS = Message("lacks", "{name} has no {numbers:or}.", name="{Ada}", numbers=["3", "7", "9"])
IN_ROUND = Message("in_round", "Round {round:,}: {reason}", round=1200, reason=LACKS)


def test_a_message_is_its_english():
    assert IN_ROUND == "Round 1,200: {Ada} has no 3, 7 or 9."
    assert json.dumps(LACKS) == '"{Ada} has no 3, 7 or 9."'


def test_its_wording_holds_the_code_and_values_of_each_message_in_it():
    lacks = {"code": "lacks", "values": {"name": "{Ada}", "numbers": ["3", "7", "9"]}}
    assert wording_of(IN_ROUND) == {"code": "in_round", "values": {"round": 1200, "reason": lacks}}


@pytest.mark.parametrize(
    ("count", "train", "english"),
    [(1, "yours", "1 domino on your train."), (2, "other", "2 dominoes on a=b|{c}'s train.")],
)
def test_a_value_can_choose_among_words(count, train, english):
    template = "{count} {count:one=domino|dominoes} on {train:yours=your|{owner}'s} train."
    assert Message("on", template, count=count, train=train, owner="a=b|{c}") == english


def test_plain_text_is_worded_as_it_stands():
    assert wording_of("Disk full") == {"code": "verbatim", "values": {"text": "Disk full"}}


def test_a_message_keeps_its_code_through_copies_and_errors():
    error = pickle.loads(pickle.dumps(BadInputError(IN_ROUND)))
    for kept in (copy.deepcopy(IN_ROUND), error.message):
        assert (kept, wording_of(kept)) == (IN_ROUND, wording_of(IN_ROUND))
    assert type(str(error)) is str


def test_a_records_refusal_keeps_the_code_of_the_rule_that_was_broken():
    with pytest.raises(IllegalMoveError) as refusal:
        Game.from_record(record_of("6-6 6-1", "6-5 5-4", moves="0 passes"))
    reason = {"code": "move.must_play", "values": {"domino": "6-1"}}
    assert wording_of(refusal.value.message) == {
        "code": "record.illegal_move",
        "values": {"round": 1, "place": 1, "move": "0 passes", "reason": reason},
    }


@pytest.mark.parametrize("package", ["rules", "solver"])
def test_no_error_is_raised_with_bare_text(package):
    bare = []
    for path in (ROOT / "src" / "mexican_train" / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(
                    func=ast.Name("BadInputError" | "IllegalMoveError"),
                    args=[ast.Constant() | ast.JoinedStr()],
                ):
                    bare.append(f"{path.name}:{node.lineno}")
    assert bare == []
