"""A takeaway says what went well in a finished game, and what the game has to teach."""

from dataclasses import dataclass, replace
from datetime import UTC
from typing import NamedTuple

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.rivals import close_rival, obvious, rival
from goldpoint.coach.play_reasons.simple import UNKNOWN
from goldpoint.coach.reviews.review import Decision, Tally
from goldpoint.coach.wording.ideas import Teaching
from goldpoint.opponents.levels import STRONGEST
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.messages import Message
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.review.history import CHARTED, is_a_victory, past_games
from goldpoint.services.threads import in_thread
from goldpoint.store.review import history
from goldpoint.words.phrases import YOUR_PLAY

_COSTLIEST = 3
"""This many of the costliest errors are tried, to find one with a principle."""


class GoodPlay(NamedTuple):
    seq: int
    verdict: Verdict
    reason: str


class Takeaway(NamedTuple):
    viewed: ViewedGame
    is_first_win: bool
    next_level: int | None
    """The next level is the one above a level that has just been beaten."""
    best_play: GoodPlay | None
    tally: Tally | None
    """The tally is the learner's, and is None if they held both seats."""
    moment: Decision | None
    principle: Teaching | None


@dataclass(frozen=True)
class Takeaways:
    log: GameLog
    advisor: Advisor

    async def takeaway(self, learner: str, game_id: str) -> Takeaway:
        """Sum up a game. Raises `IllegalError` until it is over and every choice has a verdict."""
        viewed = await in_thread(self.log.view, learner, game_id)
        game, viewer = viewed.game, viewed.viewer
        if not (game.is_finished and game.is_fully_judged):
            raise IllegalError("illegal_action.review_too_early")
        own = [each for each in game.decisions if viewer.holds(each.side)]
        return Takeaway(
            viewed,
            await in_thread(self._is_first_win, viewed),
            _next_level(viewed),
            await self._best_play(viewed, own) if viewer.side else None,
            Tally.of(own, luck=0) if viewer.side else None,
            *await self._lesson(own),
        )

    def _is_first_win(self, viewed: ViewedGame) -> bool:
        game, learner = viewed.game, viewed.viewer.learner
        if game.is_imported or not _is_a_victory(viewed):
            return False
        with self.log.database.reading() as connection:
            latest_first = past_games(learner, history.listed(connection, learner, CHARTED), UTC)
        won = [each.id for each in latest_first if each.is_a_victory or each.id == game.id]
        return len(latest_first) < CHARTED and won[-1:] == [game.id]

    async def _best_play(self, viewed: ViewedGame, own: list[Decision]) -> GoodPlay | None:
        """Find the least obvious of the best plays that the learner made without help."""
        found = await in_thread(_least_plain, viewed, own)
        if found is None:
            return None
        seq, foil = found
        voice = viewed.viewer.voice(viewed.game.turn(seq).side)
        named = replace(voice, better=YOUR_PLAY, worse=Message.of("simple_name.another"))
        reason = await self.advisor.simple_reason(foil, named)
        return GoodPlay(
            seq, viewed.game.verdicts[seq], "" if reason.concept == UNKNOWN else reason.text
        )

    async def _lesson(self, own: list[Decision]) -> tuple[Decision | None, Teaching | None]:
        errors = [each for each in own if each.verdict.grade.is_error]
        costliest = sorted(errors, key=lambda each: -each.loss)[:_COSTLIEST]
        for decision in costliest:
            if principle := await self._principle(decision):
                return decision, principle
        return next(iter(costliest), None), None

    async def _principle(self, decision: Decision) -> Teaching | None:
        verdict = decision.verdict
        if isinstance(verdict, CubeVerdict):
            return (await self.advisor.cube_comment(verdict, has_what_if=False)).principle
        return (await self.advisor.comment(verdict, has_what_if=False)).principle


def _least_plain(viewed: ViewedGame, own: list[Decision]) -> tuple[int, Verdict] | None:
    """Find the `seq` of the least obvious best play, and the rival that it is explained against."""
    ranked = []
    for each in own:
        verdict = each.verdict
        if isinstance(verdict, Verdict) and not each.had_help:
            assessment = viewed.game.assessment(each.seq)
            if verdict.play == assessment.best and (foil := rival(assessment)):
                merit = bool(obvious(assessment)), bool(close_rival(assessment)), foil.loss
                ranked.append((merit, each.seq, foil))
    return max(ranked)[1:] if ranked else None


def _is_a_victory(viewed: ViewedGame) -> bool:
    game, side = viewed.game, viewed.viewer.side
    start, result = game.record.start, game.record.game.result
    if side is None or result is None:
        return False
    return is_a_victory(side, game.options, start.stakes, result.winner, result.points)


def _next_level(viewed: ViewedGame) -> int | None:
    level = viewed.viewer.opponent and viewed.viewer.opponent.level
    return level + 1 if level and level < STRONGEST and _is_a_victory(viewed) else None
