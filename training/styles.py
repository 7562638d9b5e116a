"""Makes the styles that the Oracle compares players with, and writes them into the package.

uv run python -m training.styles

Each is a random variation on one of a few ways of playing. It then plays against three careful
players, which measures its pace and its burden. The ways, their priors and the variations are
judgments. `benchmarks/forecasts.py` checks them against players that were written separately.
"""

import argparse
from pathlib import Path

import numpy as np

from mexican_train.kernel.layout.arrays import FloatArray
from mexican_train.kernel.layout.codes import BY_STYLE, PLANNER
from mexican_train.kernel.layout.styles import BURDEN, PACE, PARTS, SLIPS, TRAITS, Traits
from mexican_train.kernel.layout.weights import STYLES_FILE, Styles, save_styles
from training.self_play import Player, SelfPlay, unrated

# Weights are in bits, for a player who never wavers.
CAREFUL = {
    "points": 1,
    "on_own_train": -25,
    "is_next_link": 65,
    "takes_locomotive_off": 80,
    "sheds_a_spare": 75,
    "links_lost": -2,
    "is_double": 15,
    "has_no_cover": -70,
    "cover_is_in_chain": -62,
    "goes_out": 100,
    "is_word": -20,
    "word_in_a_hurry": 130,
}
HEAVIEST = {"points": 3}
# Each way of playing, its prior when it is kept to exactly, and the prior of all its variations.
WAYS: list[tuple[dict[str, int], float, float]] = [
    (CAREFUL, 0.12, 0.2),
    (CAREFUL | {"links_lost": 0, "goes_out": 0, "is_double": 10}, 0.12, 0),
    (CAREFUL | {"is_next_link": 100, "sheds_a_spare": 40, "has_no_cover": -30}, 0.02, 0.1),
    (CAREFUL | {"is_next_link": 75, "sheds_a_spare": 55, "on_anothers_train": 15}, 0, 0.06),
    (CAREFUL | {"is_double": 70, "has_no_cover": -20, "cover_is_in_chain": 0}, 0, 0.06),
    (CAREFUL | {"points_in_a_hurry": 8}, 0, 0.04),
    ({"points": 1, "follow_ups": 15, "on_own_train": 10, "takes_locomotive_off": 50}, 0, 0.06),
    (HEAVIEST | {"takes_locomotive_off": 40, "is_double": 20}, 0, 0.04),
    (HEAVIEST, 0.04, 0.02),
    ({}, 0.04, 0),
]
VARIATIONS = 240
LEAST_SLIPS, MOST_SLIPS = 0.04, 0.4
LEAST_SHARPNESS = 0.04
SPREAD, NUDGE = 0.3, 4  # A weight is scaled by a log-normal factor, and moved by some bits.
# A planner's pace and burden. They only label it for the value network, so rough figures will do.
PLANNER_RECORD = 31, 78
PLANNER_PRIORS = {0.04: 0.06, 0.2: 0.02}  # by its slips
ROUNDS_MEASURED = 4000


def planner(slips: float = 0) -> Player:
    player = unrated(PLANNER)
    player.style[[SLIPS, PACE, BURDEN]] = round(slips * PARTS), *PLANNER_RECORD
    return player


def styled(weights: FloatArray, slips: float) -> Player:
    player = unrated(BY_STYLE)
    player.style[: SLIPS + 1] = np.rint(np.append(weights, slips) * PARTS)
    return player


def as_it_plays(player: Player) -> Player:
    """The least share of slips is there only to keep any one move from ruling a hand out."""
    style = player.style.copy()
    style[SLIPS] -= round(LEAST_SLIPS * PARTS)
    return Player(player.policy, style)


def variation(weights: FloatArray, rng: np.random.Generator) -> Player:
    # A count can be ten times a flag, so its weight is moved less.
    nudges = np.array([0.1 if name.startswith("points") else 1 for name in Traits._fields])
    varied = weights * rng.lognormal(0, SPREAD, TRAITS) + nudges * rng.normal(0, NUDGE, TRAITS)
    # Squaring makes most of them steady players.
    slipping, wavering = rng.random(2) ** 2
    slips = LEAST_SLIPS * (MOST_SLIPS / LEAST_SLIPS) ** slipping
    return styled(varied * LEAST_SHARPNESS**wavering, slips)


def players_with_priors(rng: np.random.Generator) -> list[tuple[Player, float]]:
    found, all_varied = [], sum(varied for _, _, varied in WAYS)
    for way, exact, varied in WAYS:
        weights = np.array([way.get(trait, 0) for trait in Traits._fields], float)
        if exact:
            found.append((styled(weights, LEAST_SLIPS), exact))
        count = round(VARIATIONS * varied / all_varied)
        found += [(variation(weights, rng), varied / count) for _ in range(count)]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=STYLES_FILE)
    given = parser.parse_args()
    games, found = SelfPlay(given.seed), players_with_priors(np.random.default_rng(given.seed))
    for player, _ in found:
        record = games.record(as_it_plays(player), ROUNDS_MEASURED)
        player.style[[PACE, BURDEN]] = np.rint(np.array(record) * 100)
    found += [(planner(slips), prior) for slips, prior in PLANNER_PRIORS.items()]
    players, priors = zip(*found, strict=True)
    policies, rows = map(np.array, zip(*players, strict=True))
    save_styles(given.output, Styles(rows, policies, np.array(priors) / sum(priors)))
    print(f"{len(rows)} styles, with paces from {rows[:, PACE].min()} to {rows[:, PACE].max()}")


if __name__ == "__main__":
    main()
