"""Learners and puzzles are rated on one scale, as if each attempt were a game between them."""

import math
from typing import NamedTuple

from openskill.models import BradleyTerryFull

# With this beta, 400 points are odds of about ten to one, as in chess.
_MODEL = BradleyTerryFull(beta=123, tau=12)
_MOST_DOUBT = 165


class Rating(NamedTuple):
    value: float
    doubt: float
    """The doubt is the rating's standard deviation."""

    @property
    def is_provisional(self) -> bool:
        """Tell whether the rating is still unsure, as a new learner's is for about ten puzzles."""
        return self.doubt > _MOST_DOUBT


NEW_LEARNER = Rating(1000, 250)
DOUBT_OF_A_NEW_PUZZLE = 80


def known_rating(value: float) -> Rating:
    """Make a first rating from games or a placement, just sure enough not to be provisional."""
    return Rating(round(value, 2), _MOST_DOUBT)


def chance_of_solving(learner: float, puzzle: float) -> float:
    return 1 / (1 + math.pow(10, (puzzle - learner) / 400))


def after_attempt(learner: Rating, puzzle: Rating, is_right: bool) -> tuple[Rating, Rating]:
    """Work out the learner's new rating and the puzzle's, after one attempt."""
    teams = [[_MODEL.rating(*learner)], [_MODEL.rating(*puzzle)]]
    (own,), (other,) = _MODEL.rate(teams, ranks=[0, 1] if is_right else [1, 0])
    return _rounded(own.mu, own.sigma), _rounded(other.mu, other.sigma)


def _rounded(value: float, doubt: float) -> Rating:
    return Rating(round(value, 2), round(doubt, 2))
