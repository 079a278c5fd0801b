"""What a position calls for, when its counts leave little doubt."""

from dataclasses import dataclass
from enum import StrEnum

from goldpoint.coach.prospects import longest_wall
from goldpoint.rules.position import BAR, Position, all_home, pips, rearmost


class Aim(StrEnum):
    BEAR_OFF = "bear off"
    RACE = "race"
    BREAK_AWAY = "break away"
    ATTACK = "attack"
    PRIME = "prime"
    HOLD = "hold"


@dataclass(frozen=True, slots=True)
class Plan:
    aim: Aim
    count: int = 0
    """The evidence: pips ahead or behind, checkers for the attack, or points in a row."""
    point: int = 0


_CLEAR_LEAD = 0.15
_ENOUGH_ATTACKERS = 10


def plan(position: Position) -> Plan | None:
    own, other = position
    if not position.has_contact:
        return Plan(Aim.BEAR_OFF if all_home(own) else Aim.RACE)
    wall, their_wall = longest_wall(position), longest_wall(position.flipped())
    if len(wall) >= 4 and len(wall) > len(their_wall) and rearmost(own) > 13:
        return Plan(Aim.PRIME, len(wall))
    attackers, is_anchored = sum(own[1:12]), any(count > 1 for count in other[18:BAR])
    is_stronger = position.home_points > max(position.flipped().home_points, 2)
    if any(other[19:]) and not is_anchored and is_stronger and attackers >= _ENOUGH_ATTACKERS:
        return Plan(Aim.ATTACK, attackers)
    margin = _CLEAR_LEAD * pips(own)
    if position.lead >= max(margin, 12) and sum(own[19:]) <= 1 and len(their_wall) < 4:
        return Plan(Aim.BREAK_AWAY, position.lead)
    anchor = next((point for point in range(18, BAR) if own[point] > 1), None)
    if anchor and -position.lead >= margin and rearmost(other) < 18:
        return Plan(Aim.HOLD, -position.lead, anchor)
    return None
