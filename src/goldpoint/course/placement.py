"""This module finds the standard of someone who already plays, from a few puzzles."""

import math
from collections.abc import Collection, Sequence
from heapq import nsmallest
from random import Random

from goldpoint.coach.reviews.standards import Standard, height_of_puzzle_rating
from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.course.puzzles.ratings import Rating, chance_of_solving

PLACEMENT, PLACED = "placement", "placed"
"""These stand for lesson names in the attempts. `PLACEMENT` holds the answers, and `PLACED` the
standard that they showed."""
POSITIONS = 8
_ANY_PLAYER = Rating(1200, 400)
"""Most who have played before are casual players, and to start too high is the worse fault."""
_RATINGS = range(200, 2801, 20)
_NEAREST = 12
_LUCKY = 0.15
"""Few plays of a roll look sensible, so this share of the hardest puzzles is solved by chance."""

Answers = Sequence[tuple[str, bool]]
"""Each answer is a puzzle's id and whether it was solved."""


def estimate(answers: Answers) -> Rating:
    """Estimate a rating as the mean and spread of those that could have given these answers."""
    weights = [_plausibility(rating, answers) for rating in _RATINGS]
    shares = {
        rating: weight / sum(weights) for rating, weight in zip(_RATINGS, weights, strict=True)
    }
    mean = sum(rating * share for rating, share in shares.items())
    variance = sum((rating - mean) ** 2 * share for rating, share in shares.items())
    return Rating(round(mean, 2), round(math.sqrt(variance), 2))


def standard_shown(answers: Answers) -> Standard:
    return Standard.at(height_of_puzzle_rating(estimate(answers).value))


def next_position(answers: Answers, seen: Collection[str], chance: Random) -> Puzzle:
    """Choose a checker play that is about as likely to be solved as not, which tells the most."""
    wanted, asked = estimate(answers).value, dict(answers)
    fit = (each for each in puzzles().values() if not (each.needs_the_cube or each.id in asked))
    near = nsmallest(_NEAREST, fit, key=lambda each: (each.id in seen, abs(each.rating - wanted)))
    return chance.choice(near)


def _plausibility(rating: int, answers: Answers) -> float:
    weight = math.exp(-(((rating - _ANY_PLAYER.value) / _ANY_PLAYER.doubt) ** 2) / 2)
    for name, is_right in answers:
        if puzzle := puzzles().get(name):
            solved = _LUCKY + (1 - _LUCKY) * chance_of_solving(rating, puzzle.rating)
            weight *= solved if is_right else 1 - solved
    return weight
