"""These concepts are about shots, and what being hit would cost."""

from goldpoint.coach.concepts.facts import Count, Facts, Theme, fewer, how_many, throws
from goldpoint.coach.positions.prospects import awkward_rolls
from goldpoint.coach.positions.shots import ways
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import BAR, HOME, Position, rearmost


@fewer(Theme.SAFETY)
def shots(facts: Facts) -> Count:
    return throws(facts.danger.rolls.items())


@fewer(Theme.SAFETY)
def outside_shots(facts: Facts) -> Count:
    """Count the shots at checkers that have left the opponent's home."""
    return throws((point, rolls) for point, rolls in facts.danger.rolls.items() if point <= 18)


@fewer(Theme.SAFETY)
def direct_numbers(facts: Facts) -> Count:
    """Count the faces of a die that hit by themselves. A face that hits two blots counts once."""
    points = {point for hit in facts.direct_hits.values() for point in hit}
    return Count(len(facts.direct_hits), tuple(points))


@fewer(Theme.SAFETY)
def pips_at_risk(facts: Facts) -> Count:
    """Count the pips lost to an average roll, if each hits the blot that has come furthest."""
    worst: dict[Roll, int] = {}
    for point, rolls in facts.danger.rolls.items():
        for roll in rolls:
            worst.setdefault(roll, BAR - point)
    average = sum(roll.ways * loss for roll, loss in worst.items()) / 36
    return Count(round(average, 1), blots.count(facts).points)


@fewer(Theme.SAFETY)
def blots(facts: Facts) -> Count:
    return how_many(point for point, rolls in facts.danger.rolls.items() if rolls)


@fewer(Theme.SAFETY)
def pointed_on(facts: Facts) -> Count:
    """Count the opponent's rolls that make a point on top of a blot in or near their home."""
    making = facts.their_making.items()
    return throws((point, rolls) for point, rolls in making if facts.own[point] == 1)


@fewer(Theme.SAFETY)
def home_blots(facts: Facts) -> Count:
    return how_many(point for point in HOME if facts.own[point] == 1)


def _is_clearing(before: Position) -> bool:
    """Tell whether the mover is on the way home, past opposing checkers that wait for a shot."""
    return before.has_contact and rearmost(before.own) <= 13 and rearmost(before.other) >= 17


@fewer(Theme.CLEARING, _is_clearing)
def next_turn_blots(facts: Facts) -> Count:
    if not facts.after.has_contact:
        return Count(0)
    return Count(ways(awkward_rolls(facts.after)), (facts.last,))


@fewer(Theme.CLEARING, _is_clearing)
def points_to_clear(facts: Facts) -> Count:
    """Count the occupied points still to be cleared, less the low ones that checkers land on."""
    return how_many(facts.occupied(range(max(facts.their_last + 1, 4), BAR)))
