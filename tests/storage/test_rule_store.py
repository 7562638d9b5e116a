import pytest

from mexican_train import BadInputError
from mexican_train.storage.rule_store import MAX_KEPT, RuleStore
from mexican_train.storage.visitor import Visitor

ADA, BEN = Visitor(player="ada"), Visitor(player="ben")
FREE = {"preset": "classic", "doubles": "free"}


@pytest.fixture
def rule_store(engine):
    return RuleStore(engine)


def names(rule_store, visitor):
    return [kept.name for kept in rule_store.kept(visitor)]


def test_kept_rules_are_listed_by_name_and_only_for_their_keeper(rule_store):
    for name in ("Sunday", "aunt May's"):
        rule_store.keep(ADA, name, FREE)
    assert names(rule_store, ADA) == ["aunt May's", "Sunday"]
    assert names(rule_store, BEN) == names(rule_store, Visitor(local=True)) == []


def test_rules_kept_on_the_servers_machine_are_found_by_any_browser_there(rule_store):
    rule_store.keep(Visitor(player="ada", local=True), "Here", FREE)
    rule_store.keep(ADA, "Tablet", FREE)
    assert (names(rule_store, Visitor(player="ben", local=True)), names(rule_store, BEN)) == (
        ["Here"],
        [],
    )


def test_only_their_keeper_can_remove_them(rule_store):
    rule_store.keep(ADA, "Sunday", FREE)
    (kept,) = rule_store.kept(ADA)
    rule_store.remove(BEN, kept.id)
    assert rule_store.kept(ADA) == [kept]
    rule_store.remove(ADA, kept.id)
    assert rule_store.kept(ADA) == []


def test_a_full_list_refuses_a_new_name_but_an_old_one_is_replaced(rule_store):
    for number in range(MAX_KEPT):
        rule_store.keep(ADA, f"Rules {number}", {})
    with pytest.raises(BadInputError, match=f"room for {MAX_KEPT}"):
        rule_store.keep(ADA, "One more", FREE)
    rule_store.keep(ADA, "RULES 0", FREE)
    first, *rest = rule_store.kept(ADA)
    assert (first.name, first.rules, len(rest)) == ("RULES 0", FREE, MAX_KEPT - 1)
