"""This module makes the counts of one side that bear on a plan."""

from typing import NamedTuple

from goldpoint.coach.positions.kinds import anchor_points
from goldpoint.coach.positions.prospects import ATTACK_ZONE, longest_wall
from goldpoint.rules.position import BAR, OFF, Position, opposite, pips, rearmost


class Camp(NamedTuple):
    """A `Camp` holds one side's counts, in that side's own numbering."""

    pips: int
    last: int
    bar: int
    off: int
    back: int
    """This counts the checkers on the bar, in the other side's home or on its bar point."""
    back_blots: int
    """This counts the back checkers that stand alone, or are on the bar."""
    anchors: int
    home_points: int
    wall: int
    blockade: int
    """This counts the points made from the 4 to the 9 that an opposing checker has yet to pass."""
    attackers: int
    """This counts the checkers on the 11 point or lower."""
    hitters: int
    """This counts the attackers that an opposing checker has yet to pass."""
    live: int
    """This counts the checkers above the 3 point, which can still help to make a wall."""
    timing: int
    """This counts the pips that bring the checkers outside both homes to the 6 point."""
    outside: int
    """This counts the checkers that have yet to come home."""
    pips_to_home: int
    blots: int
    """This counts the blots on the board that an opposing checker has yet to pass."""

    @classmethod
    def of(cls, view: Position) -> "Camp":
        own = view.own
        ahead = range(opposite(rearmost(view.other)) + 1, BAR)
        return cls(
            pips=pips(own),
            last=rearmost(own),
            bar=own[BAR],
            off=own[OFF],
            back=sum(own[18:]),
            back_blots=own[BAR] + own[18:BAR].count(1),
            anchors=len(anchor_points(view)),
            home_points=view.home_points,
            wall=len(longest_wall(view)),
            blockade=sum(own[point] > 1 for point in range(4, 10) if point in ahead),
            attackers=sum(own[point] for point in ATTACK_ZONE),
            hitters=sum(own[point] for point in ATTACK_ZONE if point in ahead),
            live=sum(own[4:]),
            timing=sum((point - 6) * own[point] for point in range(7, 19)),
            outside=sum(own[7:]),
            pips_to_home=sum((point - 6) * own[point] for point in range(7, BAR + 1)),
            blots=sum(own[point] == 1 for point in ahead),
        )
