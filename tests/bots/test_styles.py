import random
from itertools import combinations

from benchmarks import styles
from benchmarks.opponents import seated
from mexican_train.bots.function import CallableBot
from tests.mixes import random_rules
from tests.support import random_turns

STYLES = styles.FITTED_ON + styles.HELD_OUT


def choices(players, rules, seed):
    views = (game.view(game.to_move) for game in random_turns(players, rules, seed))
    return [view for view in views if len(view["legal"]) > 1]


def test_every_style_moves_legally_under_any_rules():
    rng = random.Random(1)
    random.seed(1)
    for seed in range(12):
        players = rng.randint(2, 6)
        for view in choices(players, random_rules(rng, players), seed):
            for name in STYLES:
                assert getattr(styles, name)(view) in view["legal"]


def test_any_two_styles_often_disagree_even_with_the_same_luck():
    views = [view for seed in range(10) for view in choices(4, {}, seed)]
    moves = {}
    for name in STYLES:
        bot = CallableBot(seated(name, [], 1)[0], name)
        moves[name] = [bot(view, random.Random(luck)) for luck, view in enumerate(views)]
    for one, other in combinations(STYLES, 2):
        differing = sum(a != b for a, b in zip(moves[one], moves[other], strict=True))
        assert differing > len(views) / 20, (one, other)
