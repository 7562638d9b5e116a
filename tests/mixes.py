"""Random mixes of options."""

from mexican_train import BadInputError
from mexican_train.rules.options import CHOICES, read_rules


def random_rules(rng, players, **fixed):
    while True:
        mix = {name: rng.choice(values) for name, values in CHOICES.items()}
        mix |= {
            "hand_size": rng.choice(["table", 2, 3, 5, 9, 13]),
            "double_blank": rng.choice([0, 25, 50]),
        }
        try:
            read_rules(mix | fixed).check_players(players)
        except BadInputError:
            continue
        return mix | fixed
