"""These routes let a learner study a reviewed game choice by choice."""

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.review import wire
from goldpoint.web.review.readers import OWNER
from goldpoint.web.review.study import step_card, study_context

router = new_router(include_in_schema=False)


@router.get("/games/{game_id}/study")
def study(game_id: str, services: UseCases, learner: Learner, page: Page) -> Response:
    status = services.reviews.open(learner, game_id)
    if not status.is_ready:
        return RedirectResponse(f"/games/{game_id}/review", 303)
    return HTMLResponse(page("review/study.html", **study_context(status, OWNER)))


@router.get("/app/games/{game_id}/study/{seq}")
async def step(game_id: str, seq: int, services: UseCases, learner: Learner) -> wire.StepCard:
    return step_card(await services.steps.step(learner, game_id, seq, OWNER.as_viewer), OWNER)
