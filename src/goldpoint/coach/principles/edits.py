"""The changes to a board that take away a principle's cause. Each principle has one.

An edit moves checkers that neither play needs, and gives None where it cannot be made.
"""

from collections.abc import Callable, Iterable

from goldpoint.coach.principles.editor import Editor
from goldpoint.coach.principles.pairs import Pair
from goldpoint.rules.position import BAR, OFF, Position, opposite, rearmost

NO_SCORE = "no_score"
"""The edit that changes the stakes, and not the board."""

Edit = Callable[[Pair], Position | None]
EDITS: dict[str, Edit] = {}

_MID_POINT = 13
_OUTFIELD = (13, 12, 11, 10, 9, 8)
_BEST_HOME_POINTS = (6, 5, 4, 3, 2, 1)
_SPARES_FROM_AFAR = (*range(17, 5, -1), 1, 2, 3, 4, 5)
_RACE_SWING = 40


def _edit(change: Callable[[Editor, Editor, Pair], bool]) -> None:
    """Register a change to the mover's side and the opponent's, which says whether it was made."""

    def edit(pair: Pair) -> Position | None:
        own, their = Editor.both(pair)
        return Position(own.checkers, their.checkers) if change(own, their, pair) else None

    EDITS[change.__name__] = edit


def _make_points(side: Editor, points: Iterable[int], most: int) -> int:
    """Make open points from spare checkers, and say how many were made."""
    made = 0
    for point in points:
        if made < most and side.is_open(point) and side.count(point) < 2:
            made += side.fill(point, _SPARES_FROM_AFAR) or side.fill_from_points(point)
    return made


def _move_all(side: Editor, origins: Iterable[int], targets: Iterable[int]) -> bool:
    target = side.landing(targets)
    return target is not None and sum(side.move_idle(point, target) for point in origins) > 0


@_edit
def their_back_escaped(own: Editor, their: Editor, pair: Pair) -> bool:
    return _move_all(their, range(18, BAR + 1), _OUTFIELD) and rearmost(their.checkers) < 18


@_edit
def their_home_stronger(own: Editor, their: Editor, pair: Pair) -> bool:
    blots = [point for point in _BEST_HOME_POINTS if their.count(point) == 1]
    wanted = min(3, 5 - pair.position.flipped().home_points)
    return _make_points(their, [*blots, *_BEST_HOME_POINTS], wanted) > 0


@_edit
def their_home_crashed(own: Editor, their: Editor, pair: Pair) -> bool:
    deep = their.landing((1, 2, 3))
    best = [point for point in (5, 4, 6, 3) if their.count(point) > 1 and point != deep]
    return deep is not None and sum(their.move_idle(point, deep) for point in best[:3]) > 0


@_edit
def their_builders_buried(own: Editor, their: Editor, pair: Pair) -> bool:
    deep = their.landing((1, 2, 3))
    return deep is not None and sum(their.move_spares(point, deep) for point in range(4, 14)) > 1


@_edit
def their_builders_ready(own: Editor, their: Editor, pair: Pair) -> bool:
    return _make_points(their, (5, 4, 3), 2) > 0


@_edit
def their_prime_opened(own: Editor, their: Editor, pair: Pair) -> bool:
    wall = [opposite(point) for point in pair.count("before", "their_prime").points]
    back = their.landing(_OUTFIELD[:3])
    front = sorted(wall, reverse=True)[:-1]
    return back is not None and sum(their.move_idle(point, back) for point in front[:3]) > 0


@_edit
def their_anchor_made(own: Editor, their: Editor, pair: Pair) -> bool:
    high = their.landing((20, 21, 18, 22), prefers_own=False)
    return high is not None and their.fill(high, range(BAR, 5, -1), may_break=True)


@_edit
def their_checker_waits(own: Editor, their: Editor, pair: Pair) -> bool:
    deep = their.landing((24, 23, 22))
    if deep is None or not their.take(_SPARES_FROM_AFAR, deep):
        return False
    _make_points(their, _BEST_HOME_POINTS, 2)
    return True


@_edit
def they_are_slower(own: Editor, their: Editor, pair: Pair) -> bool:
    back = their.landing(_BEST_HOME_POINTS)
    return back is not None and their.move_idle(OFF, back) > 0


@_edit
def own_back_escaped(own: Editor, their: Editor, pair: Pair) -> bool:
    is_moved = _move_all(own, range(14, BAR), _OUTFIELD)
    return is_moved and not any(own.checkers[14:])


@_edit
def own_anchor_made(own: Editor, their: Editor, pair: Pair) -> bool:
    high = own.landing((20, 21, 22), prefers_own=False)
    is_new = high is not None and own.count(high) < 2
    return is_new and high is not None and own.fill(high, range(24, 5, -1), may_break=True)


@_edit
def point_is_made(own: Editor, their: Editor, pair: Pair) -> bool:
    """The point that the better play has and the other lacks."""
    wanted = pair.count("only", "held").points or pair.count("only", "started").points
    return any(own.fill(point, range(24, 0, -1), may_break=True) for point in sorted(wanted)[:1])


@_edit
def own_home_crashed(own: Editor, their: Editor, pair: Pair) -> bool:
    deep = own.landing((1, 2, 3))
    best = [point for point in (5, 4, 6, 3) if own.idle(point) > 1 and point != deep]
    return deep is not None and sum(own.move_idle(point, deep) for point in best[:2]) > 0


@_edit
def own_home_stronger(own: Editor, their: Editor, pair: Pair) -> bool:
    return _make_points(own, _BEST_HOME_POINTS, 2) > 0


@_edit
def more_time(own: Editor, their: Editor, pair: Pair) -> bool:
    back = own.landing((_MID_POINT, 14, 15, 12))
    return back is not None and all(own.take(range(1, 9), back, may_break=True) for _ in range(2))


@_edit
def race_is_led(own: Editor, their: Editor, pair: Pair) -> bool:
    back = their.landing((_MID_POINT, 14, 15, 16, 12))
    while back and their.pips - own.pips < _RACE_SWING / 2:
        if not their.take(range(1, 9), back, may_break=True):
            return False
    return back is not None


@_edit
def race_is_lost(own: Editor, their: Editor, pair: Pair) -> bool:
    back = own.landing((24, 23, 22, 21, 20))
    while back and own.pips - their.pips < _RACE_SWING / 2:
        if not own.take((*range(1, 4), *range(13, 3, -1)), back):
            return False
    return back is not None
