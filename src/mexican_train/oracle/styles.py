"""Blends the known styles into one for a player. `kernel/layout/styles.py` says what a style is."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from mexican_train.kernel.layout.arrays import FloatArray
from mexican_train.kernel.layout.codes import BY_STYLE, PLANNER
from mexican_train.kernel.layout.styles import PACE, PARTS, SLIPS, TRAITS
from mexican_train.kernel.layout.weights import known_styles

Style = tuple[int, ...]

# At this pace a player goes out as often as a careful one. Below the second, they are taken to plan
# no chain, so that their moves say little about their hand. That figure is a judgment.
CAREFUL_PACE, CARELESS_PACE = 25, 9


def blended(log_likelihoods: FloatArray) -> Style:
    """The mean over the posterior, given how well each known style explains a player's moves."""
    rows, policies, priors = known_styles()
    log_odds = np.log(priors) + log_likelihoods
    style = _shares(log_odds) @ rows
    # A planner is too slow to imitate, so it lends only its pace and its burden.
    imitated = policies == BY_STYLE
    shares = _shares(log_odds[imitated])
    # On this scale, the large weights of an unwavering style don't swamp the others.
    style[:TRAITS] = np.sinh(shares @ np.arcsinh(rows[imitated, :TRAITS] / PARTS)) * PARTS
    style[SLIPS] = shares @ rows[imitated, SLIPS]
    return tuple(np.rint(style).astype(int).tolist())


@cache
def strangers_style() -> Style:
    return blended(np.zeros(len(known_styles().priors)))


@cache
def planners_style() -> Style:
    rows, policies, _ = known_styles()
    return tuple(rows[policies == PLANNER][0].tolist())


def care_of(style: Style) -> float:
    """From 0 for somebody who hardly ever goes out, to 1 for a careful player or a better one."""
    return min(style[PACE] / CAREFUL_PACE, 1)


def worth_reading(styles: Mapping[int, Style]) -> bool:
    """Whether to weigh deals by the others' moves.

    Weighed deals are more alike, which adds noise. Careless moves reveal too little to repay that.
    """
    return any(style[PACE] > CARELESS_PACE for style in styles.values())


def _shares(log_odds: FloatArray) -> FloatArray:
    odds = np.exp(log_odds - log_odds.max())
    return np.asarray(odds / odds.sum())
