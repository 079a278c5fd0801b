"""This module rates how well someone plays, on one scale for their games and their puzzles."""

from bisect import bisect_right
from collections.abc import Sequence
from enum import IntEnum

FEWEST_RANKED = 20
"""This is about one game's decisions."""
_PR_EDGES = (50, 30, 16, 8, 3, 0)
_PUZZLE_EDGES = (600, 1025, 1260, 1490, 1850, 2200)
"""These edges bound the standards, each of which holds one of the computer's levels."""


class Standard(IntEnum):
    STILL_LEARNING = 0
    CASUAL = 1
    STEADY = 2
    STRONG = 3
    WORLD_CLASS = 4

    @classmethod
    def at(cls, height: float) -> "Standard":
        return cls(min(int(height), max(cls)))


def height_of_pr(rating: float) -> float:
    """Place an error rating on the scale from 0 to 5, whose whole numbers are the `Standard`s."""
    return _height(-rating, [-edge for edge in _PR_EDGES])


def height_of_puzzle_rating(rating: float) -> float:
    return _height(rating, _PUZZLE_EDGES)


def puzzle_rating_at(height: float) -> float:
    band = Standard.at(height)
    low, high = _PUZZLE_EDGES[band : band + 2]
    return low + (height - band) * (high - low)


def _height(value: float, edges: Sequence[float]) -> float:
    band = min(max(bisect_right(edges, value) - 1, 0), max(Standard))
    share = (value - edges[band]) / (edges[band + 1] - edges[band])
    return band + min(max(share, 0), 1)
