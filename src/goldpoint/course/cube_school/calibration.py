"""This module measures how well a learner's estimates of the chances match the engine's."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

_BAND = 10
_FEWEST_FOR_A_BIAS = 8


class Band(NamedTuple):
    """A `Band` has the mean estimate and mean truth for estimates from `low` to the next band."""

    low: int
    answers: int
    estimate: float
    truth: float


class Calibration(NamedTuple):
    """A `Calibration` says how far estimates miss the truth, in wins out of 100."""

    mean_miss: float
    bias: float | None
    """The bias is how far the estimates lie above the truth. It is None if chance explains it."""
    bands: list[Band]


def calibration(answers: Sequence[tuple[float, float]]) -> Calibration:
    """Sum up some pairs of an estimate and the truth. There must be at least one."""
    misses = [estimate - truth for estimate, truth in answers]
    is_enough = len(misses) >= _FEWEST_FOR_A_BIAS
    is_biased = is_enough and abs(fmean(misses)) > max(2 * stdev(misses) / sqrt(len(misses)), 1)
    grouped = defaultdict(list)
    for estimate, truth in answers:
        grouped[int(min(estimate, 99) // _BAND * _BAND)].append((estimate, truth))
    bands = [
        Band(low, len(pairs), *map(fmean, zip(*pairs, strict=True)))
        for low, pairs in sorted(grouped.items())
    ]
    return Calibration(fmean(map(abs, misses)), fmean(misses) if is_biased else None, bands)
