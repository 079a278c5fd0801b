"""A cube model turns a network's estimates into equities, for each state of the cube.

A model is for the side about to roll. Its equities have a column for each state of the cube, the
present one first. The opponent's model has the same columns, so their values differ only in sign.
"""

from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from goldpoint.engine.neural.boards import Floats, Indexes
from goldpoint.engine.neural.match_cube import MatchCube
from goldpoint.engine.neural.networks import Estimates
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes

_POINTS = np.array([2, 1, 1, -1, -1], np.float32)
_MOST_GAIN = 4
"""The cube changes only games that the underdog would win, and none by more than this: from a
lost backgammon to a point cashed."""
_FAR_FROM_THE_LIMIT = 3
"""A cube that can be turned this often is valued as if it had no limit."""


class CubeModel(Protocol):
    after_double: Indexes
    """Each column is mapped to the column that a double by this side leads to."""
    growth: int
    """One unit of the column after a double is worth this many units of the column before."""

    @property
    def doubled(self) -> int:
        """Give the column that a double leads to from the first, or 0 if there can be none."""

    def rolling_on(self, estimates: Estimates) -> Floats:
        """Work out the equities if the side rolls without doubling."""

    def taken(self, rolling_on: Floats) -> Floats:
        """Work out the equities after a double and a take, in columns where the side may double."""

    def best(self, rolling_on: Floats) -> Floats:
        """Work out the equities with the best cube action by both sides."""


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
    """This models unlimited play, which the networks learnt. Each column counts its cube as 1."""

    growth = 2

    def __init__(self, stakes: Stakes, side: Side) -> None:
        """Build the model for `side`, which is about to roll."""
        states = _money_states(stakes)
        columns = {state: column for column, state in enumerate(states)}
        outputs = {None: 0, side: 1, side.opponent: 2}
        self._outputs = [outputs[each.owner] if each.gammons_count else 3 for each in states]
        self._gammons_count = np.array([each.gammons_count for each in states])
        self._is_live = np.array([each.doubles_left > 0 for each in states], np.float32)
        self._may_double = np.array([each.may_double(side) for each in states.values()])
        self.after_double: Indexes = np.array(
            [
                columns[_CubeState.of(each.doubled(side.opponent))] if each.may_double(side) else n
                for n, each in enumerate(states.values())
            ]
        )
        self.doubled = int(self.after_double[0])

    def rolling_on(self, estimates: Estimates) -> Floats:
        """Give the networks' equities, limited to what the chances leave possible."""
        chances = estimates.chances
        cubeless, wins = cubeless_equity(chances)[:, None], chances[:, :1]
        dead = np.where(self._gammons_count, cubeless, 2 * wins - 1)
        reach = _MOST_GAIN * np.minimum(wins, 1 - wins) * self._is_live
        low = np.maximum(dead - reach, -self._best_win(chances[:, 3:]))
        high = np.minimum(dead + reach, self._best_win(chances[:, 1:3]))
        equities: Floats = cubeless + estimates.cube_gains[:, self._outputs]
        held: Floats = np.minimum(np.maximum(equities, low), high)
        return held

    def _best_win(self, gammons: Floats) -> Floats:
        """Find the most that a side with these gammons can win, as any double can be passed."""
        bonus = np.sign(gammons[:, :1]) + np.sign(gammons[:, 1:])
        best: Floats = 1 + bonus * self._gammons_count
        return best

    def taken(self, rolling_on: Floats) -> Floats:
        return 2 * rolling_on[:, self.after_double]

    def best(self, rolling_on: Floats) -> Floats:
        doubling = np.maximum(rolling_on, np.minimum(self.taken(rolling_on), 1))
        return np.where(self._may_double, doubling, rolling_on)


class _CubeState(NamedTuple):
    """A `_CubeState` is all that matters about the cube in unlimited play."""

    owner: Side | None
    gammons_count: bool
    doubles_left: int
    """The cube can be turned this often before its limit, counted up to `_FAR_FROM_THE_LIMIT`."""

    @classmethod
    def of(cls, stakes: Stakes) -> "_CubeState":
        assert stakes.cube
        left = max((stakes.cube_limit // stakes.cube.value).bit_length() - 1, 0)
        gammons_count = stakes.points(2) > stakes.points(1)
        return cls(stakes.cube.owner, gammons_count, min(left, _FAR_FROM_THE_LIMIT))


def _money_states(stakes: Stakes) -> dict[_CubeState, Stakes]:
    """Map each state that the cube can reach, the present one first, to stakes in that state."""
    states = {_CubeState.of(stakes): stakes}
    waiting = [stakes]
    for each in waiting:
        for doubled in (each.doubled(side.opponent) for side in Side if each.may_double(side)):
            if states.setdefault(_CubeState.of(doubled), doubled) is doubled:
                waiting.append(doubled)
    return states


@lru_cache(256)
def cube_models(stakes: Stakes) -> dict[Side, CubeModel]:
    """Build the cube model for each side's turns."""
    if stakes.length:
        return {side: MatchCube(stakes, side) for side in Side}
    return {side: MoneyCube(stakes, side) if stakes.cube else NoCube() for side in Side}
