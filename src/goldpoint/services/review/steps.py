"""A step is one choice of a reviewed game, with all that the coach has on it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.coach.cube_reasons.commentary import CubeComment
from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.commentary import Comment
from goldpoint.rules.position import Side
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.errors import NotFoundError
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.play.viewer import Viewer
from goldpoint.services.threads import in_thread

_PLAYS_LISTED = 5


class PlayStep(NamedTuple):
    viewed: ViewedGame
    side: Side
    verdict: Verdict
    comment: Comment | None
    assessment: Assessment
    seq: int

    @property
    def table(self) -> list[Verdict]:
        """List the leading plays and the one that was made, in order."""
        made = self.verdict.play.result
        ranking = self.assessment.ranking()
        return [
            each
            for place, each in enumerate(ranking)
            if place < _PLAYS_LISTED or each.play.result == made
        ]


class CubeStep(NamedTuple):
    viewed: ViewedGame
    side: Side
    verdict: CubeVerdict
    comment: CubeComment


@dataclass(frozen=True)
class ReviewSteps:
    log: GameLog
    advisor: Advisor

    async def step(
        self, learner: str, game_id: str, seq: int, as_viewer: Callable[[Viewer], Viewer]
    ) -> PlayStep | CubeStep:
        """Explain a choice to a reader, whose view `as_viewer` makes from the learner's.

        Raises `NotFoundError` unless the learner's finished game has a verdict at `seq`.
        """
        viewed = await in_thread(self.log.view, learner, game_id)
        game = viewed.game
        if not game.is_finished or seq not in game.judged:
            raise NotFoundError("not_found.turn")
        voice = as_viewer(viewed.viewer).voice
        if cube := game.cube_verdicts.get(seq):
            said = await self.advisor.cube_comment(cube, voice(cube.game.turn), has_what_if=False)
            return CubeStep(viewed, cube.game.actor, cube, said)
        verdict, side = game.verdicts[seq], game.turn(seq).side
        is_error = verdict.grade.is_error
        comment = (
            await self.advisor.comment(verdict, voice(side), has_what_if=False)
            if is_error
            else None
        )
        assessment = game.assessment(seq)
        others = (each.play for each in assessment.ranking()[:_PLAYS_LISTED] if each != verdict)
        checked = await self.advisor.including(assessment, *others)
        return PlayStep(viewed, side, verdict, comment, checked, seq)
