"""An outlook shows what happens next after each of two plays of any position."""

from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.coach.outlook import Outlook
from goldpoint.coach.outlook.differences import Fork
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import read_stakes, read_turn


class PlayedOut(NamedTuple):
    position: Position
    roll: Roll
    plays: tuple[Play, Play]
    """The plays are the better and then the worse, as the caller named them."""
    outlook: Outlook


@dataclass(frozen=True)
class Outlooks:
    """`Outlooks` plays out the two plays that it is given.

    It reads no game, and names no other play.
    """

    advisor: Advisor

    async def play_out(self, position_id: str, roll: str, better: str, worse: str) -> PlayedOut:
        """Play out two plays of a roll. Raises an `InputError` unless both are legal."""
        position, dice = read_turn(position_id, roll)
        first, second = (parse_play(position, dice, text) for text in (better, worse))
        fork = Fork(position, read_stakes(position_id), first.result, second.result)
        return PlayedOut(position, dice, (first, second), await self.advisor.outlook(fork))
