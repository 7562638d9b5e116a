"""The tables that the networks learn at.

The mix was chosen by judgment. Many are Classic tables of four, and the rest are there so that the
networks meet every preset, size of table and house rule.
"""

import random
from typing import NamedTuple

from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.kernel.layout.coding import code_position
from mexican_train.rules.deal import shuffled_deal
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import CHOICES, PRESETS, Rules, read_rules
from mexican_train.rules.referee import Round

PRESET_SHARES = {"classic": 3, "deluxe": 1, "traditional": 1}
PLAYER_SHARES = {2: 2, 3: 3, 4: 6, 5: 2, 6: 2, 7: 1, 8: 1}
USUAL_SHARE, HOUSE_RULES_SHARE = 0.5, 0.25  # The rest are presets at other sizes of table.
CHANGED_SHARE = 0.2  # of the options, at a table with house rules
NUMBERS: dict[str, list[int]] = {
    "hand_size": [3, 5, 7, 9, 12, 15, 20],
    "double_blank": [0, 25, 50, 100],
    "blank": [10, 25, 50, 100],
    "out_bonus": [10, 25, 50, 100],
}


class Table(NamedTuple):
    rules: Rules
    players: int


USUAL = Table(PRESETS["classic"], 4)


def random_table(rng: random.Random) -> Table:
    if (roll := rng.random()) < USUAL_SHARE:
        return USUAL
    while True:
        (players,) = rng.choices(list(PLAYER_SHARES), list(PLAYER_SHARES.values()))
        (preset,) = rng.choices(list(PRESET_SHARES), list(PRESET_SHARES.values()))
        changes = {
            option: rng.choice(values)
            for option, values in {**CHOICES, **NUMBERS}.items()
            if roll > 1 - HOUSE_RULES_SHARE and rng.random() < CHANGED_SHARE
        }
        try:
            rules = read_rules(changes | {"preset": preset})
            rules.check_players(players)
        except BadInputError:
            continue
        return Table(rules, players)


def start_of_round(table: Table, rng: random.Random) -> IntArray:
    """Its hand sizes are real, and its dominoes are left for the kernel to deal."""
    rules, players = table
    index = rng.randrange(rules.round_count)
    deal = shuffled_deal(rules, players, index, rng)
    dealt = Round(rules, rules.stations[:index], deal, index % players)
    tiles = [tile for tile in rules.dominoes if tile != dealt.public.start.station]
    return code_position(dealt.public, {}, tiles)
