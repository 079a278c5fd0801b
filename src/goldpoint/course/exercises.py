"""An exercise asks White to play a roll, find a number or make a choice with the cube."""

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
    """`ExerciseWords` holds an exercise's messages, to be worded in each reader's language."""

    teach: Message | str
    """The teaching is already in words only if the exercise is made for one request."""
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
    """The learner has just seen the earlier board, so what differs from it is marked."""

    @property
    def teach(self) -> str:
        teach = self.words.teach
        return teach if isinstance(teach, str) else say(teach)

    @property
    def task(self) -> str:
        return say(self.words.task)

    @property
    def right(self) -> str:
        """Word what is said after a right answer."""
        return say(self.words.right)


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleExercise(_Exercise):
    """A `RuleExercise` asks for a play that meets its goal or, with no goal, is in `answers`."""

    roll: Roll
    answers: tuple[Play, ...]
    goal: Goal | None

    @property
    def wrong(self) -> str:
        """Word what is said after a wrong answer. The text is empty if every play is right."""
        return say(self.words.wrong) if self.words.wrong else ""

    def accepts(self, play: Play) -> bool:
        if self.goal:
            return self.goal.is_met(self.position, play.result)
        return any(play.result == answer.result for answer in self.answers)


@dataclass(frozen=True, slots=True, kw_only=True)
class StrategyExercise(_Exercise):
    """A `StrategyExercise` asks for a play, which the coach judges.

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
    """A `Quantity` is what a counting exercise asks for."""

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
    """A `CountingExercise` asks for a number. `right` explains it, even after a wrong answer."""

    quantity: Quantity
    choices: tuple[int, ...]

    @property
    def answer(self) -> int:
        count = self.quantity.of(self.position)
        return self.stakes.points(count) if self.quantity is Quantity.SCORE else count


@dataclass(frozen=True, slots=True, kw_only=True)
class CubeExercise(_Exercise):
    """A `CubeExercise` asks for a choice with the cube, which the coach judges.

    `answer` is the author's claim, which tests prove.
    """

    is_answering: bool
    """The learner is answering if Black has doubled. Otherwise White may double."""
    answer: CubeAction | None = None
    """In a lesson, an answer of None means to roll. Any other exercise claims no answer."""
    is_from_lesson: bool = False

    def is_explained(self, choice: CubeAction | None) -> bool:
        """Tell whether `right` is a lesson's own explanation of this choice."""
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
