"""These counts are about points, primes and timing."""

from goldpoint.coach.concepts.facts import Count, Facts, checkers_on, how_many, throws
from goldpoint.coach.positions.prospects import OWN_SIDE
from goldpoint.coach.principles.counts.registry import COUNTS, counted
from goldpoint.rules.dice import FACES
from goldpoint.rules.plays import open_steps
from goldpoint.rules.position import BAR, HOME, POINTS, opposite, rearmost

_FULL_PRIME = 6
_OUTFIELDS = range(7, 19)
_TALL = 5


def _best_stretch(facts: Facts, points: list[int]) -> Count:
    """Count the most of these points that one prime could join in the opponent's way.

    Of equal stretches, the one that the opponent meets first is taken.
    """
    ahead = [point for point in points if point > facts.their_last]
    stretches = ([point for point in ahead if 0 <= point - low < _FULL_PRIME] for low in ahead)
    fullest: list[int] = max(stretches, key=len, default=[])
    return how_many(fullest)


@counted
def stretch_points(facts: Facts) -> Count:
    """Count the most points made, and not yet passed, in a stretch of six on the mover's side."""
    return _best_stretch(facts, facts.held(OWN_SIDE))


@counted
def stretch_started(facts: Facts) -> Count:
    """Count as `stretch_points` does, but include the points that are only started."""
    return _best_stretch(facts, facts.occupied(OWN_SIDE))


def _slots(facts: Facts, points: range) -> list[int]:
    """List the blots on these points that can be hit, unless left by a hit or a broken point."""
    exposed = (point for point in points if facts.danger.rolls.get(point))
    return [
        point for point in exposed if facts.before.own[point] < 2 and point not in facts.hit_points
    ]


@counted
def key_slots(facts: Facts) -> Count:
    """Count the points from 4 to 7 that are started at the risk of a hit."""
    return how_many(_slots(facts, range(4, 8)))


@counted
def outside_slots(facts: Facts) -> Count:
    """Count the points from 8 to 10, just above a made one, started at the risk of a hit."""
    return how_many(point for point in _slots(facts, range(8, 11)) if facts.own[point - 1] > 1)


@counted
def key_slot_covers(facts: Facts) -> Count:
    """Count the next rolls that cover one of `key_slots` with a spare checker."""
    return throws((point, facts.making[point]) for point in key_slots(facts).points)


@counted
def safe_starts(facts: Facts) -> Count:
    """Count the occupied points from 3 to 6 that every opposing checker has passed."""
    return how_many(facts.occupied(range(3, min(facts.their_last, HOME.stop))))


@counted
def outside_builders(facts: Facts) -> Count:
    """Count the points from 7 to 12 that have a spare checker."""
    return how_many(point for point in range(7, 13) if facts.spares[point])


@counted
def unstacked(facts: Facts) -> Count:
    """Count the checkers that the play has taken off stacks of five or more."""
    before = facts.before.own
    tall = (point for point in POINTS if before[point] >= _TALL)
    return checkers_on((point, before[point] - facts.own[point]) for point in tall)


@counted
def newly_buried(facts: Facts) -> Count:
    """Count the checkers that the play has added to the 1 point and to the 2 point."""
    return checkers_on((point, facts.own[point] - facts.before.own[point]) for point in (1, 2))


@counted
def six_block(facts: Facts) -> Count:
    """Count 1 for a point made six pips ahead of the last opposing checker.

    That checker is taken where it stood before the play, and must have been in the mover's home.
    """
    origin = opposite(rearmost(facts.before.other))
    return how_many(facts.held([origin + 6] if origin in HOME else []))


@counted
def forced_exits(facts: Facts) -> Count:
    """Count the dice that the opponent can play only from their last anchor.

    The count's points are those on which such dice land.
    """
    theirs, anchor = facts.after.flipped(), opposite(facts.their_last)
    if facts.their_last not in HOME or theirs.own[anchor] < 2:
        return Count(0)
    origins = {die: {step.origin for step in open_steps(theirs, die)} for die in FACES}
    return how_many(facts.their_last + die for die in FACES if origins[die] == {anchor})


@counted
def playable_sixes(facts: Facts) -> Count:
    """Count the points from which a checker could move six pips, once the bar is clear."""
    origins = facts.occupied(range(HOME.stop, BAR))
    return how_many(point for point in origins if not facts.after.is_blocked(point - 6))


@counted
def their_timing(facts: Facts) -> Count:
    """Count the pips that bring the opposing checkers outside both homes to their 6 point."""
    return Count(sum((point - 6) * facts.after.other[point] for point in _OUTFIELDS))


@counted
def timing_edge(facts: Facts) -> Count:
    """Count how many more pips the mover has to play outside both homes than the opponent has."""
    return Count(COUNTS["timing"](facts).value - their_timing(facts).value)
