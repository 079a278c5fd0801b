"""A decision's first rating comes from how a panel of imagined players would fare with it.

Four of them overlook plays, as the computer's weak levels do. The fifth sees them all but judges
roughly, and is drawn to whatever catches the eye.
"""

import math
from bisect import bisect
from collections.abc import Mapping
from random import Random
from statistics import fmean

from goldpoint.coach.grading.analysis import Scores
from goldpoint.coach.grading.grades import Grade
from goldpoint.opponents.computer import best_noticed
from goldpoint.opponents.levels import GENTLEST, LEVELS, STRONGEST
from goldpoint.rules.position import Position

_DRAWS = 25
_ROUGHNESS, _PULL = 0.02, 0.5
"""The roughness is the equity that the rough judge hardly tells apart. The pull is the weight of
what catches the eye."""
_LEARNERS_ROUGHNESS = 0.05
_CUBE_ROUGHNESS, _TIMIDITY = 0.08, 0.8
"""People double late and take too much, so a double or a pass is the harder to find."""
_PANEL = (900, 1150, 1400, 1650, 1900)
"""The panel's players have these ratings."""
_CLOSEST_CUBE = 1500
_POINTS_FOR_ODDS = 400 / math.log(10)
_SLIPS, _PLAIN_TO_SEE = 0.2, 0.2
"""Slips are failures that the draws are too few to show. They die away as the loss grows, on the
scale of `_PLAIN_TO_SEE`."""
_RATINGS = range(300, 2400)


def temptations(
    scores: Scores, appeal: Mapping[Position, float], roughness: float = _LEARNERS_ROUGHNESS
) -> dict[Position, float]:
    """Work out the chance that a rough judge chooses each result."""
    best = max(chances.equity for chances in scores.values())
    weights = {
        result: math.exp((chances.equity - best) / roughness + _PULL * appeal[result])
        for result, chances in scores.items()
    }
    total = sum(weights.values())
    return {result: weight / total for result, weight in weights.items()}


def rating_of_play(scores: Scores, appeal: Mapping[Position, float]) -> int:
    """Find the rating of a puzzle that the panel would fail as often as it fails this play.

    `scores` and `appeal` give every legal result's score and `salience`.
    """
    best = max(chances.equity for chances in scores.values())
    losses = {result: best - chances.equity for result, chances in scores.items()}
    errors = {result for result, loss in losses.items() if Grade.of(loss).is_error}
    chance, tempted = Random(0), temptations(scores, appeal, _ROUGHNESS)
    failures = sum(
        fmean(best_noticed(scores, appeal, LEVELS[level], chance) in errors for _ in range(_DRAWS))
        for level in range(GENTLEST, STRONGEST)
    )
    failures += sum(tempted[result] for result in errors)
    failures += _SLIPS * math.exp(-min(map(losses.__getitem__, errors), default=1) / _PLAIN_TO_SEE)
    return _RATINGS.start + bisect(_RATINGS, failures, key=_expected_failures)


def rating_of_cube(margin: float, answer: str) -> int:
    timidity = _TIMIDITY if answer in ("double", "pass") else -_TIMIDITY
    return round(_CLOSEST_CUBE + _POINTS_FOR_ODDS * (timidity - margin / _CUBE_ROUGHNESS))


def _expected_failures(rating: int) -> float:
    return sum(1 / (1 + math.exp((skill - rating) / _POINTS_FOR_ODDS)) for skill in _PANEL)
