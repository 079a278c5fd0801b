"""A learner can try a decision from a reviewed game again."""

from collections.abc import Sequence
from dataclasses import dataclass

from goldpoint.coach.grading.choices import choice_text
from goldpoint.course.exercises import CubeExercise, Exercise, StrategyExercise
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.errors import NotFoundError
from goldpoint.services.review.reviews import Reviews
from goldpoint.services.threads import in_thread
from goldpoint.services.training.marking import Marking, mark_again, prepare
from goldpoint.services.training.problems import exercise_of, reminder


@dataclass(frozen=True)
class Moments:
    """`Moments` sets a decision from a learner's game as an exercise, and marks the answer.

    Each method raises `NotFoundError` unless their finished game has a decision at `seq`.
    """

    reviews: Reviews
    assessor: Assessor

    async def open(self, learner: str, game_id: str, seq: int) -> Exercise:
        return prepare(
            await in_thread(self._exercise, learner, game_id, seq), self.assessor.advisor
        )

    async def answer(
        self,
        learner: str,
        game_id: str,
        seq: int,
        moves: Sequence[tuple[int, int]],
        number: int | None,
    ) -> Marking:
        return await mark_again(
            await in_thread(self._exercise, learner, game_id, seq),
            moves,
            number,
            learner,
            self.assessor,
        )

    def _exercise(self, learner: str, game_id: str, seq: int) -> StrategyExercise | CubeExercise:
        game = self.reviews.status(learner, game_id).viewed.game
        for decision in game.decisions if game.is_finished else ():
            if decision.seq == seq:
                verdict = decision.verdict
                teach = reminder([choice_text(verdict)], verdict.grade.is_error)
                return exercise_of(Problem.of(verdict).text, teach)
        raise NotFoundError("not_found.moment")
