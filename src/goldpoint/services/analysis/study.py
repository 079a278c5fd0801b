"""Advice on a position that belongs to no stored game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from goldpoint.coach.analysis import Analysis, Verdict
from goldpoint.coach.commentary import Comment
from goldpoint.coach.cube import CubeVerdict, ProperAction
from goldpoint.coach.cube_commentary import CubeComment
from goldpoint.coach.wording.voice import TO_THE_MOVER, Voice
from goldpoint.rules.game import Game
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Play
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import read_cube_decision, read_stakes, read_turn


class JudgedPlay(NamedTuple):
    verdict: Verdict
    comment: Comment | None
    """None unless the play is an error."""


class AdvisedCube(NamedTuple):
    verdict: CubeVerdict
    comment: CubeComment


@dataclass(frozen=True)
class PositionStudy:
    """The plays of a position's roll or, without one, its cube action if there is any."""

    game: Game
    analysis: Analysis | None = None
    plays: list[JudgedPlay] = field(default_factory=list)
    cube: AdvisedCube | None = None
    own: Play | None = None


@dataclass(frozen=True)
class Studies:
    """Each method that takes text raises an `InputError` if that cannot be read."""

    advisor: Advisor

    def hint(self, position_id: str, roll: str | None) -> Analysis:
        return self.advisor.analysis(*read_turn(position_id, roll), read_stakes(position_id))

    def judge(self, position_id: str, roll: str | None, notation: str) -> JudgedPlay:
        position, dice = read_turn(position_id, roll)
        play = parse_play(position, dice, notation)
        return self._judged(self.advisor.judge(position, dice, play, read_stakes(position_id)))

    def cube(self, position_id: str) -> AdvisedCube:
        return self.advised_cube(read_cube_decision(position_id), TO_THE_MOVER, has_what_if=False)

    def advised_cube(self, game: Game, voice: Voice, has_what_if: bool = True) -> AdvisedCube:
        """The right choice and why, where the side on roll may double or just has."""
        verdict = CubeVerdict.advised(game, self.advisor.cube(game))
        return AdvisedCube(verdict, self.advisor.cube_comment(verdict, voice, has_what_if))

    def study(self, game: Game, voice: Voice, own: Play | None = None) -> PositionStudy:
        """`own` is a play to be judged among the leading ones."""
        if game.roll:
            analysis = self.advisor.analysis(game.position, game.roll, game.movers_stakes)
            verdicts = analysis.ranking()
            if own and own.steps and own.result not in [each.play.result for each in verdicts]:
                verdicts.append(self.advisor.judge(game.position, game.roll, own, game.stakes))
            return PositionStudy(
                game, analysis, [self._judged(each, voice) for each in verdicts], own=own
            )
        if game.may_double:
            return PositionStudy(game, cube=self.advised_cube(game, voice))
        return PositionStudy(game)

    def cube_by_score(self, game: Game) -> dict[tuple[int, int], ProperAction]:
        return self.advisor.cube_by_score(game.position)

    def _judged(self, verdict: Verdict, voice: Voice = TO_THE_MOVER) -> JudgedPlay:
        comment = self.advisor.comment(verdict, voice) if verdict.grade.is_error else None
        return JudgedPlay(verdict, comment)
