"""These counts of the board serve principles of every sort."""

from goldpoint.coach.concepts.facts import FAR_HOME, Count, Facts, checkers_on, how_many
from goldpoint.coach.positions.prospects import ATTACK_ZONE, checkers_behind, longest_wall
from goldpoint.coach.principles.counts.registry import COUNTS, counted
from goldpoint.rules.dice import FACES
from goldpoint.rules.position import BAR, HOME, OFF, POINTS, opposite, rearmost


def _theirs(facts: Facts, point: int) -> int:
    return facts.after.other[opposite(point)]


@counted
def lead(facts: Facts) -> Count:
    return Count(facts.after.lead)


@counted
def deficit(facts: Facts) -> Count:
    return Count(-facts.after.lead)


@counted
def contact(facts: Facts) -> Count:
    return Count(int(facts.after.has_contact))


@counted
def off(facts: Facts) -> Count:
    return Count(facts.own[OFF])


@counted
def their_off(facts: Facts) -> Count:
    return Count(facts.after.other[OFF])


@counted
def held(facts: Facts) -> Count:
    """Count the points made on the mover's side of the board."""
    return how_many(facts.held(range(1, 13)))


@counted
def key_points(facts: Facts) -> Count:
    return how_many(facts.held(range(4, 8)))


@counted
def low_points(facts: Facts) -> Count:
    return how_many(facts.held((1, 2, 3)))


@counted
def deepest_points(facts: Facts) -> Count:
    return how_many(facts.held((1, 2)))


@counted
def outside_points(facts: Facts) -> Count:
    return how_many(facts.held(range(7, 13)))


@counted
def links(facts: Facts) -> Count:
    """Count the points made from the mid-point to the opponent's bar point."""
    return how_many(facts.held(range(13, 19)))


@counted
def good_anchors(facts: Facts) -> Count:
    return how_many(facts.held(range(18, 24)))


@counted
def still_back(facts: Facts) -> Count:
    """Count the checkers that have not passed the opponent's bar point."""
    return facts.checkers_from(18)


@counted
def leaving_dice(facts: Facts) -> Count:
    """Count the faces of a die that take a checker out of the opponent's home."""
    origins = [] if facts.own[BAR] else facts.occupied(FAR_HOME)
    leaps = [(die, point - die) for die in FACES for point in origins if point - die < 19]
    return Count(len({die for die, target in leaps if not facts.after.is_blocked(target)}))


@counted
def rear_load(facts: Facts) -> Count:
    """Count the checkers still on the point that was the mover's highest before the play."""
    point = rearmost(facts.before.own)
    return checkers_on([(point, facts.own[point])])


@counted
def blocks(facts: Facts) -> Count:
    """Count the points made from 7 up that stand three to six pips ahead of an opposing anchor."""
    ahead = {anchor + gap for anchor in their_anchors(facts).points for gap in range(3, 7)}
    return how_many(facts.held(sorted(ahead.difference(HOME))))


@counted
def slots(facts: Facts) -> Count:
    """Count the blots that would lengthen the mover's wall if they were covered."""
    wall = longest_wall(facts.after)
    ends = (wall[0] - 1, wall[-1] + 1) if wall else ()
    return how_many(end for end in ends if facts.their_last < end < BAR and facts.own[end] == 1)


@counted
def home_started(facts: Facts) -> Count:
    """Count the points from 3 to 6 that have a checker or more."""
    return how_many(facts.occupied(range(3, 7)))


@counted
def deep_checkers(facts: Facts) -> Count:
    return checkers_on((point, facts.own[point]) for point in (1, 2, 3))


@counted
def behind_own_wall(facts: Facts) -> Count:
    """Count the opposing checkers that have yet to pass the mover's wall."""
    return Count(checkers_behind(facts.after, longest_wall(facts.after)))


@counted
def behind_their_wall(facts: Facts) -> Count:
    """Count the mover's checkers still behind the wall that faced them before the play."""
    return Count(checkers_behind(facts.after.flipped(), longest_wall(facts.before.flipped())))


@counted
def cover_rolls(facts: Facts) -> Count:
    """Count the next rolls that cover the highest blot at home."""
    missed = COUNTS["uncovered_rolls"](facts)
    return Count(36 - missed.value, missed.points) if missed.points else missed


