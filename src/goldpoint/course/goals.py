"""What an exercise or a practice position can ask for."""

from enum import StrEnum

from goldpoint.coach.shots import danger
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
        """By one play, seen by its mover."""
        own = after.own
        return {
            Goal.ANY: True,
            Goal.HIT: after.other[BAR] > before.other[BAR],
            Goal.SAFE: not danger(after).total,
            Goal.ANCHOR: not own[BAR] and any(count > 1 for count in own[18:BAR]),
            Goal.ESCAPE: rearmost(own) <= 18,
            Goal.HOME: all_home(own),
            Goal.OFF: after.points_won > 0,
        }[self]
