"""Choosing the puzzle to set next."""

from collections.abc import Iterable, Mapping
from heapq import nsmallest
from random import Random

from goldpoint.course.puzzles.puzzle import Puzzle

_EASIER_BY = 150
"""Than the learner's rating, so that about seven in ten are solved."""
_SPREAD = 70
_NEAREST = 5


def choose_puzzle(
    among: Iterable[Puzzle], learner: float, ratings: Mapping[str, float], chance: Random
) -> Puzzle | None:
    """One near the learner's rating. `ratings` has those that have moved from their first."""
    wanted = chance.gauss(learner - _EASIER_BY, _SPREAD)
    near = nsmallest(
        _NEAREST, among, key=lambda each: abs(ratings.get(each.id, each.rating) - wanted)
    )
    return chance.choice(near) if near else None
