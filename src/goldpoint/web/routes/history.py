"""Past games and progress."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.wording.review import standard
from goldpoint.course.lesson_files import lessons
from goldpoint.opponents.levels import LEVELS
from goldpoint.web.routes.context import IsShared, Learner, Page, Use
from goldpoint.web.views.review import rating_chart

router = APIRouter(include_in_schema=False)


@router.get("/games", response_class=HTMLResponse)
def my_games(
    use: Use,
    learner: Learner,
    is_shared: IsShared,
    page: Page,
    number: Annotated[int, Query(alias="page", ge=0, le=10**6)] = 0,
) -> str:
    games, has_more = use.history.page(learner, number)
    trend = use.history.trend(learner)
    return page(
        "games.html",
        games=games,
        page=number,
        has_more=has_more,
        is_shared=is_shared,
        trend=trend,
        chart=rating_chart(trend),
        cards=use.mistakes.counts(learner),
        lessons=lessons(),
        levels=LEVELS,
        standard=standard,
    )


@router.post("/games/{game_id}/delete")
def delete(game_id: str, use: Use, learner: Learner) -> Response:
    use.history.delete(learner, game_id)
    return RedirectResponse("/games#list", 303)
