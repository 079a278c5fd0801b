"""The bear-off tables give exact values once both sides are home."""

from math import comb

import numpy as np

from goldpoint.engine.bearoff_tables import CHANCE_UNITS, EQUITY_UNITS, home_numbers, table
from goldpoint.engine.neural.boards import Boards, Flags, Floats, Indexes
from goldpoint.engine.neural.networks import Estimates
from goldpoint.rules.position import CHECKERS, HOME, OFF

FEW_CHECKERS = 6
"""With no more than this many checkers on each side, the cube's values are exact too."""
TWO_SIDED = comb(FEW_CHECKERS + len(HOME), len(HOME))

_IS_HOME = np.array([place <= HOME[-1] for place in range(26)] * 2, np.float32)


def are_home(boards: Boards) -> Flags:
    """Tell for each board whether every checker of both sides is at home or off."""
    home: Flags = boards.reshape(len(boards), -1) @ _IS_HOME == 2 * CHECKERS
    return home


class BearOffTables:
    def __init__(self) -> None:
        self._last_off, self._first_off = table("last_off"), table("first_off")
        self._equities = table("equities")

    def correct(self, boards: Boards, estimates: Estimates) -> None:
        """Overwrite the estimates with the tables' values wherever both sides are home."""
        rows = np.flatnonzero(are_home(boards))
        if not len(rows):
            return
        own, other = home_numbers(boards[rows, :, OFF + 1 : HOME.stop]).T
        estimates.chances[rows] = self._one_sided(own, other)
        are_few = np.maximum(own, other) < TWO_SIDED
        rows, own, other = rows[are_few], own[are_few], other[are_few]
        cubeless, *cubeful = self._equities[:, own, other] / EQUITY_UNITS
        estimates.chances[rows, 0] = (1 + cubeless) / 2
        # With no gammon to be had, the Jacoby rule changes nothing.
        estimates.cube_gains[rows] = (np.stack([*cubeful, cubeful[0]]) - cubeless).T

    def _one_sided(self, own: Indexes, other: Indexes) -> Floats:
        """Work out the chances if each side takes as few rolls as it can, ignoring the other."""
        own_left, other_left = (self._last_off[side] / CHANCE_UNITS for side in (own, other))
        own_ends, other_ends = (
            own_left[:, :-1] - own_left[:, 1:],
            other_left[:, :-1] - other_left[:, 1:],
        )
        own_stuck, other_stuck = (self._first_off[side] / CHANCE_UNITS for side in (own, other))
        most = own_stuck.shape[1] - 1
        chances = np.zeros((len(own), 5), np.float32)
        # When the side on roll makes its nth roll, the other has had one fewer.
        chances[:, 0] = (own_ends * other_left[:, :-1]).sum(1)
        chances[:, 1] = (own_ends[:, :most] * other_stuck[:, :-1]).sum(1)
        chances[:, 3] = (other_ends[:, :most] * own_stuck[:, 1:]).sum(1)
        return chances
