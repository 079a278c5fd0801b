"""These counts are about the back checkers and the race."""

from goldpoint.coach.concepts.facts import Count, Facts, checkers_on, how_many, throws
from goldpoint.coach.concepts.race import backgammon_risk
from goldpoint.coach.principles.counts.registry import counted
from goldpoint.rules.position import BAR

_ANCHOR_POINTS = range(18, BAR)
_BEST_ANCHORS = (18, 20, 21)


@counted
def standing_anchors(facts: Facts) -> Count:
    """Count the anchors from before the play that still stand, ahead of an opposing checker."""
    held = facts.held(point for point in _ANCHOR_POINTS if facts.before.own[point] > 1)
    return how_many(point for point in held if point > facts.their_last)


@counted
def anchor_spares(facts: Facts) -> Count:
    """Count the checkers beyond the second on each anchor."""
    return checkers_on((point, facts.own[point] - 2) for point in _ANCHOR_POINTS)


@counted
def anchor_starts(facts: Facts) -> Count:
    """Count the blots on the opponent's 4, 5 and bar points with a cover up to six pips behind."""
    blots = (point for point in _BEST_ANCHORS if facts.own[point] == 1)
    return how_many(point for point in blots if any(facts.own[point + 1 : point + 7]))


@counted
def high_blot_shots(facts: Facts) -> Count:
    """Count the rolls that hit a blot on the opponent's 4 or 5 point."""
    return throws((point, facts.danger.rolls.get(point, ())) for point in (20, 21))


@counted
def their_blockade(facts: Facts) -> Count:
    """Count the opposing points, from their 10 down, that the last checker has yet to pass."""
    return how_many(point for point in range(15, facts.last) if facts.after.is_blocked(point))


@counted
def pips_to_leave(facts: Facts) -> Count:
    """Count the pips that it takes to get every checker out of the opponent's home."""
    return backgammon_risk.count(facts)


@counted
def waiting_pips(facts: Facts) -> Count:
    """Count the pips that bring the checkers on the 7 to 17 points to the 6 point."""
    outside = facts.occupied(range(7, 18))
    return Count(sum((point - 6) * facts.own[point] for point in outside), tuple(outside))


@counted
def rear_gap(facts: Facts) -> Count:
    """Count the pips from the mover's last checker to the nearest other one."""
    others = facts.occupied(range(1, facts.last)) if facts.own[facts.last] == 1 else []
    return Count(facts.last - max(others, default=facts.last), (facts.last,))


@counted
def far_threats(facts: Facts) -> Count:
    """Count the mover's next rolls that hit a blot on the opponent's side of the board."""
    return throws((point, rolls) for point, rolls in facts.threats.items() if point >= 13)
