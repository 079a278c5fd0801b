"""These routes serve a match's read-only link on a shared site."""

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.services.errors import NotFoundError
from goldpoint.services.threads import in_thread
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.review import wire
from goldpoint.web.review.readers import Reader
from goldpoint.web.review.report import report_context
from goldpoint.web.review.study import step_card, study_context

router = new_router(include_in_schema=False)


@router.post("/matches/{match_id}/share")
def share(match_id: str, services: UseCases, learner: Learner) -> Response:
    services.past_matches.share(learner, match_id)
    return RedirectResponse(f"/matches/{match_id}#share", 303)


@router.post("/matches/{match_id}/withdraw")
def withdraw(match_id: str, services: UseCases, learner: Learner) -> Response:
    services.past_matches.withdraw(learner, match_id)
    return RedirectResponse(f"/matches/{match_id}#share", 303)


@router.get("/shared/{token}", response_class=HTMLResponse)
def linked_match(token: str, services: UseCases, page: Page) -> str:
    linked = services.past_matches.linked(token)
    found = services.past_matches.report(linked.owner, linked.match_id)
    reader = Reader(token, linked.unnamed)
    return page("review/match.html", **report_context(found, reader), link=None)


@router.get("/shared/{token}/{game_id}", response_class=HTMLResponse)
def linked_game(token: str, game_id: str, services: UseCases, page: Page) -> str:
    linked = services.past_matches.linked(token, game_id)
    status = services.reviews.status(linked.owner, game_id)
    if status.review is None:
        raise NotFoundError("not_found.game")
    return page("review/study.html", **study_context(status, Reader(token, linked.unnamed)))


@router.get("/app/shared/{token}/{game_id}/{seq}")
async def linked_step(token: str, game_id: str, seq: int, services: UseCases) -> wire.StepCard:
    linked = await in_thread(services.past_matches.linked, token, game_id)
    reader = Reader(token, linked.unnamed)
    step = await services.steps.step(linked.owner, game_id, seq, reader.as_viewer)
    return step_card(step, reader)
