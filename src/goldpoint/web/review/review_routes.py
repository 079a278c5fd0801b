"""A game's review."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from goldpoint.coach.wording.review import comparison, standard
from goldpoint.rules.actions import MovedIllegally
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.review import wire
from goldpoint.web.review.views import chances_graph, moments

router = APIRouter(include_in_schema=False)


@router.get("/games/{game_id}/review", response_class=HTMLResponse)
def review(game_id: str, services: UseCases, learner: Learner, page: Page) -> str:
    table = services.games.table(learner, game_id)
    found = services.reviews.review(table)
    if found is None:
        services.reviews.request(table)
        return page("review/reviewing.html", table=table)
    return page(
        "review/review.html",
        table=table,
        tallies=found.tallies,
        graph=chances_graph(table, found),
        moments=moments(table, found),
        illegal=sum(isinstance(action, MovedIllegally) for action in table.record.actions),
        due=sum(due for due, _ in services.mistakes.counts(learner).values()),
        comparison=comparison,
        standard=standard,
    )


@router.get("/app/games/{game_id}/review")
def review_progress(game_id: str, services: UseCases, learner: Learner) -> wire.ReviewProgress:
    table = services.games.table(learner, game_id)
    return wire.ReviewProgress(
        share=table.judged_share, is_done=services.reviews.review(table) is not None
    )
