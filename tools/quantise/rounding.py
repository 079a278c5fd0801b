"""This module rounds a layer to whole numbers, changing its outputs as little as it can."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldpoint.engine.neural.boards import Floats

_LARGEST_BYTE = 255
_LARGEST_WEIGHT = 64
"""Without VNNI, x86 adds two products of a byte and a weight in 16 bits, which must hold them."""
_ROOM = 1.15
"""A byte covers this much more than the range that was seen, since a clipped value costs dearly."""
_DAMPING = 0.01


class Ruler(NamedTuple):
    """A `Ruler` writes each channel's value as a byte, which counts steps above its lowest."""

    lowest: Floats
    step: Floats

    @classmethod
    def covering(cls, values: Floats) -> "Ruler":
        lowest, highest = values.min(0), values.max(0)
        span = _ROOM * _spans(highest - lowest)
        return cls((lowest + highest - span) / 2, span / _LARGEST_BYTE)

    @classmethod
    def from_zero(cls, values: Floats) -> "Ruler":
        """Make a ruler that writes every negative value as 0, and so rectifies it."""
        span = _ROOM * _spans(values.max(0))
        return cls(np.zeros_like(span), span / _LARGEST_BYTE)

    def read(self, values: Floats) -> Floats:
        steps: Floats = np.rint((values - self.lowest) / self.step).clip(0, _LARGEST_BYTE)
        return steps


class WholeLayer(NamedTuple):
    """A `WholeLayer` is a layer whose outputs are `scales * (bytes @ weights) + bias`."""

    weights: NDArray[np.int8]
    scales: Floats
    bias: Floats

    def outputs(self, read: Floats) -> Floats:
        return self.scales * (read @ self.weights) + self.bias


def whole_layer(weights: Floats, ruler: Ruler, read: Floats, wanted: Floats) -> WholeLayer:
    """Round a layer, given what the ruler has `read` of its inputs and the outputs `wanted`."""
    by_step = weights * ruler.step[:, None]
    scales = np.abs(by_step).max(0) / _LARGEST_WEIGHT
    whole = _rounded(by_step / scales, np.cov(read, rowvar=False))
    return WholeLayer(whole, scales, wanted.mean(0) - scales * (read.mean(0) @ whole))


def _rounded(weights: Floats, covariance: Floats) -> NDArray[np.int8]:
    """Round one input's weights at a time, and let those of the later inputs make up the error.

    This is the method of Frantar and others, "GPTQ" (2022). The liveliest inputs go first.
    """
    variances = np.diag(covariance)
    order = np.argsort(-variances)
    damped = covariance + _DAMPING * variances.mean() * np.eye(len(order))
    shares = np.linalg.cholesky(np.linalg.inv(damped[np.ix_(order, order)])).T
    left, whole = weights[order].astype(np.float64), np.empty(weights.shape, np.int8)
    for place, row in enumerate(order):
        whole[row] = np.rint(left[place]).clip(-_LARGEST_WEIGHT, _LARGEST_WEIGHT)
        error = (left[place] - whole[row]) / shares[place, place]
        left[place:] -= np.outer(shares[place, place:], error)
    return whole


def _spans(seen: Floats) -> Floats:
    """Widen the ranges that were seen, for channels that were seldom or never active."""
    return np.maximum(seen, np.median(seen) / 4)
