"""This module makes the residual networks' inputs, and interprets their outputs."""

from typing import NamedTuple

import numpy as np

from goldpoint.engine.neural.boards import Boards, Flags, Floats
from goldpoint.engine.neural.layers import Layers
from goldpoint.rules.position import BAR, CHECKERS, HOME, OFF, opposite

INPUTS = 208
_ROWS_AT_ONCE = 1024
"""This many rows keep the multiplications efficient, and are few enough to stay in the cache."""

_COUNTS = np.arange(CHECKERS + 1)
_POINT_INPUTS = np.stack(
    [_COUNTS == 1, _COUNTS > 1, _COUNTS > 2, np.maximum(_COUNTS - 3, 0) / 2], 1
).astype(np.float32)
# Both sides' inputs for one point, by 16 times the first count plus the second.
_PAIR_INPUTS = np.hstack([_POINT_INPUTS.repeat(16, 0), np.tile(_POINT_INPUTS, (16, 1))])
_BAR_INPUTS = np.stack([_COUNTS > 0, np.maximum(_COUNTS - 1, 0) / 2], 1).astype(np.float32)
_OFF_INPUTS = np.stack([_COUNTS > 0, _COUNTS / 8, _COUNTS % 2], 1).astype(np.float32)
_PLACES = np.arange(BAR + 1, dtype=np.float32)
# A sum of these keeps its highest term's exponent, which is quicker to find than a maximum.
_POWERS = (32.0 ** (np.arange(BAR + 1) - 12)).astype(np.float32)
_SUMS = np.stack([_PLACES, _POWERS], 1)


class Estimates(NamedTuple):
    """`Estimates` are a network's values for the side that is about to roll."""

    chances: Floats
    """The chances have the shape `[n, 5]`, and are in the order of `Chances`."""
    cube_gains: Floats
    """The gains are what the cube adds to the side's money equity if it rolls without doubling.
    Their shape is `[n, 4]`: the cube is centred, the side's own, the opponent's, or centred under
    the Jacoby rule."""


def inputs(boards: Boards) -> Floats:
    """Encode each board for a network, as eight numbers for each point and for each side."""
    found = np.empty((len(boards), 26, 8), np.float32)
    counts = boards.view(np.uint8)
    found[:, :24] = _PAIR_INPUTS.take(counts[:, 0, 1:BAR] << 4 | counts[:, 1, 1:BAR], axis=0)
    sums = (boards.reshape(-1, BAR + 1).astype(np.float32) @ _SUMS).reshape(-1, 2, 2)
    pips, rearmost = sums[:, :, 0], (np.frexp(sums[:, :, 1])[1] + 59) // 5
    sides = found[:, 24:]
    sides[:, :, :2] = _BAR_INPUTS.take(counts[:, :, BAR], axis=0)
    sides[:, :, 2:5] = _OFF_INPUTS.take(counts[:, :, OFF], axis=0)
    sides[:, :, 5] = pips / 128
    sides[:, :, 6] = rearmost / 16
    sides[:, 0, 7] = rearmost[:, 0] + rearmost[:, 1] > BAR
    sides[:, 1, 7] = np.minimum(np.maximum((pips[:, 1] - pips[:, 0]) / 16, -3), 3)
    return found.reshape(-1, INPUTS)


class Network:
    """A `Network` estimates boards by running its layers."""

    def __init__(self, layers: Layers) -> None:
        self._layers = layers

    def estimate(self, boards: Boards) -> Estimates:
        """Estimate boards from unfinished games, ruling out any gammon that cannot happen."""
        starts = range(0, len(boards), _ROWS_AT_ONCE)
        raw = np.concatenate([self._outputs(boards[at : at + _ROWS_AT_ONCE]) for at in starts])
        # NumPy works far faster down a long column than along many short rows.
        raw = np.asfortranarray(raw)
        chances = 0.5 + 0.5 * np.tanh(raw[:, :5] / 2)
        win, win_gammon, win_backgammon, lose_gammon, lose_backgammon = chances.T
        np.minimum(win_gammon, win * (boards[:, 1, OFF] == 0), out=win_gammon)
        is_at_risk = _may_be_backgammoned(boards)
        np.minimum(win_backgammon, win_gammon * is_at_risk[:, 1], out=win_backgammon)
        np.minimum(lose_gammon, (1 - win) * (boards[:, 0, OFF] == 0), out=lose_gammon)
        np.minimum(lose_backgammon, lose_gammon * is_at_risk[:, 0], out=lose_backgammon)
        return Estimates(chances, raw[:, 5:])

    def _outputs(self, boards: Boards) -> Floats:
        return self._layers(inputs(boards))


def _may_be_backgammoned(boards: Boards) -> Flags:
    """Tell for each side whether it has a checker in the other's home, or can still be hit."""
    rearmost = BAR - (boards[:, :, ::-1] > 0).argmax(2)
    at_risk: Flags = (rearmost >= opposite(HOME[-1])) | (rearmost.sum(1, keepdims=True) > BAR)
    return at_risk
