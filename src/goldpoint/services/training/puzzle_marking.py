"""This module turns a puzzle into an exercise, and marks it by its stored answer."""

from collections.abc import Sequence
from functools import cache

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.course.exercises import CubeExercise, StrategyExercise
from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import ANSWERS_TO_A_DOUBLE, Puzzle
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import play_of_dice
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.problems import IS_DOUBLED, MAY_DOUBLE
from goldpoint.services.training.marking import Marking, explained, mark
from goldpoint.services.training.problems import exercise_of


def problem_of_puzzle(puzzle: Puzzle) -> str:
    """Write a puzzle's problem in the form that a card stores."""
    of_cube = IS_DOUBLED if puzzle.answer in ANSWERS_TO_A_DOUBLE else MAY_DOUBLE
    return f"{puzzle.position} {Roll.parse(puzzle.roll) if puzzle.roll else of_cube}"


def puzzle_asking(problem: str) -> Puzzle | None:
    """Find the puzzle that has a card's problem, if there is one."""
    return _by_problem().get(problem)


@cache
def _by_problem() -> dict[str, Puzzle]:
    return {problem_of_puzzle(puzzle): puzzle for puzzle in puzzles().values()}


def exercise_of_puzzle(puzzle: Puzzle, teach: str = "") -> StrategyExercise | CubeExercise:
    return exercise_of(problem_of_puzzle(puzzle), teach)


def prepare_puzzle(puzzle: Puzzle, advisor: Advisor) -> None:
    """Start on the comment that either the answer or the tempting choice will need."""
    exercise = exercise_of_puzzle(puzzle)
    if isinstance(exercise, CubeExercise):
        advisor.prepare_cube_comment(exercise.game, (puzzle.principle,))
    else:
        answer = puzzle.play(puzzle.answer)
        advisor.prepare_comparison(
            exercise.game, answer, puzzle.play(puzzle.tempting), (puzzle.principle,)
        )
        advisor.prepare_replies(answer.result, exercise.stakes)


async def mark_puzzle(
    puzzle: Puzzle, moves: Sequence[tuple[int, int]], number: int | None, advisor: Advisor
) -> Marking:
    """Mark an answer to a puzzle. Raises an `InputError` if a play is wanted and is not legal.

    A right play is explained against the tempting one.
    """
    exercise = exercise_of_puzzle(puzzle)
    if isinstance(exercise, CubeExercise):
        marking = await mark(exercise, moves, number, advisor, (puzzle.principle,))
        assert isinstance(marking.cube, CubeVerdict)
        return marking._replace(is_right=(marking.cube.action or "no double") == puzzle.answer)
    play = play_of_dice(exercise.position, exercise.roll, moves)
    is_right = any(play.result == puzzle.play(each).result for each in puzzle.accepted)
    tempting = puzzle.play(puzzle.tempting)
    worse = tempting if is_right or play.result == tempting.result else play
    verdict = await advisor.compare(exercise.game, puzzle.play(puzzle.answer), worse)
    return await explained(
        Marking(exercise, is_right, play, verdict, topic=(puzzle.principle,)), advisor
    )
