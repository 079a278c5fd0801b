"""This module writes a position and the verdict on it as text to paste into a forum."""

from goldpoint.coach.grading.cube import PASS
from goldpoint.coach.wording.cube import advice_name
from goldpoint.coach.wording.text_board import diagram, stakes_and_cube
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.services.analysis.study import PositionStudy
from goldpoint.words.catalogue import say
from goldpoint.words.conventions import number

_PLAYS = 4


def forum_text(found: PositionStudy) -> str:
    game = found.game
    task = say(
        Message.of("analysis_page.forum.to_play", roll=game.roll)
        if game.roll
        else Message.of("analysis_page.forum.on_roll")
    )
    heading = [format_xgid(game), f"GNU Backgammon ID: {format_id(game)}", ""]
    board = [
        diagram(game.position),
        *([stakes_and_cube(game.stakes)] if game.stakes.cube else []),
        task,
        "",
    ]
    return "\n".join([*heading, *board, *_plays(found), *_cube(found)]).rstrip()


def _plays(found: PositionStudy) -> list[str]:
    if found.assessment is None:
        return []
    own = [
        each for each in found.plays if found.own and each.verdict.play.result == found.own.result
    ]
    shown = [each for n, each in enumerate(found.plays) if n < _PLAYS or each in own]
    rows = [
        _row(format_play(verdict.play.steps), found.assessment.equity(verdict))
        + "  "
        + say(Message(f"grade.{verdict.grade}"))
        for verdict, _ in shown
    ]
    said = next((each.comment for each in (*own, *shown) if each.comment), None)
    return [*rows, "", " ".join(said.sentences) if said else ""]


def _cube(found: PositionStudy) -> list[str]:
    if found.cube is None:
        return []
    verdict, said = found.cube
    values = verdict.values
    equities = {
        "no_double": values.no_double,
        "double_take": values.double_take,
        "double_pass": PASS,
    }
    rows = [
        _row(say(Message(f"board_page.cube_option.{option}")), equity)
        for option, equity in equities.items()
    ]
    advice = say(Message.of("analysis_page.forum.advice", advice=advice_name(verdict)))
    return [*rows, "", " ".join([advice, *said.sentences])]


def _row(name: str, equity: float) -> str:
    return f"{name:<25} {number(equity, '+.3f')}"
