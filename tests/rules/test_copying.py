import pickle
import random

from tests.mixes import random_rules
from tests.support import random_turns


def test_a_copy_of_the_public_round_moves_on_without_the_original():
    rng = random.Random(1)
    for seed in range(10):
        for game in random_turns(3, random_rules(rng, 3, set=6, word_dominoes=True), seed):
            referee = game._state.rounds[-1]
            before = pickle.dumps(referee.public)
            twin = referee.public.copy()
            assert twin.situation() == referee.public.situation()
            twin.advance(rng.choice(referee.legal_moves()))
            assert pickle.dumps(referee.public) == before
