"""What a finished game has to teach."""

from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.reviews.review import Decision, Tally
from goldpoint.coach.wording.ideas import Teaching
from goldpoint.rules.errors import IllegalError
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play.log import GameLog
from goldpoint.services.threads import in_thread

_COSTLIEST = 3
"""How many errors are tried for one with a principle."""


class Takeaway(NamedTuple):
    tally: Tally | None
    """The learner's, unless they held both seats."""
    moment: Decision | None
    principle: Teaching | None


@dataclass(frozen=True)
class Takeaways:
    log: GameLog
    advisor: Advisor

    async def takeaway(self, learner: str, game_id: str) -> Takeaway:
        """Raises `IllegalError` until the game is over and every choice has its verdict."""
        viewed = await in_thread(self.log.view, learner, game_id)
        game, viewer = viewed.game, viewed.viewer
        if not (game.is_finished and game.is_fully_judged):
            raise IllegalError("illegal_action.review_too_early")
        own = [each for each in game.decisions if viewer.holds(each.side)]
        tally = Tally.of(own, luck=0) if viewer.side else None
        errors = [each for each in own if each.verdict.grade.is_error]
        costliest = sorted(errors, key=lambda each: -each.loss)[:_COSTLIEST]
        for decision in costliest:
            if principle := await self._principle(decision):
                return Takeaway(tally, decision, principle)
        return Takeaway(tally, next(iter(costliest), None), None)

    async def _principle(self, decision: Decision) -> Teaching | None:
        verdict = decision.verdict
        if isinstance(verdict, CubeVerdict):
            return (await self.advisor.cube_comment(verdict, has_what_if=False)).principle
        return (await self.advisor.comment(verdict, has_what_if=False)).principle
