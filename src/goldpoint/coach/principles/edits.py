"""These edits are the changes that a what-if may suppose, each in steps from the smallest.

An edit moves checkers that neither play needs, and leaves alone what the two plays do.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from goldpoint.coach.principles.editor import Editor
from goldpoint.coach.principles.pairs import Pair
from goldpoint.rules.position import HOME, Position

Step = Callable[[Editor, Editor], bool]
"""A step changes the mover's side or the opponent's a little, and says whether it could."""

EDITS: dict[str, Callable[[Pair], Iterator[Position]]] = {}

_BEST_HOME_POINTS = (6, 5, 4, 3, 2, 1)
_FEWEST_HOME_POINTS, _MOST_HOME_POINTS = 1, 5
_SPARES_FROM_NEAR = (*range(6, 18), 5, 4, 3, 2, 1)
_FAR_OUTFIELD = (13, 14, 15, 16, 12)
_ATTACKING = (8, 9, 10, 11, 7)
_CLEAR_LEAD = 4
_TALLEST_STACK = 6


def _edit(steps: int, goal: Callable[[Position], bool] | None = None) -> Callable[[Step], Step]:
    """Register a step that may be taken so many times.

    With a goal, only boards that reach it are offered, and none if the real board does.
    """

    def register(step: Step) -> Step:
        def edit(pair: Pair) -> Iterator[Position]:
            own, their = Editor.both(pair)
            for _ in range(0 if goal and goal(pair.position) else steps):
                is_made = step(own, their)
                if not is_made or max(own.tallest_grown, their.tallest_grown) > _TALLEST_STACK:
                    return
                board = Position(own.checkers, their.checkers)
                if goal is None or goal(board):
                    yield board

        EDITS[step.__name__] = edit
        return step

    return register


def _make_home_point(side: Editor) -> bool:
    """Cover a blot at home, or else make the best open point, from spares if there are any."""
    wanted = [point for point in _BEST_HOME_POINTS if side.count(point) < 2]
    wanted.sort(key=lambda point: -side.count(point))
    return side.home_points < _MOST_HOME_POINTS and any(
        side.fill(point, _SPARES_FROM_NEAR) or side.fill(point, range(7, 14), may_break=True)
        for point in wanted
        if side.is_untouched(point)
    )


def _open_home_point(side: Editor) -> bool:
    """Stack the checkers of the best home point after the 6 on a point nearby that is made."""
    for point in (5, 4, 3, 2, 1) if side.home_points > _FEWEST_HOME_POINTS else ():
        room = _TALLEST_STACK - side.count(point)
        made = [
            each
            for each in range(1, 14)
            if each != point and side.is_held(each) and side.count(each) <= room
        ]
        if made and side.is_untouched(point) and side.count(point) > 1:
            return side.move_idle(point, min(made, key=lambda each: abs(each - point))) > 0
    return False


def _shift(side: Editor, origins: Sequence[int], targets: Iterable[int]) -> bool:
    """Move a spare checker, or else both checkers of a point, to a point that is made if any is."""
    target = side.landing(targets)
    if target is None:
        return False
    whole = (point for point in origins if side.is_untouched(point) and point not in HOME)
    return side.take(origins, target) or any(side.move_idle(point, target) for point in whole)


def _widen_lead(leader: Editor, trailer: Editor) -> bool:
    """Bring one of the leader's spares home, and take one of the trailer's back to the outfield."""
    home, back = leader.landing((6, 5, 4)), trailer.landing(_FAR_OUTFIELD)
    is_on = home is not None and leader.take(range(16, 7, -1), home)
    # To take a blot out of a home would change more than the race.
    stacks = [point for point in range(1, 9) if trailer.count(point) > 1]
    is_back = back is not None and trailer.take(stacks, back)
    return is_on or is_back


@_edit(steps=2)
def their_home_stronger(own: Editor, their: Editor) -> bool:
    return _make_home_point(their)


@_edit(steps=2)
def their_home_weaker(own: Editor, their: Editor) -> bool:
    return _open_home_point(their)


@_edit(steps=2)
def own_home_stronger(own: Editor, their: Editor) -> bool:
    return _make_home_point(own)


@_edit(steps=2)
def own_home_weaker(own: Editor, their: Editor) -> bool:
    return _open_home_point(own)


@_edit(steps=2)
def their_home_blot(own: Editor, their: Editor) -> bool:
    """Move a spare to the best home point that is empty."""
    empty = [point for point in _BEST_HOME_POINTS if not their.count(point)]
    target = their.landing(empty)
    spares = [point for point in _SPARES_FROM_NEAR if point not in HOME or their.count(point) > 2]
    return target is not None and their.take(spares, target)


@_edit(steps=3)
def their_attackers_more(own: Editor, their: Editor) -> bool:
    return _shift(their, range(12, 18), _ATTACKING)


@_edit(steps=3)
def their_attackers_fewer(own: Editor, their: Editor) -> bool:
    back = their.landing(_FAR_OUTFIELD)
    return back is not None and their.take(range(11, 3, -1), back)


@_edit(steps=3)
def own_attackers_more(own: Editor, their: Editor) -> bool:
    return _shift(own, range(12, 18), _ATTACKING)


@_edit(steps=3)
def own_attackers_fewer(own: Editor, their: Editor) -> bool:
    back = own.landing(_FAR_OUTFIELD)
    return back is not None and own.take(range(11, 3, -1), back)


@_edit(steps=3)
def own_time_more(own: Editor, their: Editor) -> bool:
    back = own.landing(_FAR_OUTFIELD)
    return back is not None and own.take(HOME, back)


@_edit(steps=3)
def own_time_less(own: Editor, their: Editor) -> bool:
    return _shift(own, range(17, 8, -1), (6, 5, 4))


@_edit(steps=3)
def their_time_more(own: Editor, their: Editor) -> bool:
    back = their.landing(_FAR_OUTFIELD)
    return back is not None and their.take(HOME, back)


@_edit(steps=3)
def their_time_less(own: Editor, their: Editor) -> bool:
    return _shift(their, range(17, 8, -1), (6, 5, 4))


@_edit(steps=3, goal=lambda board: board.lead >= _CLEAR_LEAD)
def race_is_led(own: Editor, their: Editor) -> bool:
    return _widen_lead(own, their)


@_edit(steps=3, goal=lambda board: board.lead <= -_CLEAR_LEAD)
def race_is_lost(own: Editor, their: Editor) -> bool:
    return _widen_lead(their, own)
