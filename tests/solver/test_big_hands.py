"""Hands too big for brute force, against a second exact method that shares nothing with the first.

It decides domino by domino whether to lay each, and remembers only which numbers are odd so far and
which are joined to which. A number is forgotten after its last domino.
"""

import random
from itertools import combinations

import pytest

from mexican_train.rules.dominoes import Domino, full_set
from mexican_train.rules.options import Rules
from mexican_train.solver.chains import heaviest_chain, longest_chain
from tests.solver.test_chains import checked

RULES = Rules()


def best_by_sweep(hand, start, worth):
    """A chain is a closed walk, once a made-up domino joins its last number to its start."""
    links = sorted(hand)
    last_use = {number: place for place, domino in enumerate(links) for number in domino}
    last_use[start] = len(links)
    best = 0
    # The odd numbers, the groups of joined numbers, and whether the chain's far end is used up.
    states = {(frozenset({start}), frozenset({frozenset({start})}), False): 0}
    for place, domino in enumerate(links):
        gone = {number for number in domino if last_use[number] == place}
        swept = {}
        for (odd, groups, ended), value in states.items():
            touched = {group for group in groups if group & set(domino)}
            joined = groups - touched | {frozenset(domino).union(*touched)}
            laid = (odd ^ {domino.near} ^ {domino.far}, joined, value + worth(domino))
            for now_odd, now_groups, now_value in ((odd, groups, value), laid):
                ends = ended + len(now_odd & gone)
                left = frozenset(group - gone for group in now_groups)
                if ends <= 1 and all(left):
                    key = (now_odd - gone, left, bool(ends))
                    swept[key] = max(swept.get(key, 0), now_value)
        states = swept
    for (odd, _, ended), value in states.items():
        if ended + len(odd) == 1:
            best = max(best, value)
    return best


def banded(rng):
    """Up to 60 dominoes whose two numbers are close, which keeps the sweep's memory small."""
    reach = rng.choice([2, 3, 4, 5])
    dominoes = [domino for domino in full_set(12) if domino.near - domino.far <= reach]
    return rng.sample(dominoes, min(60, int(len(dominoes) * rng.uniform(0.55, 1))))


def clumped(rng):
    """Every double, and small clumps that hang together by a domino or two."""
    hand, top = {Domino(n, n) for n in range(13)}, 0
    while top < 12:
        clump = range(top + 1, min(12, top + rng.randint(1, 4)) + 1)
        hand |= {Domino(b, a) for a, b in combinations(clump, 2) if rng.random() < 0.9}
        hand |= {Domino(rng.choice(clump), rng.randint(0, top)) for _ in range(rng.randint(1, 2))}
        top = clump[-1]
    return sorted(hand)


def compare(hand, start, renumbering):
    """The solver gets the hand with its numbers shuffled, so that its points fall anywhere."""

    def renumbered(domino):
        return Domino(renumbering[domino.near], renumbering[domino.far]).in_hand

    real, real_start = list(map(renumbered, hand)), renumbering[start]
    for solver, per_domino, per_point in ((longest_chain, 10_000, 1), (heaviest_chain, 1, 10_000)):
        chain = solver(real, real_start, RULES)
        length, points = checked(chain, real, real_start, RULES)
        worths = {d: per_domino + per_point * RULES.points(renumbered(d)) for d in hand}
        assert chain.exact
        assert length * per_domino + points * per_point == best_by_sweep(hand, start, worths.get)


@pytest.mark.parametrize(("shape", "hands"), [(banded, 12), (clumped, 30)])
def test_big_hands_get_the_same_answer_from_another_exact_method(shape, hands):
    rng = random.Random(1)
    for _ in range(hands):
        compare(shape(rng), rng.randint(0, 12), rng.sample(range(13), 13))
