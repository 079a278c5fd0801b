"""Hits, and the threat of them."""

from goldpoint.coach.concepts.facts import (
    Count,
    Facts,
    Theme,
    checkers_on,
    fewer,
    how_many,
    more,
    throws,
)
from goldpoint.rules.position import HOME


@more(Theme.HITTING)
def hits(facts: Facts) -> Count:
    return how_many(facts.hit_points)


@more(Theme.HITTING)
def pips_taken(facts: Facts) -> Count:
    return Count(sum(facts.hit_points), tuple(facts.hit_points))


@more(Theme.HITTING)
def tempo(facts: Facts) -> Count:
    """How many of the opponent's two dice must go on entering."""
    return Count(min(facts.on_bar, 2), tuple(facts.hit_points))


@more(Theme.HITTING)
def shut_out(facts: Facts) -> Count:
    """The opponent's rolls that enter no checker from the bar."""
    closed = facts.held(HOME) if facts.on_bar else []
    return Count(len(closed) ** 2, tuple(closed))


@more(Theme.THREATS)
def threats(facts: Facts) -> Count:
    """The mover's next rolls that hit a blot outside the mover's home."""
    return throws((point, rolls) for point, rolls in facts.threats.items() if point not in HOME)


@fewer(Theme.THREATS)
def their_point_rolls(facts: Facts) -> Count:
    """The opponent's rolls that make a good point, their 3 to 7."""
    making = facts.their_making.items()
    return throws((point, rolls) for point, rolls in making if 18 <= point <= 22)


@more(Theme.BUILDING)
def attackers(facts: Facts) -> Count:
    """Checkers near enough to join an attack in the home board."""
    return checkers_on((point, facts.own[point]) for point in range(1, 12))
