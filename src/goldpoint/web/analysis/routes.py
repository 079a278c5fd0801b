"""The analysis board."""

from fastapi.responses import HTMLResponse

from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.position import START
from goldpoint.services.analysis.positions import read_start
from goldpoint.web.analysis import wire
from goldpoint.web.analysis.views import VOICE, game_of, set_up_of, study_view
from goldpoint.web.http.dependencies import Page, UseCases
from goldpoint.web.http.routing import new_router

router = new_router(include_in_schema=False)

_START = format_position_id(START)


@router.get("/analysis", response_class=HTMLResponse)
def analysis_board(page: Page, position: str = _START, roll: str = "") -> str:
    return page(
        "analysis/analysis.html", set_up=read(position, roll), start=read(_START), rolls=ROLLS
    )


@router.get("/app/analysis")
def read(position: str, roll: str = "") -> wire.SetUp:
    return set_up_of(read_start(position, roll))


@router.post("/app/analysis")
def analyse(set_up: wire.SetUp, services: UseCases) -> wire.Study:
    return study_view(services.studies.study(game_of(set_up), VOICE))
