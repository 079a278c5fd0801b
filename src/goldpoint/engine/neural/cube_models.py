"""Turning a network's estimates into equities, for each place that the cube could be in.

A model is for the side about to roll. Its equities have a column for each state of the cube, the
present one first. The opponent's model has the same columns, so their values differ only in sign.
"""

from functools import lru_cache
from typing import Protocol

import numpy as np

from goldpoint.engine.neural.boards import Floats, Indexes
from goldpoint.engine.neural.match_cube import MatchCube
from goldpoint.engine.neural.networks import Estimates
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes

_POINTS = np.array([2, 1, 1, -1, -1], np.float32)


class CubeModel(Protocol):
    after_double: Indexes
    """For each column, the one that a double by this side leads to."""
    growth: int
    """How many of a column's units go to one of that one's."""

    @property
    def doubled(self) -> int:
        """The column that a double leads to from the first; 0 if there can be none."""

    def rolling_on(self, estimates: Estimates) -> Floats:
        """The equities if the side rolls without doubling."""

    def taken(self, rolling_on: Floats) -> Floats:
        """The equities if it doubles and is taken, in the columns where it may."""

    def best(self, rolling_on: Floats) -> Floats:
        """The equities with the best cube action by both sides."""


def cubeless_equity(chances: Floats) -> Floats:
    # With so few columns, the matrix product now and then warns of a NaN that is not there.
    equity: Floats = np.einsum("...j,j", chances, _POINTS) - 1
    return equity


class NoCube:
    doubled, growth = 0, 1
    after_double: Indexes = np.zeros(1, np.intp)

    def rolling_on(self, estimates: Estimates) -> Floats:
        return cubeless_equity(estimates.chances)[:, None]

    def taken(self, rolling_on: Floats) -> Floats:
        return rolling_on

    def best(self, rolling_on: Floats) -> Floats:
        return rolling_on


class MoneyCube:
    """Unlimited play, which the networks were trained on. Each column counts its own cube as 1."""

    def __init__(self, stakes: Stakes, side: Side) -> None:
        """`side` is about to roll."""
        assert stakes.cube
        owners = [stakes.cube.owner, *(each for each in Side if each is not stakes.cube.owner)]
        centred = 3 if stakes.jacoby and stakes.cube.value == 1 else 0
        outputs = {None: centred, side: 1, side.opponent: 2}
        self._outputs = [outputs[owner] for owner in owners]
        # Under the Jacoby rule a double can be passed for a point, and no game is worth more.
        self._bounds = np.array([1 if each == 3 else 3 for each in self._outputs], np.float32)
        self._may_double = np.array([owner is not side.opponent for owner in owners])
        self.doubled, self.growth = owners.index(side.opponent), 2
        self.after_double: Indexes = np.full(len(owners), self.doubled)

    def rolling_on(self, estimates: Estimates) -> Floats:
        cubeless = cubeless_equity(estimates.chances)[:, None]
        equities: Floats = cubeless + estimates.cube_gains[:, self._outputs]
        return np.minimum(np.maximum(equities, -self._bounds), self._bounds)

    def taken(self, rolling_on: Floats) -> Floats:
        return 2 * rolling_on[:, self.doubled, None]

    def best(self, rolling_on: Floats) -> Floats:
        doubling = np.maximum(rolling_on, np.minimum(self.taken(rolling_on), 1))
        return np.where(self._may_double, doubling, rolling_on)


@lru_cache(256)
def cube_models(stakes: Stakes) -> dict[Side, CubeModel]:
    """The model for each side's turns."""
    if stakes.length:
        return {side: MatchCube(stakes, side) for side in Side}
    return {side: MoneyCube(stakes, side) if stakes.cube else NoCube() for side in Side}
