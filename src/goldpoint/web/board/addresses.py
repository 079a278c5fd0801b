"""The addresses at which any position can be analysed, or set as a question."""

from dataclasses import replace
from urllib.parse import urlencode

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.cube import CubeVerdict
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import format_play


def analysis_address(game: Game, /, **more: object) -> str:
    """Of a game with White on roll."""
    return f"/analysis?{urlencode(_query(game) | more)}"


def question_address(game: Game, is_doubled: bool = False) -> str:
    return f"/question?{urlencode(_query(game) | ({'doubled': 'true'} if is_doubled else {}))}"


def game_of_verdict(verdict: Verdict | CubeVerdict) -> Game:
    """With the side on roll as White."""
    if isinstance(verdict, CubeVerdict):
        return Game(verdict.game.position, phase=Phase.ROLL, stakes=verdict.game.movers_stakes)
    return Game(verdict.position, phase=Phase.MOVE, roll=verdict.roll, stakes=verdict.stakes)


def address_of_verdict(verdict: Verdict | CubeVerdict, **origin: object) -> str:
    """With the play that it is on. An `origin` is its game's `game` and `seq`."""
    play = (
        {"play": format_play(verdict.play.steps)}
        if isinstance(verdict, Verdict) and verdict.play.steps
        else {}
    )
    return analysis_address(game_of_verdict(verdict), **play, **origin)


def _query(game: Game) -> dict[str, object]:
    position = format_id(replace(game, phase=Phase.ROLL, roll=None))
    return {"position": position} | ({"roll": str(game.roll)} if game.roll else {})
