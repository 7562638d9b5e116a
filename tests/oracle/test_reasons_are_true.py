"""Every kind of reason and every chain, checked against the referee under random rules."""

import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from mexican_train import Game, ask_oracle
from mexican_train.oracle.advice import Advice, RankedMove
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.explaining.position import position_of
from mexican_train.oracle.explaining.weighing import KINDS, differences
from mexican_train.oracle.reasons import explained, plan_after, why_not
from mexican_train.rules.dominoes import read_domino
from mexican_train.rules.moves import read_move, without_picks
from scripts.extract_messages import catalog
from tests.mixes import random_rules
from tests.oracle.plain_facts import After
from tests.oracle.true_sentences import TrueSentences
from tests.review.reviewing import cut_short, played_out, reviewed
from tests.support import NAMES, random_turns

MOST_HELD = 10  # More would make the brute force slow.
ROUNDS = 150
MOVES_PER_CHOICE = 5


class Checker:
    """Checks what is said of one position, and counts the codes that it has checked."""

    def __init__(self, game, checked):
        self.round, self.checked = game._state.rounds[-1], checked
        self.evidence = read_evidence(game.view())
        self.after = cache(lambda move: After(self.round, without_picks(read_move(move))))

    def true_of(self, code, best, worse, *, is_sure=False):
        chain = [read_domino(domino).in_hand for domino in plan_after(self.evidence, best).chain]
        afters = self.after(best), self.after(worse)
        sentences = TrueSentences(self.round, *afters, best_chain=chain, is_sure=is_sure)
        return list(getattr(sentences, code.split(".")[1])())

    def fault(self, text, subject, best, worse, *, is_sure=False):
        true = self.true_of(text.code, best, worse, is_sure=is_sure)
        assert text in [f"{subject} {fault}" for fault, _ in true], (best, worse)
        self.checked[text.code, subject] += 1

    def merit(self, text, best, rivals, *, is_sure=False):
        if text.code == "reason.out_now.merit":
            assert self.after(best).can_go_out
        else:
            assert any(text == merit for merit in self._merits(text, best, rivals, is_sure))
        self.checked[text.code, "It"] += 1

    def _merits(self, text, best, rivals, is_sure):
        for rival in rivals:
            yield from (merit for _, merit in self.true_of(text.code, best, rival, is_sure=is_sure))

    def chain(self, move, chain):
        after, laid = self.after(move), list(map(read_domino, chain))
        held = [domino.in_hand for domino in laid]
        assert not Counter(held) - Counter(after.hand)
        assert (len(held), after.points(held)) == (after.chain, after.chain_points)
        assert all(one.far == other.near for one, other in pairwise(laid))
        assert not laid or laid[0].near == after.end
        plan = plan_after(self.evidence, move)
        assert plan.chain == chain
        assert Counter([*plan.spares, *map(str, held)]) == Counter(map(str, after.hand))

    def advice(self, advice):
        best, *others = advice.moves
        is_sure = (best.out, best.error) == (1, 0)
        if best.why:
            assert advice.why == best.why
            self.merit(best.why, best.move, [each.move for each in others], is_sure=is_sure)
        for ranked in advice.moves:
            self.chain(ranked.move, ranked.chain)
        for ranked in filter(lambda each: each.why, others):
            self.fault(ranked.why, "It", best.move, ranked.move, is_sure=is_sure and ranked.out < 1)


def choices(seed, rounds):
    rng = random.Random(seed)
    for _ in range(rounds):
        players, words = rng.randint(2, 4), rng.random() < 0.6
        fixed = {"set": rng.choice([6, 9]), "hand_size": rng.randint(3, 6), "word_dominoes": words}
        for game in random_turns(players, random_rules(rng, players, **fixed), rng.random()):
            hand = game._state.rounds[-1].hands[game.to_move]
            if len(game.legal_moves) > 1 and len(hand) <= MOST_HELD and rng.random() < 0.5:
                yield game


def test_every_kind_of_reason_is_true_however_the_moves_are_ranked():
    """A fact doesn't depend on the ranking, and made-up rankings reach the rarer kinds."""
    rng, checked, kinds = random.Random(1), Counter(), set()
    for game in choices(1, ROUNDS):
        check, legal = Checker(game, checked), game.legal_moves
        first, *rest = rng.sample(legal, min(len(legal), MOVES_PER_CHOICE))
        is_sure = rng.random() < 0.05
        best = RankedMove(first, 0, 0 if is_sure else 0.1, 1, 1)
        others = [RankedMove(move, 5, 0.1, 0.5, 1) for move in rest]
        advice = Advice(game.to_move, 1, 1, [best, *others], 0, [], {})
        check.advice(explained(advice, check.evidence, NAMES))
        for worse in others:
            if reason := why_not(check.evidence, NAMES, worse, best):
                check.fault(reason.text, "Your move", first, worse.move, is_sure=is_sure)
            for pair in [(first, worse.move), (worse.move, first)]:
                for difference, _ in differences(position_of(check.evidence), *pair, NAMES):
                    kinds.add(type(difference))
                    check.fault(difference.fault("ranked"), "It", *pair)
                    check.fault(difference.fault("played"), "Your move", *pair)
                    check.merit(difference.merit(), pair[0], pair[1:])
    codes = [code for code in catalog() if code.startswith("reason.")]
    wanted = [(code, "It") for code in codes]
    wanted += [(code, "Your move") for code in codes if code.endswith(".fault")]
    assert ([each for each in wanted if not checked[each]], kinds) == ([], set(KINDS))


def test_real_advice_is_true():
    checked = Counter()
    for game in choices(2, 6):
        Checker(game, checked).advice(ask_oracle(game.view(), playouts=24, seed=1, threads=1))
    assert len(checked) > 10


@pytest.mark.parametrize("preset", ["deluxe", "traditional"])
def test_a_real_reviews_reasons_are_true(preset):
    checked = 0
    for seed in range(3):
        record = played_out(seed=seed, preset=preset, set=6, hand_size=6, rounds=1)
        for decision in reviewed(record)["decisions"]:
            if decision["reason"]:
                check = Checker(Game.from_record(cut_short(record, decision["index"])), Counter())
                code, best = decision["reason_wording"]["code"], decision["best"]
                true = check.true_of(code, best, decision["played"], is_sure=True)
                assert decision["reason"] in [f"Your move {fault}" for fault, _ in true]
                checked += 1
    assert checked
