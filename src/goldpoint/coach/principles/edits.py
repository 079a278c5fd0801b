"""The changes to a board that take away a principle's cause. Each principle has one.

An edit moves checkers that neither play needs, and gives None where it cannot be made.
"""

from collections.abc import Callable, Iterable, Sequence

from goldpoint.coach.principles.editor import Editor
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.prospects import longest_wall
from goldpoint.rules.position import BAR, OFF, Position, opposite, rearmost

NO_SCORE = "no_score"
"""The edit that changes the stakes, and not the board."""

Edit = Callable[[Pair], Position | None]
EDITS: dict[str, Edit] = {}

_MID_POINT = 13
_OUTFIELD = (13, 12, 11, 10, 9, 8)
_BEST_HOME_POINTS = (6, 5, 4, 3, 2, 1)
_SPARES_FROM_AFAR = (*range(17, 5, -1), 1, 2, 3, 4, 5)
_CLEAR_LEAD, _MOST_MOVED_BACK = 15, 4
_WALL = 3


def _edit(change: Callable[[Editor, Editor, Pair], bool]) -> None:
    """Register a change to the mover's side and the opponent's, which says whether it was made."""

    def edit(pair: Pair) -> Position | None:
        own, their = Editor.both(pair)
        return Position(own.checkers, their.checkers) if change(own, their, pair) else None

    EDITS[change.__name__] = edit


def _strengthen(side: Editor, points: Iterable[int], most: int) -> bool:
    """Make open home points from spare checkers, and say whether there are now more."""
    before = side.home_points
    for point in points:
        is_wanted = side.home_points < before + most and side.count(point) < 2
        if is_wanted and not side.fill(point, _SPARES_FROM_AFAR):
            side.fill_from_points(point)
    return side.home_points > before


def _crash(side: Editor, points: Iterable[int], most: int) -> bool:
    """Move home points to the lowest one, and say whether there are now fewer."""
    before, deep = side.home_points, side.landing((1, 2, 3))
    if deep is None:
        return False
    free = [point for point in points if point != deep and side.can_be_given_up(point)]
    for point in free[:most]:
        side.move_idle(point, deep)
    return side.home_points < before


def _fall_behind(side: Editor, other: Editor, origins: Sequence[int], back: int | None) -> bool:
    """Move a few checkers back, and say whether that leaves the side clearly behind in the race."""
    for _ in range(_MOST_MOVED_BACK):
        if back and side.pips - other.pips < _CLEAR_LEAD:
            side.take(origins, back, may_break=True)
    return side.pips - other.pips >= _CLEAR_LEAD


def _move_all(side: Editor, origins: Iterable[int], targets: Iterable[int]) -> bool:
    target = side.landing(targets)
    return target is not None and sum(side.move_idle(point, target) for point in origins) > 0


@_edit
def their_back_escaped(own: Editor, their: Editor, pair: Pair) -> bool:
    return _move_all(their, range(18, BAR + 1), _OUTFIELD) and rearmost(their.checkers) < 18


@_edit
def their_home_stronger(own: Editor, their: Editor, pair: Pair) -> bool:
    blots = [point for point in _BEST_HOME_POINTS if their.count(point) == 1]
    return _strengthen(their, [*blots, *_BEST_HOME_POINTS], min(3, 5 - their.home_points))


@_edit
def their_home_crashed(own: Editor, their: Editor, pair: Pair) -> bool:
    return _crash(their, (5, 4, 6, 3), 3)


@_edit
def their_builders_buried(own: Editor, their: Editor, pair: Pair) -> bool:
    deep = their.landing((1, 2, 3))
    return deep is not None and sum(their.move_spares(point, deep) for point in range(4, 14)) > 1


@_edit
def their_prime_opened(own: Editor, their: Editor, pair: Pair) -> bool:
    wall = [opposite(point) for point in pair.count("before", "their_prime").points]
    back = their.landing(point for point in _OUTFIELD[:3] if point not in wall)
    if back is None or len(wall) < _WALL:
        return False
    for point in sorted(wall, reverse=True)[:-1]:
        their.move_idle(point, back)
    return len(longest_wall(Position(their.checkers, own.checkers))) < _WALL


@_edit
def their_anchor_made(own: Editor, their: Editor, pair: Pair) -> bool:
    high = their.landing((20, 21, 18), prefers_own=False)
    return high is not None and their.fill(high, range(BAR, 5, -1), may_break=True)


@_edit
def their_checker_waits(own: Editor, their: Editor, pair: Pair) -> bool:
    deep = their.landing((24, 23, 22))
    is_waiting_already = rearmost(their.checkers) >= 22
    if deep is None or is_waiting_already or not their.take(_SPARES_FROM_AFAR, deep):
        return False
    _strengthen(their, _BEST_HOME_POINTS, 2)
    return True


@_edit
def they_are_slower(own: Editor, their: Editor, pair: Pair) -> bool:
    free = [point for point in _BEST_HOME_POINTS if their.is_open(point)]
    is_changed = bool(free and their.count(OFF))
    while is_changed and their.count(OFF):
        their.take([OFF], min(free, key=their.count), may_break=True)
    return is_changed


@_edit
def own_back_escaped(own: Editor, their: Editor, pair: Pair) -> bool:
    is_moved = _move_all(own, range(14, BAR), _OUTFIELD)
    return is_moved and not any(own.checkers[14:])


@_edit
def own_anchor_made(own: Editor, their: Editor, pair: Pair) -> bool:
    high = own.landing((20, 21, 18), prefers_own=False)
    if high is None or pair.count("before", "high_anchor").value:
        return False
    return own.fill(high, range(24, 5, -1), may_break=True)


@_edit
def point_is_made(own: Editor, their: Editor, pair: Pair) -> bool:
    """The home points that only the better play makes. The back checkers stay where they are."""
    wanted = pair.count("made", "home_points").points
    origins = [point for point in range(17, 0, -1) if point not in wanted]
    return bool(wanted) and all(own.fill(point, origins, may_break=True) for point in wanted)


@_edit
def own_home_crashed(own: Editor, their: Editor, pair: Pair) -> bool:
    return _crash(own, (5, 4, 6), 2)


@_edit
def own_home_stronger(own: Editor, their: Editor, pair: Pair) -> bool:
    return _strengthen(own, _BEST_HOME_POINTS, 2)


@_edit
def more_time(own: Editor, their: Editor, pair: Pair) -> bool:
    back = own.landing((_MID_POINT, 14, 15, 12))
    return back is not None and all(own.take(range(1, 7), back, may_break=True) for _ in range(2))


@_edit
def race_is_led(own: Editor, their: Editor, pair: Pair) -> bool:
    back = their.landing((_MID_POINT, 14, 15, 16, 12))
    return _fall_behind(their, own, range(1, 9), back)


@_edit
def race_is_lost(own: Editor, their: Editor, pair: Pair) -> bool:
    back = own.landing((24, 23, 22, 21, 20))
    return _fall_behind(own, their, (*range(1, 4), *range(13, 3, -1)), back)
