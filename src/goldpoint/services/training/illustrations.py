"""The coach comments on the position that illustrates a principle."""

from dataclasses import dataclass, replace

from goldpoint.coach.cube_reasons.commentary import CubeComment
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.ideas import taught
from goldpoint.coach.play_reasons.commentary import Comment
from goldpoint.coach.wording.voice import Voice
from goldpoint.course.illustrations import Illustration, illustrations
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import format_play, parse_play
from goldpoint.rules.side_names import BLACK
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.errors import NotFoundError
from goldpoint.words.phrases import YOU, notation


@dataclass(frozen=True, slots=True)
class PlayExample:
    game: Game
    comment: Comment
    reason: str
    """The reason is the principle's own sentence, though the comment may begin with another's."""


@dataclass(frozen=True, slots=True)
class CubeExample:
    verdict: CubeVerdict
    comment: CubeComment
    reason: str


@dataclass(frozen=True)
class Illustrations:
    advisor: Advisor

    async def example(self, principle: str) -> PlayExample | CubeExample | None:
        """Illustrate a principle, if a position does. Raises `NotFoundError` if it is unknown."""
        if principle not in taught():
            raise NotFoundError("not_found.principle")
        found = illustrations().get(principle)
        if found is None:
            return None
        game = read_start(found.position, found.roll or "")
        comment_on = self._of_play if found.played else self._of_cube
        return await comment_on(principle, game, found)

    async def _of_play(self, name: str, game: Game, found: Illustration) -> PlayExample | None:
        assert game.roll
        assert found.played
        played = parse_play(game.position, game.roll, found.played)
        verdict = await self.advisor.judge(game.position, game.roll, played, game.movers_stakes)
        plays = (notation(format_play(play.steps)) for play in (verdict.best, verdict.play))
        voice = Voice(YOU, BLACK, *plays)
        said = await self.advisor.comment(verdict, voice, topic=(name,))
        is_shown = said.principle is not None and said.principle.id == name
        return PlayExample(game, said, said.reasons[0].text) if is_shown else None

    async def _of_cube(self, name: str, game: Game, found: Illustration) -> CubeExample | None:
        asked = replace(game, phase=Phase.DOUBLED) if found.is_doubled else game
        verdict = CubeVerdict.advised(asked, await self.advisor.cube(game))
        voice = Voice(BLACK, YOU) if found.is_doubled else Voice(YOU, BLACK)
        said = await self.advisor.cube_comment(verdict, voice, topic=(name,))
        return (
            CubeExample(verdict, said, said.reasons[0].text) if said.principle.id == name else None
        )
