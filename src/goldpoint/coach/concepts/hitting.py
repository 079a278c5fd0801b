"""These concepts are about hits, and the threat of them."""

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
from goldpoint.coach.positions.prospects import ATTACK_ZONE
from goldpoint.rules.dice import FACES
from goldpoint.rules.plays import open_steps
from goldpoint.rules.position import BAR, HOME, opposite


@more(Theme.HITTING)
def hits(facts: Facts) -> Count:
    return how_many(facts.hit_points)


@more(Theme.HITTING)
def pips_taken(facts: Facts) -> Count:
    return Count(sum(facts.hit_points), tuple(facts.hit_points))


@more(Theme.HITTING)
def tempo(facts: Facts) -> Count:
    """Count how many of the opponent's two dice must be spent on entering."""
    return Count(min(facts.on_bar, 2), tuple(facts.hit_points))


@more(Theme.HITTING)
def shut_out(facts: Facts) -> Count:
    """Count the opponent's rolls that enter no checker from the bar."""
    closed = facts.held(HOME) if facts.on_bar else []
    return Count(len(closed) ** 2, tuple(closed))


@more(Theme.THREATS)
def threats(facts: Facts) -> Count:
    """Count the mover's next rolls that hit a blot outside the mover's home."""
    return throws((point, rolls) for point, rolls in facts.threats.items() if point not in HOME)


@fewer(Theme.THREATS)
def their_point_rolls(facts: Facts) -> Count:
    """Count the opponent's rolls that make a good point, from their 3 to their 7."""
    making = facts.their_making.items()
    return throws((point, rolls) for point, rolls in making if 18 <= point <= 22)


@more(Theme.BUILDING)
def attackers(facts: Facts) -> Count:
    """Count the checkers on the 11 point or lower, whatever they have passed."""
    return checkers_on((point, facts.own[point]) for point in ATTACK_ZONE)


@fewer(Theme.THREATS)
def their_anchor_dice(facts: Facts) -> Count:
    """Count the faces of a die that make the opponent an anchor on the mover's 1 to 7 points."""
    theirs = facts.after.flipped()
    steps = [
        step
        for die in FACES
        for step in open_steps(theirs, die)
        if step.target >= 18 and theirs.own[step.target] == 1
        if step.origin == BAR or theirs.own[step.origin] != 2
    ]
    return Count(
        len({step.die for step in steps}), tuple({opposite(step.target) for step in steps})
    )


@fewer(Theme.HITTING)
def loose_hits(facts: Facts) -> Count:
    """Count the hits at home that leave a blot there."""
    return how_many(point for point in facts.hit_points if point in HOME and facts.own[point] == 1)
