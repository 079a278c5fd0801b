"""These edits make a twin board. Each helps the side whose view it is given.

Each gives None where the board has no room for it.
"""

from goldpoint.coach.concepts.facts import FAR_HOME
from goldpoint.coach.cube_reasons import board
from goldpoint.coach.positions.kinds import anchor_points
from goldpoint.coach.positions.prospects import spares
from goldpoint.rules.position import BAR, CHECKERS, HOME, OFF, Position, opposite, rearmost

_BEST_HOME_POINTS = (6, 5, 4, 3)
_BEST_ANCHORS = (20, 21)


def advanced(position: Position, pips: int) -> Position | None:
    """Bring the mover's rearmost checkers nearer by this many pips, one pip at a time.

    Back checkers stay, since they are what the kind of game depends on.
    """
    for _ in range(pips):
        movable = (
            point
            for point in range(FAR_HOME.start - 2, 1, -1)
            if position.own[point] and _is_free(position, point - 1)
        )
        origin = next(movable, None)
        if origin is None:
            return None
        position = _moved(position, [origin], origin - 1)
    return position


def one_roll_fewer(position: Position) -> Position | None:
    """Bear off the mover's two rearmost checkers."""
    if CHECKERS - position.own[OFF] <= 2:
        return None
    return _moved(position, _from_the_rear(position)[:2], OFF)


def with_anchor(position: Position) -> Position | None:
    """Put the mover's two rearmost checkers together on the best anchor that is free."""
    origins = _from_the_rear(position)[:2]
    target = next((point for point in _BEST_ANCHORS if _is_free(position, point)), None)
    is_back = len(origins) == 2 and origins[-1] >= FAR_HOME.start - 1
    if (
        target is None
        or not is_back
        or any(point not in board.LOW_ANCHORS for point in anchor_points(position))
    ):
        return None
    if opposite(target) >= rearmost(position.other):
        return None
    if position.own[target]:
        origins = [point for point in origins if point != target][:1]
    return _moved(position, origins, target)


def with_home_point(position: Position) -> Position | None:
    """Make the mover's best home point that is free, with the nearest spare checkers."""
    own = position.own
    open_points = (p for p in _BEST_HOME_POINTS if own[p] < 2 and _is_free(position, p))
    target = next(open_points, None)
    if target is None:
        return None
    free = spares(own)
    nearest = [point for point in range(target + 1, board.MIDPOINT + 1) for _ in range(free[point])]
    needed = 2 - own[target]
    return _moved(position, nearest[:needed], target) if len(nearest) >= needed else None


def last_point_cleared(position: Position) -> Position | None:
    """Bring the checkers of the mover's rearmost point to the highest point held at home."""
    origin = rearmost(position.own)
    target = max((point for point in HOME if position.own[point] > 1), default=None)
    if target is None or origin in HOME or not board.has_escaped(position):
        return None
    return _moved(position, [origin] * position.own[origin], target)


def wall_opened(position: Position) -> Position | None:
    """Open the near end of the opposing prime, and put its checkers back on their midpoint."""
    theirs = position.flipped()
    wall = board.long_prime(theirs)
    if not wall or not _is_free(theirs, board.MIDPOINT):
        return None
    return _moved(theirs, [wall[0]] * theirs.own[wall[0]], board.MIDPOINT).flipped()


def _is_free(position: Position, point: int) -> bool:
    return not position.other[opposite(point)]


def _from_the_rear(position: Position) -> list[int]:
    return [point for point in range(BAR, OFF, -1) for _ in range(position.own[point])]


def _moved(position: Position, origins: list[int], target: int) -> Position:
    own = list(position.own)
    for origin in origins:
        own[origin] -= 1
        own[target] += 1
    return Position(tuple(own), position.other)
