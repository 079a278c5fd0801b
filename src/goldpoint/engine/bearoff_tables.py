"""This module reads the bear-off tables, which `tools.bearoff_tables` makes."""

from functools import cache
from importlib.resources import files
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from goldpoint.rules.position import CHECKERS, HOME, Checkers

CHANCE_UNITS, EQUITY_UNITS = 2**16 - 1, 2**14
"""The tables hold whole numbers, with this many units to a chance of 1 and to an equity of 1."""

_POINTS = np.arange(len(HOME))
_RANKS = np.array([[comb(count + k, k + 1) for k in _POINTS] for count in range(CHECKERS + 1)])


@cache
def table(name: str) -> NDArray[Any]:
    """Load one table. The numbers by which it is indexed are `home_numbers`.

    `last_off[number, n]` is the chance of needing more than n rolls to bear everything off, and
    `first_off` is the same for the first checker of fifteen. `equities[4, number, number]` is the
    value with no cube, and then of rolling on with the cube in each of its places.
    """
    with files(__package__).joinpath("data", "bearoff.npz").open("rb") as file:
        found: NDArray[Any] = np.load(file)[name]
    return found


def home_numbers(counts: NDArray[Any]) -> NDArray[np.intp]:
    """Number the ways to fill points 1 to 6 from 0 up, those with fewer checkers first."""
    numbers: NDArray[np.intp] = _RANKS[counts.cumsum(-1), _POINTS].sum(-1)
    return numbers


def rolls_to_finish(checkers: Checkers) -> float:
    """Find the mean rolls to bear off, with best play and no contact. All checkers must be home."""
    number = home_numbers(np.array(checkers[HOME.start : HOME.stop]))
    return float(table("last_off")[number].sum() / CHANCE_UNITS)
