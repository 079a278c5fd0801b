"""A position and the verdict on it, as text to paste into a forum."""

from goldpoint.coach.grading.cube import PASS
from goldpoint.coach.wording.cube import advice_name
from goldpoint.coach.wording.text_board import diagram, terms
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.notation import format_play
from goldpoint.services.analysis.study import PositionStudy

_PLAYS = 4


def forum_text(found: PositionStudy) -> str:
    game = found.game
    task = f"White (X) to play {game.roll}." if game.roll else "White (X) is on roll."
    heading = [format_xgid(game), f"GNU Backgammon ID: {format_id(game)}", ""]
    board = [diagram(game.position), *([terms(game.stakes)] if game.stakes.cube else []), task, ""]
    return "\n".join([*heading, *board, *_plays(found), *_cube(found)]).rstrip()


def _plays(found: PositionStudy) -> list[str]:
    if found.assessment is None:
        return []
    own = [
        each for each in found.plays if found.own and each.verdict.play.result == found.own.result
    ]
    shown = [each for n, each in enumerate(found.plays) if n < _PLAYS or each in own]
    rows = [
        f"{format_play(verdict.play.steps):<26}"
        f"{found.assessment.equity(verdict):+.3f}  {verdict.grade}"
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
        "No double": values.no_double,
        "Double, take": values.double_take,
        "Double, pass": PASS,
    }
    rows = [f"{name:<26}{equity:+.3f}" for name, equity in equities.items()]
    return [*rows, "", " ".join([f"{advice_name(verdict)}.", *said.sentences])]
