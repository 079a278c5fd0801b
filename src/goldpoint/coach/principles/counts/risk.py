"""These counts are about shots, now and later."""

from collections.abc import Callable, Iterable

from goldpoint.coach.concepts.facts import FAR_HOME, Count, Facts, how_many, throws
from goldpoint.coach.positions.shots import danger
from goldpoint.coach.principles.counts.registry import counted
from goldpoint.rules.dice import FACES
from goldpoint.rules.plays import Step, open_steps, take_step
from goldpoint.rules.position import BAR, HOME, Position, opposite

_OUTSIDE = range(HOME.stop, FAR_HOME.start)
"""These points lie between the two homes."""
_THEIR_HOME = HOME
_THEIR_ANCHORS = range(18, 23)
"""These are the mover's 7 to 3 points, as the opponent numbers them."""


def _direct_shots(facts: Facts) -> list[Step]:
    """List the opponent's first steps that hit a blot outside their home, in their numbering."""
    theirs = facts.after.flipped()
    steps = (step for die in FACES for step in open_steps(theirs, die))
    return [step for step in steps if step.hit and step.target not in _THEIR_HOME]


def _joined(theirs: Position, die: int, among: Iterable[int]) -> list[int]:
    """List the points on which a die can cover an opposing blot, without breaking a point."""
    return [
        opposite(step.target)
        for step in open_steps(theirs, die)
        if step.target in among and theirs.own[step.target] == 1
        if step.origin == BAR or theirs.own[step.origin] != 2
    ]


def _duplicated(facts: Facts, other_uses: Callable[[int], list[int]]) -> Count:
    """Find a die that hits a blot outside the opponent's home and has another use, or else 0.

    At least half of the dice that hit that blot must have another use, or the blot is hardly safer.
    The blot that has come furthest is tried first, and its lowest such die is given.
    """
    blots = {point for points in facts.direct_hits.values() for point in points}
    for blot in sorted(blots.difference(FAR_HOME)):
        dice = [die for die, points in facts.direct_hits.items() if blot in points]
        busy = [die for die in dice if set(other_uses(die)) - {blot}]
        if 2 * len(busy) >= len(dice):
            return Count(busy[0], (blot,))
    return Count(0)


@counted
def die_that_hits_twice(facts: Facts) -> Count:
    """Find a duplicated die that could also hit elsewhere, with every point that it hits on."""
    die = int(_duplicated(facts, facts.direct_hits.__getitem__).value)
    return Count(die, tuple(facts.direct_hits.get(die, ())))


@counted
def die_that_also_covers(facts: Facts) -> Count:
    """Find a duplicated die that could also cover a blot in the opponent's home."""
    return _duplicated(facts, lambda die: _joined(facts.after.flipped(), die, _THEIR_HOME))


@counted
def die_that_also_anchors(facts: Facts) -> Count:
    """Find a duplicated die that could also make an anchor on the mover's 3 to 7 points."""
    return _duplicated(facts, lambda die: _joined(facts.after.flipped(), die, _THEIR_ANCHORS))


@counted
def tied_shooters(facts: Facts) -> Count:
    """Count the opposing points with a direct shot outside their home, if none has a spare."""
    origins = {step.origin for step in _direct_shots(facts)}
    are_tied = all(origin != BAR and facts.after.other[origin] == 2 for origin in origins)
    return how_many(sorted(map(opposite, origins)) if are_tied else ())


@counted
def shots_after_a_hit(facts: Facts) -> Count:
    """Count the fewest return shots that a direct hit outside the opponent's home would leave."""
    theirs, steps = facts.after.flipped(), _direct_shots(facts)
    fewest = min((danger(take_step(theirs, step)).total for step in steps), default=0)
    return Count(fewest, tuple({opposite(step.target) for step in steps}))


@counted
def guarded_blots(facts: Facts) -> Count:
    """Count the exposed blots between the homes that have a checker up to six pips behind them."""
    exposed = (point for point, rolls in facts.danger.rolls.items() if rolls and point in _OUTSIDE)
    return how_many(point for point in exposed if any(facts.own[point + die] for die in FACES))


@counted
def near_direct_shots(facts: Facts) -> Count:
    """Count the shots at those blots on the mover's side of the board that one die can hit."""
    direct = {point for points in facts.direct_hits.values() for point in points}
    return throws((point, facts.danger.rolls[point]) for point in sorted(direct) if point <= 12)


def _still_to_clear(position: Position) -> list[int]:
    """List the mover's points between the homes that an opposing checker has yet to pass."""
    made = (point for point in _OUTSIDE if position.own[point] > 1)
    return [point for point in made if any(position.other[opposite(point) :])]


@counted
def outposts(facts: Facts) -> Count:
    """Count the points still to be cleared, from the 9 to the 18."""
    return how_many(point for point in _still_to_clear(facts.after) if point >= 9)


@counted
def hardest_load(facts: Facts) -> Count:
    """Count the checkers left on the point that was hardest to clear before the play.

    That is the outside point with most opposing checkers in direct range; of equals, the highest.
    """

    def aimed_at(point: int) -> int:
        return sum(facts.before.other[opposite(point) + 1 :][: len(FACES)])

    points = filter(aimed_at, reversed(_still_to_clear(facts.before)))
    hardest = max(points, key=aimed_at, default=None)
    return Count(facts.own[hardest], (hardest,)) if hardest else Count(0)
