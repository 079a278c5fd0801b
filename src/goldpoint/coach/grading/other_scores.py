"""This module finds a board's cube action, or its best play of a roll, at other scores."""

from enum import StrEnum
from typing import NamedTuple

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.assessment import Assessment
from goldpoint.engine.protocol import CubeValues, Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Cube, Stakes

_AWAYS = (2, 3, 4, 5, 7)
_DEPTH = 2
"""This is one less than for advice on the cube, since there are so many scores to search."""

Away = tuple[int, int]
"""An `Away` holds the points that the side on roll needs, and then those the other needs."""


class Landmark(StrEnum):
    """A `Landmark` is a score that calls for its own style of checker play."""

    UNLIMITED = "unlimited"
    DOUBLE_MATCH_POINT = "double_match_point"
    GAMMON_GO = "gammon_go"
    GAMMON_SAVE = "gammon_save"
    TRAILING = "trailing"
    LEADING = "leading"


_LANDMARKS = {
    Landmark.UNLIMITED: Stakes(Cube()),
    Landmark.DOUBLE_MATCH_POINT: Stakes(Cube(), 5, 4, 4),
    Landmark.GAMMON_GO: Stakes(Cube(), 5, 3, 4, crawford=True),
    Landmark.GAMMON_SAVE: Stakes(Cube(), 5, 4, 3, crawford=True),
    Landmark.TRAILING: Stakes(Cube(), 5, 1, 3),
    Landmark.LEADING: Stakes(Cube(), 5, 3, 1),
}


class CubeByScore(NamedTuple):
    own_aways: list[int]
    other_aways: list[int]
    values: dict[Away, CubeValues]
    """The scores at which a double could gain nothing are left out."""
    unlimited: CubeValues


def cube_by_score(position: Position, stakes: Stakes, evaluator: Evaluator) -> CubeByScore:
    """Value the cube, as it stands, at the short scores, at the real one, and in unlimited play."""
    real = [{stakes.away(side)} if stakes.length else set[int]() for side in Side]
    owns, others = (sorted({*_AWAYS, *each}) for each in real)
    length, cube = max(*owns, *others), stakes.cube or Cube()
    scores = {
        (own, other): Stakes(cube, length, length - own, length - other)
        for own in owns
        for other in others
        if own > cube.value
    }
    values = {away: evaluator.cube(position, each, _DEPTH) for away, each in scores.items()}
    return CubeByScore(owns, others, values, evaluator.cube(position, Stakes(cube), _DEPTH))


def plays_by_score(
    position: Position, roll: Roll, advised: Play, evaluator: Evaluator
) -> dict[Landmark, Assessment]:
    """Assess a roll at each landmark, with the play that is advised at the real score."""
    return {
        name: analyse(position, roll, evaluator, stakes).including([advised], evaluator)
        for name, stakes in _LANDMARKS.items()
    }