@counted
def tallest(facts: Facts) -> Count:
    """Count the checkers on the mover's fullest point. Of equal points, the lowest is taken."""
    point = max(POINTS, key=facts.own.__getitem__)
    return Count(facts.own[point], (point,))


@counted
def rear_point(facts: Facts) -> Count:
    """Count the checkers on the mover's highest point."""
    return Count(facts.own[facts.last], (facts.last,))


@counted
def shared_dice(facts: Facts) -> Count:
    """Count the faces of a die with which the opponent could hit on two points or more."""
    shared = [points for points in facts.direct_hits.values() if len(set(points)) > 1]
    return Count(len(shared), tuple({point for points in shared for point in points}))


@counted
def far_hits(facts: Facts) -> Count:
    return how_many(point for point in facts.hit_points if point not in HOME)


@counted
def home_hits(facts: Facts) -> Count:
    return how_many(point for point in facts.hit_points if point in HOME)


@counted
def key_hits(facts: Facts) -> Count:
    return how_many(point for point in facts.hit_points if point in (4, 5, 6, 7))


@counted
def deep_hits(facts: Facts) -> Count:
    return how_many(point for point in facts.hit_points if point <= 3)


@counted
def slotting_hits(facts: Facts) -> Count:
    """Count the hits on the 4 to 7 points that leave a blot there."""
    return how_many(point for point in key_hits(facts).points if facts.own[point] == 1)


@counted
def loose_deep_hits(facts: Facts) -> Count:
    """Count the hits on the 1 to 3 points that leave a blot there."""
    return how_many(point for point in deep_hits(facts).points if facts.own[point] == 1)


@counted
def pointed_hits(facts: Facts) -> Count:
    return how_many(facts.held(point for point in facts.hit_points if point <= 7))


@counted
def their_bar(facts: Facts) -> Count:
    return Count(facts.on_bar)


@counted
def their_back(facts: Facts) -> Count:
    """Count the opposing checkers in the mover's home or on the bar."""
    at_home = checkers_on((point, _theirs(facts, point)) for point in HOME)
    return at_home._replace(value=at_home.value + facts.on_bar)


@counted
def their_last(facts: Facts) -> Count:
    """Give the point on which the opponent's rearmost checker stands, or 0 for the bar."""
    return Count(facts.their_last, (facts.their_last or BAR,))


@counted
def their_anchors(facts: Facts) -> Count:
    return how_many(point for point in range(1, 8) if _theirs(facts, point) > 1)


@counted
def their_home_points(facts: Facts) -> Count:
    return how_many(point for point in FAR_HOME if _theirs(facts, point) > 1)


@counted
def their_home_blots(facts: Facts) -> Count:
    return how_many(point for point in FAR_HOME if _theirs(facts, point) == 1)


@counted
def home_edge(facts: Facts) -> Count:
    """Count how many more home points the mover has than the opponent."""
    return Count(facts.after.home_points - facts.after.flipped().home_points)


@counted
def their_attackers(facts: Facts) -> Count:
    """Count the opposing checkers on their own 11 point or lower, whatever they have passed."""
    return checkers_on((point, _theirs(facts, point)) for point in map(opposite, ATTACK_ZONE))


@counted
def aimed_at_anchor(facts: Facts) -> Count:
    """Count the opposing checkers on their 11 point or lower yet to pass a broken anchor.

    A broken anchor is one that the play has given up. Of two, the one nearer the way out is taken.
    """
    broken = (point for point in FAR_HOME if facts.own[point] < 2 <= facts.before.own[point])
    near = range(opposite(ATTACK_ZONE[-1]), min(broken, default=0))
    return checkers_on((point, _theirs(facts, point)) for point in near)


@counted
def their_prime(facts: Facts) -> Count:
    return how_many(facts.their_wall)


@counted
def covered(facts: Facts) -> Count:
    """Count the home points that were blots before the play, and are made after it."""
    return how_many(point for point in facts.held(HOME) if facts.before.own[point] == 1)


@counted
def their_last_but_one(facts: Facts) -> Count:
    """Give the point of the opponent's second last checker, in the opponent's own numbering."""
    places = [place for place, count in enumerate(facts.after.other) for _ in range(count)]
    return Count(places[-2])
