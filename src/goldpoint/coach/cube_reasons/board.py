"""These counts of a board bear on the cube. Each is for the side whose view it is given."""

from goldpoint.coach.concepts.facts import FAR_HOME
from goldpoint.coach.cube_reasons.safest import fewest_shots
from goldpoint.coach.positions.kinds import anchor_points
from goldpoint.coach.positions.prospects import ATTACK_ZONE, checkers_behind, longest_wall
from goldpoint.coach.positions.shots import danger, ways
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import BAR, CHECKERS, HOME, OFF, Position, opposite, pips, rearmost

MIDPOINT = 13
FAR_BAR_POINT = 18
SHORTEST_PRIME = 4
STRONG_BOARD = 4
LOW_ANCHORS = range(22, BAR)
"""These anchors are easily primed."""
_CRASHED = 7
HOPELESS_LEAD = 40
"""Beyond this percentage, a lead given as a percentage tells a learner nothing."""


def lead_share(position: Position) -> int:
    """Give the lead as a whole percentage of the side's own pips."""
    return round(100 * position.lead / pips(position.own))


def pips_with_waste(position: Position) -> int:
    """Count the pips, plus 2 for each checker on the 1 point and 1 for each on the 2 point."""
    return pips(position.own) + 2 * position.own[1] + position.own[2]


def checkers_left(position: Position) -> int:
    return CHECKERS - position.own[OFF]


def finishing_rolls(position: Position) -> int:
    """Count the throws of 36 that bear off the last checker."""
    return ways(
        roll for roll in ROLLS if any(play.result.is_over for play in legal_plays(position, roll))
    )


def hitting_rolls(position: Position) -> int:
    """Count the throws of 36 with which the side can hit."""
    return danger(position.flipped()).total


def blots_in_range(position: Position) -> int:
    """Count the opposing blots that some roll can hit."""
    return sum(map(bool, danger(position.flipped()).rolls.values()))


def loose_blots(position: Position, lowest: int = 1) -> int:
    """Count the side's blots, from `lowest` back, that an opposing checker has yet to pass."""
    first = max(lowest, opposite(rearmost(position.other)) + 1)
    return sum(point >= first for point in position.blots)


def in_their_home(position: Position) -> int:
    """Count the checkers in the other side's home, leaving out the bar."""
    return sum(position.own[point] for point in FAR_HOME)


def back_checkers(position: Position) -> int:
    """Count the checkers in the other side's home or on the bar."""
    return in_their_home(position) + position.own[BAR]


def has_one_back(position: Position) -> bool:
    """Tell whether one checker is in the other home, and none on the bar or the far bar point."""
    return in_their_home(position) == sum(position.own[FAR_HOME.start - 1 :]) == 1


def home_points_to_pass(position: Position) -> int:
    """Count the side's home points that every opposing back checker has yet to pass."""
    front = max((point for point in HOME if position.other[opposite(point)]), default=0)
    return sum(position.own[point] > 1 for point in HOME if point > front)


def has_escaped(position: Position) -> bool:
    """Tell whether no checker is left on the bar, in the other side's home or on its bar point."""
    return rearmost(position.own) < FAR_HOME.start - 1


def live_anchors(position: Position) -> list[int]:
    """List the side's anchors that the other side has yet to pass."""
    return [
        point for point in anchor_points(position) if opposite(point) < rearmost(position.other)
    ]


def has_high_anchor(position: Position) -> bool:
    return any(point not in LOW_ANCHORS for point in live_anchors(position))


def long_prime(position: Position) -> list[int]:
    """Find the longest row of points ahead of an opposing checker, if it is long enough to trap."""
    wall = longest_wall(position)
    return wall if len(wall) >= SHORTEST_PRIME else []


def blockade(position: Position) -> int:
    """Count the most points made in any six in a row in front of an opposing checker."""
    first = opposite(rearmost(position.other)) + 1
    rows = (position.own[start : start + 6] for start in range(first, MIDPOINT))
    return max((sum(count > 1 for count in row) for row in rows), default=0)


def behind_prime(position: Position) -> int:
    """Count the opposing checkers that are behind the side's prime, the bar included."""
    return checkers_behind(position, long_prime(position))


def attackers(position: Position) -> int:
    """Count the checkers on the 11 point or lower, whatever they have passed."""
    return sum(position.own[point] for point in ATTACK_ZONE)


def outside_home(position: Position) -> int:
    return sum(position.own[HOME.stop :])


def spent(position: Position) -> int:
    """Count the checkers off or on the two lowest points, if so many that the board is ruined."""
    count = sum(position.own[OFF:3])
    return count if count >= _CRASHED and position.home_points < STRONG_BOARD else 0


def on_lowest_points(position: Position) -> int:
    """Count the checkers on the 1 point and the 2 point."""
    return position.own[1] + position.own[2]


def pips_to_come_home(position: Position) -> int:
    """Count the pips that bring home every checker that is past the other side's bar point."""
    return sum(
        (point - HOME[-1]) * position.own[point] for point in range(HOME.stop, FAR_BAR_POINT)
    )


def outside_points_to_clear(position: Position) -> int:
    """Count the points held outside the home that have an opposing anchor still to pass."""
    anchors = [opposite(point) for point in live_anchors(position.flipped())]
    first = max(min(anchors, default=BAR), HOME.stop)
    return sum(count > 1 for count in position.own[first:BAR])


def rolls_forcing_a_shot(position: Position) -> int:
    """Count the throws of 36 that leave a blot to be hit, however they are played."""
    return ways(roll for roll in ROLLS if fewest_shots(position, roll))


def hits_next_turn(position: Position) -> int:
    """Work out how often in 100 the opponent can hit, after the safest play of each roll."""
    return round(100 * sum(roll.ways * fewest_shots(position, roll) for roll in ROLLS) / 36**2)
