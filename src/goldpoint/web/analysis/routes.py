"""These routes serve the analysis board, and compare two plays of any position."""

from fastapi.responses import HTMLResponse

from goldpoint.coach.grading.cube import ProperAction, gain_from_doubling
from goldpoint.coach.wording.voice import BY_COLOUR, Voice
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import START, Side
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.threads import in_thread
from goldpoint.web.analysis import wire
from goldpoint.web.analysis.set_ups import game_of, own_play, set_up_of
from goldpoint.web.analysis.views import rolls_view, study_view
from goldpoint.web.board.comparison import comparison_view
from goldpoint.web.board.graph import common_refusals
from goldpoint.web.board.wire import PlayComparison
from goldpoint.web.http.dependencies import Page, UseCases, Visitor
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router
from goldpoint.web.http.wire import Fragment

router = new_router(include_in_schema=False)

_START = format_position_id(START)


@router.get("/analysis", response_class=HTMLResponse)
def analysis_board(page: Page, position: str = _START, roll: str = "", play: str = "") -> str:
    opened = wire.AnalysisPage(
        set_up=read(position, roll, play), start=read(_START), refusals=common_refusals()
    )
    return page("analysis/analysis.html", opened=opened, rolls=ROLLS)


@router.get("/app/analysis")
def read(position: str, roll: str = "", play: str = "") -> wire.SetUp:
    game = read_start(position, roll)
    return set_up_of(
        game, parse_play(game.position, game.roll, play) if game.roll and play else None
    )


@router.post("/app/analysis")
async def analyse(set_up: wire.SetUp, services: UseCases, visitor: Visitor) -> wire.Study:
    game = game_of(set_up)
    found = await services.board.study(visitor, game, BY_COLOUR, own_play(game, set_up))
    return await in_thread(
        study_view, found, await in_thread(services.closer_looks.to_show, visitor, game)
    )


@router.post("/app/analysis/scores")
async def other_scores(set_up: wire.SetUp, services: UseCases, visitor: Visitor) -> Fragment:
    game = game_of(set_up)
    if game.roll:
        real, others = await services.board.plays_by_score(visitor, game)
        return Fragment(html=render("analysis/plays_by_score.html", real=real, others=others))
    found = await services.board.cube_by_score(visitor, game)
    context = {"action_of": ProperAction.of, "gain": gain_from_doubling, "stakes": game.stakes}
    return Fragment(html=render("analysis/scores.html", found=found, **context))


@router.post("/app/analysis/rolls")
async def rolls(set_up: wire.SetUp, play: str, services: UseCases, visitor: Visitor) -> wire.Rolls:
    return rolls_view(await services.board.replies(visitor, game_of(set_up), play))


@router.post("/app/comparison")
async def comparison(
    position: str,
    roll: str,
    play: str,
    mover: Side,
    services: UseCases,
    visitor: Visitor,
    against: str | None = None,
    you: Side | None = None,
) -> PlayComparison:
    voice = Voice.of(mover, you)
    compared = await services.board.compare(visitor, position, roll, play, against, voice)
    return comparison_view(compared, mover, you)
