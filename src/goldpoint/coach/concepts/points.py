"""These concepts are about points, walls, and the checkers that can build more."""

from goldpoint.coach.concepts.facts import (
    Count,
    Facts,
    Theme,
    checkers_on,
    fewer,
    holding,
    how_many,
    more,
    throws,
)
from goldpoint.coach.positions.prospects import blocked_rolls, longest_wall
from goldpoint.rules.position import BAR, HOME, POINTS, Position, all_home, opposite

three_point = holding("three_point", Theme.POINTS, [3])
four_point = holding("four_point", Theme.POINTS, [4])
five_point = holding("five_point", Theme.POINTS, [5])
six_point = holding("six_point", Theme.POINTS, [6])
bar_point = holding("bar_point", Theme.POINTS, [7])
eight_point = holding("eight_point", Theme.POINTS, [8])
outer_points = holding("outer_points", Theme.POINTS, range(9, 13))
far_points = holding("far_points", Theme.POINTS, range(14, 18))
mid_point = holding("mid_point", Theme.POINTS, [13])
home_points = holding("home_points", Theme.POINTS, HOME)


@more(Theme.BLOCKING)
def prime(facts: Facts) -> Count:
    return how_many(longest_wall(facts.after))


@more(Theme.BLOCKING)
def blocked(facts: Facts) -> Count:
    """Count the rolls on which the mover's points stop the last opposing checker from running."""
    origin = facts.their_last
    in_the_way = facts.held(range(origin + 1, min(origin + 13, BAR)))
    return Count(blocked_rolls(facts.after.flipped(), opposite(origin)), tuple(in_the_way))


@more(Theme.BUILDING)
def point_rolls(facts: Facts) -> Count:
    """Count the mover's next rolls that make a good point, from the 3 to the 7."""
    return throws((point, rolls) for point, rolls in facts.making.items() if 3 <= point <= 7)


@fewer(Theme.BUILDING)
def uncovered_rolls(facts: Facts) -> Count:
    """Count the mover's next rolls that fail to cover the highest blot at home."""
    slot = max((point for point in HOME if facts.own[point] == 1), default=None)
    if slot is None:
        return Count(0)
    return Count(36 - throws([(slot, facts.making[slot])]).value, (slot,))


@more(Theme.BUILDING)
def builders(facts: Facts) -> Count:
    """Count the points from 4 to 11 with a spare checker that has an open point ahead of it."""
    is_open = [facts.own[point] < 2 and not facts.after.is_blocked(point) for point in POINTS]
    return how_many(
        point for point in range(4, 12) if facts.spares[point] and any(is_open[: point - 1])
    )


@fewer(Theme.SHAPE)
def stacks(facts: Facts) -> Count:
    """Count the checkers beyond the fourth on each point."""
    return checkers_on((point, facts.own[point] - 4) for point in POINTS)


def _is_still_building(before: Position) -> bool:
    return before.has_contact and not all_home(before.own)


@fewer(Theme.SHAPE, _is_still_building)
def buried(facts: Facts) -> Count:
    return checkers_on((point, facts.own[point]) for point in (1, 2))


@fewer(Theme.SHAPE, _is_still_building)
def ace_point(facts: Facts) -> Count:
    return checkers_on([(1, facts.own[1])])


@fewer(Theme.SHAPE)
def dead(facts: Facts) -> Count:
    """Count the checkers beyond the second on each of the 1 to 3 points."""
    return checkers_on((point, facts.own[point] - 2) for point in (1, 2, 3))


@fewer(Theme.SHAPE)
def deep_blots(facts: Facts) -> Count:
    return how_many(point for point in (1, 2, 3) if facts.own[point] == 1)


@fewer(Theme.SHAPE)
def out_of_play(facts: Facts) -> Count:
    """Count the checkers on the 1 to 3 points that every opposing checker has passed."""
    return checkers_on((point, facts.own[point]) for point in (1, 2, 3) if point < facts.their_last)


@more(Theme.BUILDING)
def started(facts: Facts) -> Count:
    """Count the good points, from the 3 to the 7, that have a checker or more."""
    return how_many(facts.occupied(range(3, 8)))


@more(Theme.BUILDING)
def free_spares(facts: Facts) -> Count:
    """Count the spare checkers from the 6 point to the mid-point, which can play the next roll."""
    return checkers_on((point, facts.spares[point]) for point in range(6, 14))


@more(Theme.BUILDING)
def timing(facts: Facts) -> Count:
    """Count the pips that bring the checkers outside both homes to the 6 point."""
    outside = facts.occupied(range(7, 19))
    return Count(sum((point - 6) * facts.own[point] for point in outside), tuple(outside))


@more(Theme.THREATS)
def outfield(facts: Facts) -> Count:
    """Count the points from 9 to 17 that have a checker."""
    return how_many(facts.occupied(range(9, 18)))
