"""This module gives advice on a position that belongs to no stored game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from goldpoint.coach.cube_reasons.commentary import CubeComment
from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.other_scores import CubeByScore, Landmark
from goldpoint.coach.grading.replies import Replies
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.plans import plan_of
from goldpoint.coach.play_reasons.commentary import Comment
from goldpoint.coach.play_reasons.comparing import Comparison
from goldpoint.coach.play_reasons.rivals import rival
from goldpoint.coach.wording.plans import WordedPlan, worded_plan
from goldpoint.coach.wording.voice import TO_THE_MOVER, Voice
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.game import Game
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.comparing import ComparedPlays, compare_plays, scored_comparison
from goldpoint.services.analysis.positions import read_cube_decision, read_stakes, read_turn
from goldpoint.services.analysis.problems import Problem


class JudgedPlay(NamedTuple):
    verdict: Verdict
    comment: Comment | None
    """The comment is None unless the play is an error."""


class Judgement(NamedTuple):
    verdict: Verdict
    comment: Comment | None
    """The comment is on the play if it is an error. If another play was named, the comment is on
    the worse of the two."""
    plan: WordedPlan | None
    comparison: Comparison | None


class AdvisedCube(NamedTuple):
    verdict: CubeVerdict
    comment: CubeComment


@dataclass(frozen=True)
class PositionStudy:
    """A study holds the plays of a position's roll or, without a roll, any cube action."""

    game: Game
    assessment: Assessment | None = None
    plays: list[JudgedPlay] = field(default_factory=list)
    cube: AdvisedCube | None = None
    own: Play | None = None
    why_best: Comment | None = None
    """The comment is on the rival that the best play is explained against."""

    @property
    def depth(self) -> int:
        """Return the depth that the advice comes from, or 0 if there is no advice."""
        if self.cube:
            return self.cube.verdict.values.depth
        return self.assessment.depth if self.assessment else 0


@dataclass(frozen=True)
class Studies:
    """`Studies` gives the advice that is the same whoever asks.

    Each method that takes text raises an `InputError` if that cannot be read.
    """

    advisor: Advisor

    async def hint(self, position_id: str, roll: str | None) -> Assessment:
        return await self.advisor.assessment(
            *read_turn(position_id, roll), read_stakes(position_id)
        )

    async def judge(
        self, position_id: str, roll: str | None, notation: str, against: str | None = None
    ) -> Judgement:
        """Grade a play, and explain it against the best or against another that is named."""
        position, dice = read_turn(position_id, roll)
        play = parse_play(position, dice, notation)
        other = None if against is None else parse_play(position, dice, against)
        assessment = await self.advisor.including(await self.hint(position_id, roll), play)
        verdict, plan = assessment.verdict(play), _plan(assessment)
        if other is None:
            return Judgement(*await _judged(verdict, self.advisor, TO_THE_MOVER), plan, None)
        comparison = await scored_comparison(assessment, play, other, self.advisor)
        said = await self.advisor.comment(comparison.verdict) if comparison.gap else None
        return Judgement(verdict, said, plan, comparison)

    async def cube(self, position_id: str) -> AdvisedCube:
        return await self.advised_cube(
            read_cube_decision(position_id), TO_THE_MOVER, has_what_if=False
        )

    async def advised_cube(self, game: Game, voice: Voice, has_what_if: bool = True) -> AdvisedCube:
        """Find and explain the right cube action, where the side on roll may double or just has."""
        verdict = CubeVerdict.advised(game, await self.advisor.cube(game))
        return AdvisedCube(verdict, await self.advisor.cube_comment(verdict, voice, has_what_if))


@dataclass(frozen=True)
class AnalysisBoard:
    """The analysis board advises a learner, going by their own deeper searches and rollouts."""

    assessor: Assessor

    async def study(
        self, learner: str, game: Game, voice: Voice, own: Play | None
    ) -> PositionStudy:
        """Study a game's roll or cube action. `own` is a play to judge among the leading ones."""
        problem, advisor = Problem.in_game(game), self.assessor.advisor
        if game.roll:
            assessment = await self.assessor.roll(learner, problem, own, checks_all=True)
            plays = [await _judged(each, advisor, voice) for each in assessment.ranking()]
            foil = rival(assessment)
            why_best = await advisor.comment(foil, voice) if foil else None
            return PositionStudy(game, assessment, plays, own=own, why_best=why_best)
        if game.may_double:
            verdict = CubeVerdict.advised(game, await self.assessor.cube(learner, problem))
            return PositionStudy(
                game, cube=AdvisedCube(verdict, await advisor.cube_comment(verdict, voice))
            )
        return PositionStudy(game)

    async def compare(
        self,
        learner: str,
        position_id: str,
        roll: str,
        play: str,
        against: str | None,
        voice: Voice,
    ) -> ComparedPlays:
        """Explain why one of two plays is the better.

        Raises an `InputError` if any text cannot be read.
        """
        position, dice = read_turn(position_id, roll)
        assessment = await self.assessor.roll(
            learner, Problem(position, read_stakes(position_id), dice)
        )
        return await compare_plays(assessment, play, against, self.assessor.advisor, voice)

    async def cube_by_score(self, learner: str, game: Game) -> CubeByScore:
        """Value the cube at other scores.

        The real score takes its values from the advice itself.
        """
        found, stakes = await self.assessor.advisor.cube_by_score(game), game.movers_stakes
        if not game.may_double:
            return found
        real = await self.assessor.cube(learner, Problem.in_game(game))
        if not stakes.length:
            return found._replace(unlimited=real)
        away = stakes.away(Side.WHITE), stakes.away(Side.BLACK)
        return found._replace(values=found.values | {away: real})

    async def plays_by_score(
        self, learner: str, game: Game
    ) -> tuple[Assessment, dict[Landmark, Assessment]]:
        """Assess a game's roll at its real score, and at other scores."""
        real = await self.assessor.roll(learner, Problem.in_game(game), checks_all=True)
        return real, await self.assessor.advisor.plays_by_score(real)

    async def replies(
        self, learner: str, game: Game, notation: str
    ) -> list[tuple[Verdict, Replies]]:
        """Find the opponent's replies to a play, and to the best play if that is another."""
        if game.roll is None:
            raise InvalidError("invalid_roll.missing")
        play = parse_play(game.position, game.roll, notation)
        assessment = await self.assessor.roll(learner, Problem.in_game(game), play)
        verdicts = {each.result: assessment.verdict(each) for each in (play, assessment.best)}
        return [
            (verdict, await self.assessor.advisor.replies(result, game.movers_stakes))
            for result, verdict in verdicts.items()
        ]


def _plan(assessment: Assessment) -> WordedPlan | None:
    plan = plan_of(assessment.position, assessment.stakes, assessment.best.result)
    return worded_plan(plan, TO_THE_MOVER) if plan else None


async def _judged(verdict: Verdict, advisor: Advisor, voice: Voice) -> JudgedPlay:
    return JudgedPlay(
        verdict, await advisor.comment(verdict, voice) if verdict.grade.is_error else None
    )
