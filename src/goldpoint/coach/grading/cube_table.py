"""One board's cube action at each of the short match scores."""

from goldpoint.coach.grading.cube import ProperAction
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import Cube, Stakes

AWAYS = (2, 3, 4, 5, 7)
_DEPTH = 2
"""One less than advice, since there are so many."""


def actions_by_score(
    position: Position, evaluator: Evaluator
) -> dict[tuple[int, int], ProperAction]:
    """Find the action with a centred cube, by the points that the roller and opponent need."""
    length = max(AWAYS)
    return {
        (own, other): ProperAction.of(
            evaluator.cube(position, Stakes(Cube(), length, length - own, length - other), _DEPTH)
        )
        for own in AWAYS
        for other in AWAYS
    }
