"""How the computer picks its play."""

from goldpoint.coach.analysis import analyse
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position


def choose_play(position: Position, roll: Roll, evaluator: Evaluator) -> Play:
    """It is given this one roll and the board, so it cannot know the dice to come."""
    return analyse(position, roll, evaluator).best
