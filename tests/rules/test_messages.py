import copy
import json
import pickle

from mexican_train.rules.errors import BadInputError
from mexican_train.rules.messages import Message, wording_of

LACKS = Message("lacks", "{name} has no {numbers:or}.", name="{Ada}", numbers=["3", "7", "9"])
IN_ROUND = Message("in_round", "Round {round:,}: {reason}", round=1200, reason=LACKS)


def test_a_message_is_its_english():
    assert IN_ROUND == "Round 1,200: {Ada} has no 3, 7 or 9."
    assert json.dumps(LACKS) == '"{Ada} has no 3, 7 or 9."'


def test_its_wording_holds_the_code_and_values_of_each_message_in_it():
    lacks = {"code": "lacks", "values": {"name": "{Ada}", "numbers": ["3", "7", "9"]}}
    assert wording_of(IN_ROUND) == {"code": "in_round", "values": {"round": 1200, "reason": lacks}}


def test_plain_text_is_worded_as_it_stands():
    assert wording_of("Disk full") == {"code": "verbatim", "values": {"text": "Disk full"}}


def test_a_message_keeps_its_code_through_copies_and_errors():
    error = pickle.loads(pickle.dumps(BadInputError(IN_ROUND)))
    for kept in (copy.deepcopy(IN_ROUND), error.message):
        assert (kept, wording_of(kept)) == (IN_ROUND, wording_of(IN_ROUND))
    assert type(str(error)) is str
