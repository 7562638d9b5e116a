"""Figures with their errors, which is how every benchmark reports."""

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

# A normal figure lies within this many standard errors of the truth 95% of the time.
ERRORS_FOR_95_PERCENT = 1.96


@dataclass(frozen=True)
class Estimate:
    value: float
    error: float  # one standard error

    def __format__(self, spec: str) -> str:
        """`f"{estimate:+.1f}"` is as in "+2.0 ± 0.4". A sign is for the value alone."""
        return f"{self.value:{spec}} ± {self.error:{spec.removeprefix('+')}}"


def mean_of(samples: Iterable[float]) -> Estimate:
    """The error takes the samples to be independent. With only one, it is unknown."""
    values = [float(sample) for sample in samples]
    spread = statistics.stdev(values) if len(values) > 1 else math.nan
    return Estimate(statistics.mean(values), spread / math.sqrt(len(values)))


def percentile_range(ordered: Sequence[float], share: float) -> tuple[float, ...]:
    """A percentile, between the two ends of its 95% range.

    If the samples are independent, the number of them below the true percentile is binomial.
    """
    rank = len(ordered) * share
    reach = ERRORS_FOR_95_PERCENT * math.sqrt(rank * (1 - share))
    return tuple(ordered[min(len(ordered) - 1, int(rank + side * reach))] for side in (-1, 0, 1))
