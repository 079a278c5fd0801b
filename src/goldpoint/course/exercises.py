"""The two kinds of exercise: a roll to play, and a number to find. White is always to move."""

from dataclasses import dataclass
from enum import StrEnum

from goldpoint.coach.shots import danger
from goldpoint.course.goals import Goal
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, pips


@dataclass(frozen=True, slots=True, kw_only=True)
class _Exercise:
    name: str
    teach: str
    task: str
    position: Position
    right: str
    """Said after a right answer."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleExercise(_Exercise):
    """Right if it meets the goal or, without one, is among the answers."""

    roll: Roll
    answers: tuple[Play, ...]
    goal: Goal | None
    wrong: str

    def accepts(self, play: Play) -> bool:
        if self.goal:
            return self.goal.is_met(self.position, play.result)
        return any(play.result == answer.result for answer in self.answers)


@dataclass(frozen=True, slots=True, kw_only=True)
class StrategyExercise(_Exercise):
    """The coach judges it. `answer` and `tempting` are the author's claims, which tests prove."""

    roll: Roll
    answer: Play
    tempting: Play | None


class Quantity(StrEnum):
    SCORE = "score"
    SHOTS = "shots"
    PIPS = "pips"

    def of(self, position: Position) -> int:
        if self is Quantity.SHOTS:
            return danger(position).total
        return pips(position.own) if self is Quantity.PIPS else position.points_won


@dataclass(frozen=True, slots=True, kw_only=True)
class Question(_Exercise):
    """`right` explains the number, so it follows a wrong answer too."""

    quantity: Quantity
    choices: tuple[int, ...]

    @property
    def answer(self) -> int:
        return self.quantity.of(self.position)


Exercise = RuleExercise | StrategyExercise | Question
