"""These concepts are about anchors, and about getting the back checkers out."""

from itertools import pairwise

from goldpoint.coach.concepts.facts import (
    FAR_HOME,
    Count,
    Facts,
    Theme,
    fewer,
    holding,
    how_many,
    more,
)
from goldpoint.coach.positions.prospects import blocked_rolls
from goldpoint.rules.position import BAR, Position, rearmost


def _has_checkers_back(before: Position) -> bool:
    return before.has_contact and rearmost(before.own) > 13


anchors = holding("anchors", Theme.ANCHOR, FAR_HOME)


@more(Theme.ANCHOR)
def high_anchor(facts: Facts) -> Count:
    return how_many(facts.held(range(18, 22))[:1])


@fewer(Theme.ESCAPE)
def back_checkers(facts: Facts) -> Count:
    return facts.checkers_from(FAR_HOME.start)


@fewer(Theme.ESCAPE)
def far_side(facts: Facts) -> Count:
    """Count the checkers that have yet to reach the mid-point."""
    return facts.checkers_from(14)


@fewer(Theme.ESCAPE)
def deep_back(facts: Facts) -> Count:
    return facts.checkers_from(23)


@fewer(Theme.ESCAPE, _has_checkers_back)
def trapped(facts: Facts) -> Count:
    """Count the rolls on which opposing points stop the mover's last checker from running."""
    return Count(blocked_rolls(facts.after, facts.last), (facts.last,))


@more(Theme.ESCAPE)
def split(facts: Facts) -> Count:
    return how_many(facts.occupied(range(18, BAR)))


@fewer(Theme.ANCHOR)
def back_blots(facts: Facts) -> Count:
    return how_many(point for point in range(18, BAR) if facts.own[point] == 1)


@fewer(Theme.ESCAPE)
def last_checker(facts: Facts) -> Count:
    return Count(facts.last, (facts.last,))


@more(Theme.ESCAPE)
def at_the_edge(facts: Facts) -> Count:
    """Count 1 if a checker stands right behind an opposing wall of three points or more."""
    wall = facts.their_wall
    return how_many(facts.occupied([max(wall) + 1] if len(wall) >= 3 and max(wall) < 24 else []))


@fewer(Theme.ESCAPE)
def widest_gap(facts: Facts) -> Count:
    """Count the most pips between one of the mover's checkers and the next."""
    pairs = pairwise(facts.occupied(range(1, BAR + 1)))
    front, back = max(pairs, key=lambda pair: (pair[1] - pair[0], pair), default=(0, 0))
    return Count(back - front, (back,) if back else ())


@more(Theme.CONTACT)
def rear_guard(facts: Facts) -> Count:
    """Count the checkers behind the mid-point that an opposing checker has yet to pass."""
    return facts.checkers_from(max(facts.their_last + 1, 14))
