"""This dependency renders an exercise with the settings of the learner who asks."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends

from goldpoint.course.exercises import Exercise
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.training.exercises import ExerciseFrame, exercise_page


async def _exercise_page(
    services: UseCases, learner: Learner
) -> Callable[[ExerciseFrame, Exercise], str]:
    def page(frame: ExerciseFrame, exercise: Exercise) -> str:
        return exercise_page(frame, exercise, services.learners.settings(learner))

    return page


ExercisePage = Annotated[Callable[[ExerciseFrame, Exercise], str], Depends(_exercise_page)]
"""An `ExercisePage` renders an exercise, with the learner's settings."""
