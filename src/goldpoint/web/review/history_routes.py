"""Past games and progress."""

from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.datastructures import URL
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.wording.review import standard
from goldpoint.opponents.levels import LEVELS
from goldpoint.web.http.dependencies import IsShared, Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.review.groups import group, ranking
from goldpoint.web.review.views import rating_chart

router = new_router(include_in_schema=False)


@router.get("/games")
def earlier_address(request: Request) -> Response:
    return RedirectResponse(URL("/review").replace(query=request.url.query), 303)


@router.get("/review", response_class=HTMLResponse)
def my_games(
    services: UseCases,
    learner: Learner,
    is_shared: IsShared,
    page: Page,
    number: Annotated[int, Query(alias="page", ge=0, le=10**6)] = 0,
) -> str:
    games, has_more, trend, cards, damaged = services.history.overview(learner, number)
    return page(
        "review/games.html",
        games=games,
        damaged=damaged,
        page=number,
        has_more=has_more,
        is_shared=is_shared,
        trend=trend,
        chart=rating_chart(trend),
        cards=cards,
        drills=ranking(cards),
        losses=ranking(trend.recent.by_idea),
        weakest=group(trend.weakest) if trend.weakest else None,
        levels=LEVELS,
        standard=standard,
    )


@router.post("/games/{game_id}/delete")
def delete(game_id: str, services: UseCases, learner: Learner) -> Response:
    services.history.delete(learner, game_id)
    return RedirectResponse("/review#list", 303)
