"""This module finds what lies ahead of the mover, if the opposing checkers stay put."""

from itertools import product

from goldpoint.rules.dice import FACES, ROLLS, Roll
from goldpoint.rules.plays import Stage, Step, open_steps, take_step
from goldpoint.rules.position import BAR, POINTS, Checkers, Position, opposite, rearmost

ATTACK_ZONE = range(1, 12)
"""A checker on these points is near enough to join an attack in its own home."""
_NEAR_HOME = range(1, 10)
OWN_SIDE = range(1, 13)


def spares(checkers: Checkers) -> list[int]:
    """Count the checkers that can leave each place without a point being lost."""
    return [count if count < 2 else count - 2 for count in checkers]


def point_making(position: Position) -> dict[int, list[Roll]]:
    """Find the rolls that make each open point up to the 9 without giving up another."""
    own = position.own
    free = [*spares(own)[:BAR], *[0] * 12]
    is_open = [True, *(not position.is_blocked(point) for point in POINTS), *[False] * 12]
    return {
        point: [
            roll
            for roll in ROLLS
            if (_by_double if roll.high == roll.low else _by_pair)(
                position, free, is_open, point, roll
            )
        ]
        for point in _NEAR_HOME
        if own[point] < 2 and is_open[point]
    }


def _by_pair(
    position: Position, free: list[int], is_open: list[bool], point: int, roll: Roll
) -> bool:
    own, high, low = position.own, roll.high, roll.low
    if not own[point]:
        return bool(not own[BAR] and free[point + high] and free[point + low])
    orders = ((high, low), (low, high))
    if own[BAR]:
        return own[BAR] == 1 and any(is_open[BAR - a] and free[point + b] for a, b in orders)
    if free[point + high + low] and (is_open[point + high] or is_open[point + low]):
        return True
    return any(
        free[point + die] and _is_legal(position, roll, point, die, other) for die, other in orders
    )


def _is_legal(position: Position, roll: Roll, point: int, die: int, other_die: int) -> bool:
    """Tell whether one die's step is allowed, given the duty to play both."""
    step = Step(point + die, point, die, False)
    if open_steps(take_step(position, step), other_die):
        return True
    return step in Stage(position, roll.dice).steps()


def _by_double(
    position: Position, free: list[int], is_open: list[bool], point: int, roll: Roll
) -> bool:
    own, die = position.own, roll.high
    if own[BAR] and not is_open[BAR - die]:
        return False
    needed, moves = 2 - own[point], 4 - own[BAR]
    for distance in range(1, 5):
        source = point + distance * die
        if not is_open[source]:
            break
        coming = min(needed, free[source] + (own[BAR] if source == BAR - die else 0))
        needed, moves = needed - coming, moves - coming * distance
    return not needed and moves >= 0


def longest_wall(position: Position) -> list[int]:
    """Find the mover's longest row of points that an opposing checker has yet to pass.

    The row must start on the mover's side of the board. Of equal rows, the one that the opposing
    checker meets first is chosen.
    """
    best: list[int] = []
    row: list[int] = []
    for point in range(opposite(rearmost(position.other)) + 1, BAR):
        is_in_row = position.own[point] > 1 and (row or point in OWN_SIDE)
        row = [*row, point] if is_in_row else []
        best = max(best, row, key=len)
    return best


def checkers_behind(position: Position, wall: list[int]) -> int:
    """Count the opposing checkers yet to pass a row of the mover's points, bar included."""
    return sum(position.other[opposite(wall[0]) + 1 :]) if wall else 0


def blocked_rolls(position: Position, origin: int) -> int:
    """Count the throws of 36 on which a checker at `origin` is blocked from running both dice."""
    stopped = [0 < far < origin and position.is_blocked(origin - far) for far in range(13)]
    return sum(stopped[a + b] or (stopped[a] and stopped[b]) for a, b in product(FACES, FACES))


def awkward_rolls(position: Position) -> list[Roll]:
    """List the rolls whose every legal play leaves a blot ahead of an opposing checker."""
    return [roll for roll in ROLLS if not _can_stay_safe(Stage(position, roll.dice), set())]


def _can_stay_safe(stage: Stage, tried: set[Stage]) -> bool:
    if stage in tried:
        return False
    tried.add(stage)
    if steps := stage.steps():
        return any(_can_stay_safe(stage.after(step), tried) for step in steps)
    own, other = stage.position
    return 1 not in own[opposite(rearmost(other)) + 1 : BAR]
