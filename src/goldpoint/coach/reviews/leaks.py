"""This module finds leaks: tendencies that are surely worse than usual at a player's standard."""

import json
from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from functools import cache
from importlib.resources import files
from math import copysign, log, sqrt
from typing import NamedTuple

import numpy as np

from goldpoint.coach.reviews.breakdown import Sums, whole
from goldpoint.coach.reviews.review import PR_SCALE
from goldpoint.coach.reviews.tendencies import Tendency

_MOST_LEAKS, _FEWEST_ERRORS = 3, 4
_MARGIN = 1.2
"""A leak's rate is beyond this many times the usual one, since players differ in harmless ways."""
_LEAST_USUAL = 0.01
_SURE = 2.3
"""This is in standard errors. Chance reaches it once in about 100, and there are twelve tries."""
_LIKELY = 1.65
_FEWEST_TO_COMPARE = 10


class Leak(NamedTuple):
    tendency: Tendency
    sums: Sums
    usual: float
    cost: float
    """The leak adds this much to the player's PR."""


class Change(StrEnum):
    TOO_SOON = "too_soon"
    UNCLEAR = "unclear"
    SHRUNK = "shrunk"
    GROWN = "grown"


def usual_rate(facet: str, rating: float) -> float:
    """Look up how often a player of this PR usually goes wrong in a facet."""
    return _rate("usual", facet, rating)


def cost_of(sums: Sums, of_all: Sums) -> float:
    return PR_SCALE * sums.loss / of_all.chances if of_all.chances else 0


def find_leaks(sums: Mapping[str, Sums], slips: Iterable[Collection[str]]) -> list[Leak]:
    """Find the costliest leaks that the sample supports. `slips` holds each error's tendencies.

    A missed hit is often a safe play too. So each leak must stand out even without the errors that
    a costlier one explains.
    """
    of_all, unexplained = whole(sums), list(slips)
    leaks: list[Leak] = []
    for tendency in sorted(Tendency, key=lambda each: -sums[each].loss):
        own, usual = sums[tendency], usual_rate(tendency, of_all.rating)
        errors = sum(tendency in shown for shown in unexplained)
        # Someone who errs purely at random has no leak, whatever most people do.
        limit = _MARGIN * max(usual, _rate("at_random", tendency, of_all.rating), _LEAST_USUAL)
        if errors >= _FEWEST_ERRORS and _surprise(errors, own.chances, limit) >= _SURE:
            leaks.append(Leak(tendency, own, usual, cost_of(own, of_all)))
            unexplained = [shown for shown in unexplained if tendency not in shown]
    return leaks[:_MOST_LEAKS]


def change_in(before: Sums, since: Sums) -> Change:
    """Say whether a rate of errors has shrunk or grown by more than chance would explain."""
    if min(before.chances, since.chances) < _FEWEST_TO_COMPARE:
        return Change.TOO_SOON
    pooled = Sums.total([before, since]).rate
    spread = sqrt(pooled * (1 - pooled) * (1 / before.chances + 1 / since.chances))
    if abs(since.rate - before.rate) <= _LIKELY * spread:
        return Change.UNCLEAR
    return Change.SHRUNK if since.rate < before.rate else Change.GROWN


def _surprise(errors: int, chances: int, rate: float) -> float:
    """Measure how far a count of errors lies above a rate, in standard errors.

    It uses the likelihood ratio, which suits small counts.
    """
    outcomes = (errors, chances * rate), (chances - errors, chances * (1 - rate))
    deviance = 2 * sum(seen * log(seen / expected) for seen, expected in outcomes if seen > 0)
    return copysign(sqrt(max(deviance, 0)), errors - chances * rate)


def _rate(players: str, facet: str, rating: float) -> float:
    table = _tables()[players]
    return float(np.interp(rating, table["rating"], table[facet]))


@cache
def _tables() -> dict[str, dict[str, list[float]]]:
    """Load each kind of player's rates at some PRs, as `tools/leaks/usual.py` wrote them."""
    text = files(__package__).joinpath("usual.json").read_bytes()
    tables: dict[str, dict[str, list[float]]] = json.loads(text)
    return tables
