"""The kinds of exercise: a roll to play, a number to find, a choice with the cube. White acts."""

from dataclasses import dataclass, field
from enum import StrEnum

from goldpoint.coach.positions.shots import danger
from goldpoint.course.goals import Goal
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side, pips
from goldpoint.rules.stakes import NO_CUBE, Stakes
from goldpoint.words.catalogue import say


@dataclass(frozen=True, slots=True, kw_only=True)
class ExerciseWords:
    """What an exercise says. It is put into words when read, in the reader's language."""

    teach: Message | str
    """Only an exercise that is made for one request may have this in words already."""
    task: Message
    right: Message
    wrong: Message | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class _Exercise:
    name: str
    words: ExerciseWords = field(hash=False)
    position: Position
    stakes: Stakes = NO_CUBE
    earlier: Position | None = None
    """A board that the learner has just seen. What differs from it is marked."""

    @property
    def teach(self) -> str:
        teach = self.words.teach
        return teach if isinstance(teach, str) else say(teach)

    @property
    def task(self) -> str:
        return say(self.words.task)

    @property
    def right(self) -> str:
        """This is said after a right answer."""
        return say(self.words.right)


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleExercise(_Exercise):
    """A roll to play. A play is right if it meets the goal or, without one, is an answer."""

    roll: Roll
    answers: tuple[Play, ...]
    goal: Goal | None

    @property
    def wrong(self) -> str:
        """This is said after a wrong answer. It is empty if every play is right."""
        return say(self.words.wrong) if self.words.wrong else ""

    def accepts(self, play: Play) -> bool:
        if self.goal:
            return self.goal.is_met(self.position, play.result)
        return any(play.result == answer.result for answer in self.answers)


@dataclass(frozen=True, slots=True, kw_only=True)
class StrategyExercise(_Exercise):
    """A roll to play, which the coach judges.

    `answer` and `tempting` are the author's claims, which tests prove. A learner's own mistake has
    neither.
    """

    roll: Roll
    answer: Play | None = None
    tempting: Play | None = None

    @property
    def game(self) -> Game:
        return Game(self.position, phase=Phase.MOVE, roll=self.roll, stakes=self.stakes)


class Quantity(StrEnum):
    """What a counting exercise asks for."""

    SCORE = "score"
    SHOTS = "shots"
    PIPS = "pips"
    LEAD = "lead"

    def of(self, position: Position) -> int:
        if self is Quantity.SHOTS:
            return danger(position).total
        if self is Quantity.LEAD:
            return position.lead
        return pips(position.own) if self is Quantity.PIPS else position.points_won


@dataclass(frozen=True, slots=True, kw_only=True)
class CountingExercise(_Exercise):
    """A number to find. `right` explains it, and so follows a wrong answer too."""

    quantity: Quantity
    choices: tuple[int, ...]

    @property
    def answer(self) -> int:
        count = self.quantity.of(self.position)
        return self.stakes.points(count) if self.quantity is Quantity.SCORE else count


@dataclass(frozen=True, slots=True, kw_only=True)
class CubeExercise(_Exercise):
    """A choice with the cube, which the coach judges. `answer` is a claim that tests prove."""

    is_answering: bool
    """Black has doubled; otherwise White may."""
    answer: CubeAction | None = None
    """None is to roll, in a lesson. Any other exercise claims no answer."""
    is_from_lesson: bool = False

    def is_explained(self, choice: CubeAction | None) -> bool:
        """Whether `right` is a lesson's own explanation of that choice."""
        return self.is_from_lesson and choice is self.answer

    @property
    def game(self) -> Game:
        if self.is_answering:
            return Game(self.position.flipped(), Side.BLACK, Phase.DOUBLED, stakes=self.stakes)
        return Game(self.position, phase=Phase.ROLL, stakes=self.stakes)

    @property
    def actions(self) -> tuple[CubeAction | None, ...]:
        return (
            (CubeAction.PASS, CubeAction.TAKE) if self.is_answering else (CubeAction.DOUBLE, None)
        )


PlayExercise = RuleExercise | StrategyExercise
Exercise = PlayExercise | CountingExercise | CubeExercise
