"""A question is a position that someone has set by a link. Nothing about it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass

from goldpoint.course.exercises import CubeExercise, Exercise, StrategyExercise
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.messages import Message
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.positions import read_cube_decision, read_start
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.training.marking import Marking, mark_again, prepare
from goldpoint.services.training.problems import exercise_of
from goldpoint.words.catalogue import say


@dataclass(frozen=True)
class Question:
    position: str
    roll: str = ""
    is_doubled: bool = False


@dataclass(frozen=True)
class Questions:
    """`Questions` sets a linked position as an exercise, and marks the answer.

    Each method raises an `InputError` unless the position holds a choice.
    """

    assessor: Assessor

    async def open(self, question: Question) -> Exercise:
        return prepare(_exercise(question), self.assessor.advisor)

    async def answer(
        self, learner: str, question: Question, moves: Sequence[tuple[int, int]], number: int | None
    ) -> Marking:
        return await mark_again(_exercise(question), moves, number, learner, self.assessor)


def problem_asked(question: Question) -> Problem:
    """Read a question's problem. Raises an `InputError` if it has no dice and none may double."""
    game = read_start(question.position, question.roll)
    if game.roll is None and game.stakes.cube is None:
        raise InvalidError("invalid_position.asks_nothing")
    if game.roll is None:
        read_cube_decision(question.position)
    return Problem.in_game(game)._replace(is_answer=question.is_doubled and not game.roll)


def _exercise(question: Question) -> StrategyExercise | CubeExercise:
    return exercise_of(problem_asked(question).text, say(Message.of("problem.set_by_someone")))
