"""The Plan line: the kind of game, and what is at stake in it.

It names no play and takes no side in a choice, so it cannot argue against the best one.
"""

from typing import NamedTuple

from goldpoint.coach.kinds import Kind, has_leading_role, kind_of
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Position
from goldpoint.words.catalogue import say

_TOO_EARLY = (Kind.OPENING, Kind.MIDDLE_GAME)


class PlanLine(NamedTuple):
    kind: Kind
    name: str
    text: str


def kind_name(kind: Kind) -> str:
    return say(Message(f"kind.{kind}.name"))


def kind_meaning(kind: Kind) -> str:
    return say(Message(f"kind.{kind}.meaning"))


def plan_line(position: Position, voice: Voice) -> PlanLine | None:
    """Said to the mover. None until the game has taken a shape."""
    kind = kind_of(position)
    if kind in _TOO_EARLY:
        return None
    role = "leading" if has_leading_role(position, kind) else "facing"
    return PlanLine(kind, kind_name(kind), say(Message(f"kind.{kind}.{role}"), voice.names))
