import pytest

from mexican_train import BadInputError
from mexican_train.storage.rule_shelf import MOST_KEPT, RuleShelf
from mexican_train.storage.visitor import Visitor

ADA, BEN = Visitor(player="ada"), Visitor(player="ben")
FREE = {"preset": "classic", "doubles": "free"}


@pytest.fixture
def shelf(engine):
    return RuleShelf(engine)


def names(shelf, visitor):
    return [kept.name for kept in shelf.kept(visitor)]


def test_kept_rules_are_listed_by_name_and_only_for_their_keeper(shelf):
    for name in ("Sunday", "aunt May's"):
        shelf.keep(ADA, name, FREE)
    assert names(shelf, ADA) == ["aunt May's", "Sunday"]
    assert names(shelf, BEN) == names(shelf, Visitor(local=True)) == []


def test_rules_kept_on_the_servers_machine_are_found_by_any_browser_there(shelf):
    shelf.keep(Visitor(player="ada", local=True), "Here", FREE)
    shelf.keep(ADA, "Tablet", FREE)
    assert (names(shelf, Visitor(player="ben", local=True)), names(shelf, BEN)) == (["Here"], [])


def test_only_their_keeper_can_remove_them(shelf):
    shelf.keep(ADA, "Sunday", FREE)
    (kept,) = shelf.kept(ADA)
    shelf.remove(BEN, kept.id)
    assert shelf.kept(ADA) == [kept]
    shelf.remove(ADA, kept.id)
    assert shelf.kept(ADA) == []


def test_a_full_shelf_refuses_a_new_name_but_an_old_one_is_replaced(shelf):
    for number in range(MOST_KEPT):
        shelf.keep(ADA, f"Rules {number}", {})
    with pytest.raises(BadInputError, match=f"room for {MOST_KEPT}"):
        shelf.keep(ADA, "One more", FREE)
    shelf.keep(ADA, "RULES 0", FREE)
    first, *rest = shelf.kept(ADA)
    assert (first.name, first.rules, len(rest)) == ("RULES 0", FREE, MOST_KEPT - 1)
