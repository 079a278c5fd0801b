"""This module finds how safely a roll can be played."""

from goldpoint.coach.positions.shots import danger
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import Position, opposite, rearmost


def fewest_shots(position: Position, roll: Roll) -> int:
    """Count the throws of 36 that can hit after the safest play of a roll."""
    results = [play.result for play in legal_plays(position, roll)] or [position]
    if not all(map(_has_loose_blot, results)):
        return 0
    return min(danger(result).total for result in results)


def _has_loose_blot(position: Position) -> bool:
    return any(point > opposite(rearmost(position.other)) for point in position.blots)
