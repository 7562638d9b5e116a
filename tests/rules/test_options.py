from dataclasses import fields, replace

import pytest

from mexican_train import BadInputError, Game
from mexican_train.rules.options import Rules, read_rules
from tests.support import NAMES


def test_a_short_game_counts_down_from_the_top_double():
    view = Game(NAMES[:2], {"set": 9, "rounds": 3, "hand_size": 4}).view()
    assert (view["station"], view["round_count"]) == (9, 3)


def test_options_are_read_as_people_type_them():
    typed = {" Preset": "CLASSIC ", "set": "9", "rounds": "all", "hand_size": 5.0}
    assert read_rules(typed) == Rules(set=9, hand_size=5)


@pytest.mark.parametrize("option", [field.name for field in fields(Rules)])
def test_every_declared_option_is_read_back_and_has_its_values_checked(option):
    assert read_rules({option: Rules().spelled_out()[option]}) == Rules()
    with pytest.raises(BadInputError, match=f'{option}.* "nonsense"'):
        read_rules({option: "nonsense"})


def test_classic_values_may_be_spelled_out():
    assert read_rules({"double_blank": 50, "doubles": "cover", "word_dominoes": False}) == Rules()


@pytest.mark.parametrize(
    ("preset", "departures"),
    [
        (
            "deluxe",
            "hand_size=7 double_blank=0 first_draw=winner starter=own_train word_dominoes=true "
            "locomotive_off=any_play own_train_first=starts mexican_opens=all_started",
        ),
        ("traditional", "double_blank=0 station=placed opening=chain doubles=anywhere"),
    ],
)
def test_a_preset_is_classic_with_a_few_options_changed(preset, departures):
    changed = read_rules(dict(pair.split("=") for pair in departures.split()))
    assert read_rules({"preset": preset}) == replace(changed, preset=preset)


def test_deluxe_can_go_back_to_hands_that_suit_the_table():
    rules = {"preset": "deluxe", "hand_size": "table"}
    record = Game(NAMES[:5], rules).record()
    assert (record["rules"], len(record["rounds"][0]["hands"][0])) == (rules, 12)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"preset": "chess"}, 'no preset "chess"'),
        ({"preset": []}, "no preset a list"),
        ({"color": "red"}, 'no option "color"'),
        ({"set": 7}, "6, 9, 12, 15 or 18"),
        ({"set": 6, "rounds": 8}, "from 1 to 7, not 8"),
        ({"rounds": True}, "not true"),
        ({"hand_size": 1}, "from 2 to 45, not 1"),
        ({"hand_size": 30}, "4 hands of 30 need 120 dominoes"),
        ({"doubles": "twice"}, 'cover, anywhere or free, not "twice"'),
        ({"word_dominoes": 1}, "false or true, not 1"),
        ({"double_blank": -1}, "from 0 to 1000, not -1"),
        ({"set": 6, "hand_size": 7, "station": "placed"}, "need 28 dominoes.* only 27"),
        ({"preset": "deluxe", "set": 6, "word_dominoes": False, "hand_size": 8}, "only 28"),
        ({"station": "highest", "order": "up"}, 'deal decides .* "order" can\'t'),
        ({"station": "highest", "top_station": 9}, 'deal decides .* "top_station" can\'t'),
        ({"top_station": 13}, "from 0 to 12, not 13"),
        ({"top_station": 3, "rounds": 5}, "from 1 to 4, not 5"),
        ({"order": "up_and_down", "rounds": 27}, "from 1 to 26, not 27"),
        ({"blank": 101}, "from 0 to 100, not 101"),
        ({"out_bonus": -5}, "from 0 to 100, not -5"),
        ({"target": -1}, "from 0 to 100000, not -1"),
        ("classic", "must be an object"),
    ],
)
def test_rules_that_cannot_work_are_refused_with_the_reason(rules, cause):
    with pytest.raises(BadInputError, match=cause):
        Game(NAMES[:4], rules)
