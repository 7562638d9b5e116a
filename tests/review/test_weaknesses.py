import random
from typing import get_args

from mexican_train.oracle.faults import FaultKind
from mexican_train.review.weaknesses import TITLES, faults_in_game, faults_of, weakness_in

KINDS = get_args(FaultKind)


def test_the_habit_that_is_named_was_repeated_and_no_repeated_fault_cost_more():
    rng, named = random.Random(14), 0
    for _ in range(300):
        rounds = [
            [
                {"fault": rng.choice([*KINDS, None]), "loss": rng.randrange(8, 80) / 4}
                for _ in range(n)
            ]
            for n in rng.choices(range(4), k=rng.randint(1, 5))
        ]
        losses = {
            kind: [d["loss"] for r in rounds for d in r if d["fault"] == kind] for kind in KINDS
        }
        repeated = [sum(each) for each in losses.values() if len(each) > 1]
        weakness = weakness_in(faults_in_game([{"faults": faults_of(each)} for each in rounds]))
        assert bool(weakness) == bool(repeated)
        if weakness:
            named, its = named + 1, losses[weakness["kind"]]
            assert weakness["times"] == len(its) > 1
            assert weakness["loss"] == sum(its) == max(repeated)
    assert 50 < named < 250


def test_a_game_that_the_first_oracle_had_a_part_in_has_no_faults_counted():
    assert faults_in_game([{"faults": {"broke_chain": {"times": 2, "loss": 9}}}, {}]) is None


def test_every_kind_of_fault_has_a_title_that_the_page_can_find_by_its_name():
    assert {kind: title.code for kind, title in TITLES.items()} == {
        k: f"weakness.{k}" for k in KINDS
    }
