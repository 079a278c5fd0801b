"""This module chooses the puzzle to set next."""

from collections.abc import Iterable, Mapping
from random import Random

from goldpoint.course.puzzles.puzzle import Puzzle

_EASIER_BY = 150
"""Puzzles are rated about this far below the learner, so that about seven in ten are solved."""
_SPREAD = 70
_NEAREST = 5


def choose_puzzle(
    among: Iterable[Puzzle], learner: float, ratings: Mapping[str, float], chance: Random
) -> Puzzle | None:
    """Choose a puzzle near the learner's rating. `ratings` has the puzzles' changed ratings."""
    near = nearest_first(among, learner, ratings, chance)[:_NEAREST]
    return chance.choice(near) if near else None


def nearest_first(
    among: Iterable[Puzzle], learner: float, ratings: Mapping[str, float], chance: Random
) -> list[Puzzle]:
    """Sort the puzzles by how well their ratings suit the learner, the best first."""
    wanted = chance.gauss(learner - _EASIER_BY, _SPREAD)
    return sorted(among, key=lambda each: abs(ratings.get(each.id, each.rating) - wanted))
