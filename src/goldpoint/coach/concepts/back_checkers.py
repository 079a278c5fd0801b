"""Anchors, and getting the back checkers out."""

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
from goldpoint.coach.prospects import blocked_rolls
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
    """Checkers that have yet to reach the mid-point."""
    return facts.checkers_from(14)


@fewer(Theme.ESCAPE)
def deep_back(facts: Facts) -> Count:
    return facts.checkers_from(23)


@fewer(Theme.ESCAPE, _has_checkers_back)
def trapped(facts: Facts) -> Count:
    """The rolls that the opponent's points keep the mover's last checker from running with."""
    return Count(blocked_rolls(facts.after, facts.last), (facts.last,))


@more(Theme.ESCAPE)
def split(facts: Facts) -> Count:
    return how_many(facts.occupied(range(18, BAR)))
