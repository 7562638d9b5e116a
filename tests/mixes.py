"""Random mixes of options."""

from mexican_train import BadInputError
from mexican_train.rules.options import CHOICES, read_rules


def random_rules(rng, players, **fixed):
    while True:
        mix = {name: rng.choice(values) for name, values in CHOICES.items()}
        mix |= {
            "hand_size": rng.choice(["table", 2, 3, 5, 9, 13]),
            "double_blank": rng.choice([0, 25, 50]),
            "blank": rng.choice([0, 0, 25, 100]),
            "out_bonus": rng.choice([0, 0, 5, 100]),
            "top_station": rng.choice(["set", "set", 1, 4]),
            "target": rng.choice([0, 0, 30, 300]),
        }
        if (mix | fixed)["station"] == "highest":  # Otherwise it would nearly always be refused.
            mix |= {"order": "down", "top_station": "set"}
        try:
            read_rules(mix | fixed).check_players(players)
        except BadInputError:
            continue
        return mix | fixed
