"""These counts serve the principles of hitting and attacking."""

from goldpoint.coach.concepts.facts import Count, Facts, how_many, throws
from goldpoint.coach.positions.prospects import longest_wall
from goldpoint.coach.principles.counts.registry import counted
from goldpoint.rules.position import BAR, HOME, opposite

_GUARD_POSTS = range(10, 18)


@counted
def passing_hits(facts: Facts) -> Count:
    """Count the hits that leave the point empty, and no new blot beyond it."""
    new_blots = [point for point in facts.after.blots if facts.before.own[point] != 1]
    lowest = min(new_blots, default=BAR)
    return how_many(point for point in facts.hit_points if not facts.own[point] and point < lowest)


@counted
def edge_hits(facts: Facts) -> Count:
    """Count the hit, if any, on a checker that stood right behind the mover's wall."""
    wall = longest_wall(facts.before)
    return how_many(point for point in facts.hit_points if wall and point == wall[0] - 1)


@counted
def switched_from(facts: Facts) -> Count:
    """Count the home points that the play gives up, above one that it makes on a blot."""
    lowest = min(facts.held(facts.hit_points), default=BAR)
    given_up = (point for point in HOME if facts.own[point] < 2 <= facts.before.own[point])
    return how_many(point for point in given_up if point > lowest)


@counted
def guards(facts: Facts) -> Count:
    """Count the points from 10 to 17 with a checker that an opposing one has yet to pass."""
    return how_many(point for point in facts.occupied(_GUARD_POSTS) if point > facts.their_last)


@counted
def runners(facts: Facts) -> Count:
    """Count the opposing checkers that have yet to pass the mover's 9 point, bar included."""
    return Count(sum(facts.after.other[opposite(9) :]))


@counted
def bait(facts: Facts) -> Count:
    """Count the rolls that hit a blot in the mover's home or on the bar point."""
    return throws((point, rolls) for point, rolls in facts.danger.rolls.items() if point <= 7)


@counted
def their_best_points(facts: Facts) -> Count:
    """Count how many of their 4, 5 and 6 points the opponent holds."""
    return how_many(point for point in (19, 20, 21) if facts.after.is_blocked(point))


@counted
def their_pips_in_hand(facts: Facts) -> Count:
    """Count the pips that bring the opposing checkers on their 9 to 17 points to their 6 point."""
    return Count(sum((point - 6) * facts.after.other[point] for point in range(9, 18)))


@counted
def far_guards(facts: Facts) -> Count:
    """Count the `guards` from the mid-point back."""
    return how_many(point for point in guards(facts).points if point >= 13)


@counted
def hits_on_their_slots(facts: Facts) -> Count:
    """Count the hits on the opponent's 4, 5 and bar points."""
    return how_many(point for point in facts.hit_points if point in (18, 20, 21))


@counted
def walled_anchors(facts: Facts) -> Count:
    """Count the opposing anchors in the mover's home that are behind the mover's wall."""
    start = min(longest_wall(facts.after), default=0)
    return how_many(point for point in HOME if point < start and facts.after.is_blocked(point))


@counted
def invitation(facts: Facts) -> Count:
    """Count the shots from the bar at a home that was all but closed, if a hit is welcome.

    A hit is welcome if the opponent's own home has crashed and has a blot to pick up.
    """
    theirs = facts.after.flipped()
    has_crashed = theirs.home_points <= 3 and their_best_points(facts).value <= 1
    is_shut_in = facts.on_bar and facts.before.home_points >= 5 and facts.after.home_points >= 4
    has_blot = any(theirs.own[point] == 1 for point in HOME)
    return bait(facts) if is_shut_in and has_crashed and has_blot else Count(0)
