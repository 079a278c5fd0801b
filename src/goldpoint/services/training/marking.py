"""Marking the answer to any exercise."""

from collections.abc import Sequence
from typing import NamedTuple

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.cube import CubeVerdict
from goldpoint.course.exercises import (
    CountingExercise,
    CubeExercise,
    Exercise,
    RuleExercise,
    StrategyExercise,
)
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.plays import Play
from goldpoint.services.analysis.advisor import Advisor


class Marking(NamedTuple):
    is_right: bool
    play: Play | None = None
    verdict: Verdict | None = None
    """For a play that the coach judges."""
    cube: CubeVerdict | None = None


def prepare(exercise: Exercise, advisor: Advisor) -> None:
    """So that the marking is ready by the time that the answer comes."""
    if isinstance(exercise, StrategyExercise):
        advisor.prepare(exercise.game)


def mark(
    exercise: Exercise, moves: Sequence[tuple[int, int]], number: int | None, advisor: Advisor
) -> Marking:
    """Raises an `InputError` if a play is wanted and the moves are no legal one."""
    if isinstance(exercise, CountingExercise):
        return Marking(number == exercise.answer)
    if isinstance(exercise, CubeExercise):
        values = advisor.cube(exercise.game)
        choice = CubeVerdict(exercise.game, values, exercise.actions[bool(number)])
        return Marking(not choice.grade.is_error, cube=choice)
    play = play_of_dice(exercise.position, exercise.roll, moves)
    if isinstance(exercise, RuleExercise):
        return Marking(exercise.accepts(play), play)
    verdict = advisor.judge(exercise.position, exercise.roll, play, exercise.stakes)
    return Marking(not verdict.grade.is_error, play, verdict)
