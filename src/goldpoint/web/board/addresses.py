"""This module makes the addresses at which a position is analysed, or set as a question."""

from urllib.parse import urlencode

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.services.analysis.problems import Problem


def analysis_address(game: Game, /, **more: object) -> str:
    """Give the address that opens a game, with White on roll, on the analysis board."""
    return f"/analysis?{urlencode(_query(game) | more)}"


def question_address(game: Game, is_doubled: bool = False) -> str:
    return f"/question?{urlencode(_query(game) | ({'doubled': 'true'} if is_doubled else {}))}"


def game_of_verdict(verdict: Verdict | CubeVerdict) -> Game:
    """Make a game of a verdict's position, with the side on roll as White."""
    if isinstance(verdict, CubeVerdict):
        return Game(verdict.game.position, phase=Phase.ROLL, stakes=verdict.game.movers_stakes)
    return Game(verdict.position, phase=Phase.MOVE, roll=verdict.roll, stakes=verdict.stakes)


def address_of_verdict(verdict: Verdict | CubeVerdict) -> str:
    """Give the address that opens a verdict's position and play on the analysis board."""
    play = (
        {"play": format_play(verdict.play.steps)}
        if isinstance(verdict, Verdict) and verdict.play.steps
        else {}
    )
    return analysis_address(game_of_verdict(verdict), **play)


def comparison_address(verdict: Verdict, mover: Side, you: Side | None) -> str:
    """Give the address that compares a verdict's play with others.

    `you` is the reader's side, if they have one.
    """
    asked = {"play": format_play(verdict.play.steps), "mover": mover} | (
        {"you": you} if you else {}
    )
    return f"/app/comparison?{urlencode(_query(game_of_verdict(verdict)) | asked)}"


def turn_comparison_address(game_id: str, seq: int, play: Play) -> str:
    """Give the address that compares a play in a game with others, under its rules for hints."""
    query = urlencode({"play": format_play(play.steps)})
    return f"/app/games/{game_id}/turns/{seq}/comparison?{query}"


def _query(game: Game) -> dict[str, object]:
    position = Problem.in_game(game).identifier
    return {"position": position} | ({"roll": str(game.roll)} if game.roll else {})
