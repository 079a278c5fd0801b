"""This module defines the goals that an exercise or a practice position can set."""

from enum import StrEnum

from goldpoint.coach.positions.shots import danger
from goldpoint.rules.position import BAR, Position, all_home, rearmost


class Goal(StrEnum):
    ANY = "any"
    HIT = "hit"
    SAFE = "safe"
    ANCHOR = "anchor"
    ESCAPE = "escape"
    HOME = "home"
    OFF = "off"

    def is_met(self, before: Position, after: Position) -> bool:
        """Tell whether one play meets the goal. Both boards are seen by its mover."""
        own = after.own
        match self:
            case Goal.HIT:
                return after.other[BAR] > before.other[BAR]
            case Goal.SAFE:
                return not danger(after).total
            case Goal.ANCHOR:
                return not own[BAR] and any(count > 1 for count in own[18:BAR])
            case Goal.ESCAPE:
                return rearmost(own) <= 18
            case Goal.HOME:
                return all_home(own)
            case Goal.OFF:
                return after.points_won > 0
        return True
