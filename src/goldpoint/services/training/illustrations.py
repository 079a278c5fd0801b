"""The coach's comment on the position that illustrates a principle."""

from dataclasses import dataclass, replace

from goldpoint.coach.commentary import Comment
from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.cube_commentary import CubeComment
from goldpoint.coach.wording.voice import LISTENER, Voice
from goldpoint.course.illustrations import Illustration, illustrations
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import parse_play
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.errors import NotFoundError

_OPPONENT = "Black"


@dataclass(frozen=True, slots=True)
class PlayExample:
    game: Game
    comment: Comment


@dataclass(frozen=True, slots=True)
class CubeExample:
    verdict: CubeVerdict
    comment: CubeComment


@dataclass(frozen=True)
class Illustrations:
    advisor: Advisor

    def example(self, principle: str) -> PlayExample | CubeExample:
        """Raises `NotFoundError` if there is no such principle."""
        found = illustrations().get(principle)
        if found is None:
            raise NotFoundError("not_found.principle")
        game = read_start(found.position, found.roll or "")
        return self._of_play(game, found) if found.played else self._of_cube(game, found)

    def _of_play(self, game: Game, found: Illustration) -> PlayExample:
        assert game.roll
        assert found.played
        played = parse_play(game.position, game.roll, found.played)
        verdict = self.advisor.judge(game.position, game.roll, played, game.movers_stakes)
        return PlayExample(game, self.advisor.comment(verdict, Voice(LISTENER, _OPPONENT)))

    def _of_cube(self, game: Game, found: Illustration) -> CubeExample:
        asked = replace(game, phase=Phase.DOUBLED) if found.is_doubled else game
        verdict = CubeVerdict.advised(asked, self.advisor.cube(game))
        voice = Voice(_OPPONENT, LISTENER) if found.is_doubled else Voice(LISTENER, _OPPONENT)
        return CubeExample(verdict, self.advisor.cube_comment(verdict, voice))
