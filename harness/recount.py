"""This module recounts a board by brute force, as a second opinion. It uses no Goldpoint code."""

from functools import cache, cached_property
from itertools import product

THROWS = list(product(range(1, 7), repeat=2))


def single_moves(state, die):
    """Yield each state that one die can lead to.

    A state is each side's 26 counts, the mover's first: off, the points, the bar.
    """
    mine, theirs = state
    top = max((point for point in range(1, 26) if mine[point]), default=0)
    for origin in [25] if mine[25] else range(1, 25):
        target = origin - die
        may_bear_off = top <= 6 and (target == 0 or origin == top)
        if not mine[origin] or (theirs[25 - target] > 1 if target > 0 else not may_bear_off):
            continue
        moved, struck = list(mine), list(theirs)
        moved[origin] -= 1
        moved[max(target, 0)] += 1
        if target > 0 and struck[25 - target]:
            struck[25 - target] = 0
            struck[25] += 1
        yield tuple(moved), tuple(struck)


@cache
def _turn(state, high, low):
    """Find the states on the way to a legal play, and the states in which one ends."""
    if high == low:
        layers = [{state}]
        while len(layers) < 5 and (deeper := {n for s in layers[-1] for n in single_moves(s, low)}):
            layers.append(deeper)
        return set().union(*layers), layers[-1]
    lines = [
        (first, second)
        for one, other in ((high, low), (low, high))
        for first in single_moves(state, one)
        for second in ([first] if first[0][0] == 15 else single_moves(first, other))
    ]
    alone = set(single_moves(state, high)) or set(single_moves(state, low)) or {state}
    return (
        ({s for line in lines for s in line}, {end for _, end in lines}) if lines else (alone,) * 2
    )


def passing(state, throw):
    return _turn(state, max(throw), min(throw))[0]


def endings(state, throw):
    return _turn(state, max(throw), min(throw))[1]


def forget():
    _turn.cache_clear()


@cache
def rolls_to_finish(mine):
    if mine[0] == 15:
        return 0
    state = mine, (15,) + (0,) * 25
    best = (min(rolls_to_finish(end) for end, _ in endings(state, throw)) for throw in THROWS)
    return 1 + sum(best) / 36


class Board:
    """A `Board` gives points in the mover's numbering. Ask `.turned` for the opponent's."""

    def __init__(self, mine, theirs):
        self.state = self.mine, self.theirs = tuple(mine), tuple(theirs)
        self.last = max((point for point in range(1, 26) if mine[point]), default=0)
        self.pips = sum(point * mine[point] for point in range(26))

    @cached_property
    def turned(self):
        return Board(self.theirs, self.mine)

    @property
    def contact(self):
        return self.last > 25 - self.turned.last

    def made(self, low=1, high=24):
        return [point for point in range(low, high + 1) if self.mine[point] >= 2]

    def lone(self, low=1, high=24):
        return [point for point in range(low, high + 1) if self.mine[point] == 1]

    def occupied(self, low, high=25):
        return [point for point in range(low, high + 1) if self.mine[point]]

    def checkers(self, low, high=25):
        return sum(self.mine[low : high + 1])

    def spare(self, point):
        return self.mine[point] - 2 if self.mine[point] >= 2 else self.mine[point]

    def hits_since(self, earlier):
        return [
            point for point in range(1, 25) if self.theirs[25 - point] < earlier.theirs[25 - point]
        ]

    @cached_property
    def can_hit(self):
        """Map each of the mover's throws to the points on which it can hit."""
        targets = [25 - point for point in self.turned.lone()]
        return {
            throw: {p for p in targets if any(not s[1][25 - p] for s in passing(self.state, throw))}
            for throw in THROWS
        }

    @cached_property
    def can_be_hit(self):
        return {throw: {25 - p for p in found} for throw, found in self.turned.can_hit.items()}

    @cached_property
    def can_make(self):
        """Map each throw to the new points that it can make while keeping all the old ones."""
        held = self.made()
        return {
            throw: {
                point
                for mine, _ in passing(self.state, throw)
                if all(mine[point] >= 2 for point in held)
                for point in range(1, 25)
                if mine[point] >= 2 > self.mine[point]
            }
            for throw in THROWS
        }

    @cached_property
    def direct(self):
        """Map each die that hits on the opponent's first step to the points where it hits."""
        found = {
            die: {
                p
                for _, mine in single_moves(self.turned.state, die)
                for p in self.lone()
                if not mine[p]
            }
            for die in range(1, 7)
        }
        return {die: points for die, points in found.items() if points}

    @property
    def stopped(self):
        """Count the throws with which the last checker, moved by itself, cannot move twice."""
        alone = (14, *(int(point == self.last) for point in range(1, 26))), self.theirs

        def gets_through(first, second):
            stops = single_moves(alone, first)
            return any(stop[0][0] == 15 or any(single_moves(stop, second)) for stop in stops)

        return sum(not gets_through(a, b) and not gets_through(b, a) for a, b in THROWS)

    @cached_property
    def left_on_bar(self):
        """Count, for each throw, the mover's checkers that are still on the bar after it."""
        return [min(mine[25] for mine, _ in endings(self.state, throw)) for throw in THROWS]

    def row(self, highest=24):
        """Find the longest row of points, from `highest` or lower, that the opponent must pass."""
        starts = range(26 - self.turned.last, highest + 1)
        rows = [range(low, high + 1) for low in starts for high in range(low, 25)]
        return max(
            (row for row in rows if self.made(row[0], row[-1]) == list(row)), key=len, default=()
        )

    @property
    def awkward(self):
        def is_exposed(state):
            after = Board(*state)
            return bool(after.lone(26 - after.turned.last))

        return self.contact * sum(all(map(is_exposed, endings(self.state, t))) for t in THROWS)


def tally(points_by_throw, points=range(1, 25)):
    """Count the throws that reach any of the points."""
    return sum(bool(found.intersection(points)) for found in points_by_throw.values())


def reached(points_by_throw, points=range(1, 25)):
    return set().union(*points_by_throw.values()).intersection(points)
