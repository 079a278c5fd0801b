"""The counts of a board that bear on the cube. Each is for the side whose view it is given."""

from goldpoint.coach.kinds import anchors
from goldpoint.coach.prospects import longest_wall
from goldpoint.rules.position import BAR, HOME, OFF, Position, opposite, pips, rearmost

MIDPOINT = 13
FAR_HOME = range(19, BAR)
SHORTEST_PRIME = 4
STRONG_BOARD = 4
LOW_ANCHORS = range(22, BAR)
"""Those that are easily primed."""
_CRASHED = 7


def share_of_count(lead: int, count: int) -> int:
    """A lead as a whole percentage of the leader's pips."""
    return round(100 * lead / count)


def lead_share(position: Position) -> int:
    return share_of_count(position.lead, pips(position.own))


def back_checkers(position: Position) -> int:
    """Those in the other side's home, not counting the bar."""
    return sum(position.own[point] for point in FAR_HOME)


def has_escaped(position: Position) -> bool:
    """Whether no checker is left on the bar, in the other side's home or on its bar point."""
    return rearmost(position.own) < FAR_HOME.start - 1


def live_anchors(position: Position) -> list[int]:
    """The anchors that the other side has yet to pass."""
    return [point for point in anchors(position) if opposite(point) < rearmost(position.other)]


def has_high_anchor(position: Position) -> bool:
    return any(point not in LOW_ANCHORS for point in live_anchors(position))


def prime(position: Position) -> list[int]:
    """The longest row of points in front of an opposing checker, if it is long enough to trap."""
    wall = longest_wall(position)
    return wall if len(wall) >= SHORTEST_PRIME else []


def blockade(position: Position) -> int:
    """The most points that are made in any six in a row in front of an opposing checker."""
    first = opposite(rearmost(position.other)) + 1
    rows = (position.own[start : start + 6] for start in range(first, MIDPOINT - 5))
    return max((sum(count > 1 for count in row) for row in rows), default=0)


def trapped(position: Position) -> int:
    """The opposing checkers that are behind the prime, the bar included."""
    wall = prime(position)
    return sum(position.other[opposite(wall[0]) + 1 :]) if wall else 0


def attackers(position: Position) -> int:
    """The checkers on the side's own half of the board, at home or just outside it."""
    return sum(position.own[HOME.start : MIDPOINT])


def outside_home(position: Position) -> int:
    return sum(position.own[HOME.stop :])


def spent(position: Position) -> int:
    """The checkers off or on the two lowest points, if so many that the board is ruined."""
    count = sum(position.own[OFF:3])
    return count if count >= _CRASHED and position.home_points < STRONG_BOARD else 0
