"""These routes show past games and progress, and delete a game."""

from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.wording.review import is_ranked, standard
from goldpoint.opponents.levels import LEVELS
from goldpoint.services.review.past_matches import Against, MatchFilter, Outcome
from goldpoint.services.training.standing import heights_of_games
from goldpoint.web.board.trend import trend_chart
from goldpoint.web.http.dependencies import IsShared, Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.review.groups import group

router = new_router(include_in_schema=False)


@router.get("/review", response_class=HTMLResponse)
def my_games(
    services: UseCases,
    learner: Learner,
    is_shared: IsShared,
    page: Page,
    number: Annotated[int, Query(alias="page", ge=0, le=10**6)] = 0,
    name: Annotated[str, Query(max_length=200, pattern=r"^[^\x00]*$")] = "",
    against: Against = "",
    result: Outcome = "",
) -> str:
    wanted = MatchFilter(name.strip(), against, result)
    found = services.past_matches.page(learner, wanted, number)
    trend, cards = services.history.progress(learner)
    return page(
        "review/games.html",
        found=found,
        chosen={"name": name, "against": against, "result": result},
        page=number,
        is_shared=is_shared,
        trend=trend,
        chart=trend_chart(heights_of_games(trend.games)),
        cards=cards,
        weakest=group(trend.weakest) if trend.weakest else None,
        levels=LEVELS,
        standard=standard,
        is_ranked=is_ranked,
    )


@router.post("/games/{game_id}/delete")
def delete(game_id: str, services: UseCases, learner: Learner, then: str = "") -> Response:
    match_id = services.history.delete(learner, game_id)
    if match_id and then == "report":
        return RedirectResponse(f"/matches/{match_id}#games", 303)
    return RedirectResponse("/review#list", 303)
