"""These routes show a match's report, delete a match, and count the reviews still to come."""

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.web.http.dependencies import IsShared, Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.review import wire
from goldpoint.web.review.readers import OWNER, Reader
from goldpoint.web.review.report import report_context

router = new_router(include_in_schema=False)


@router.get("/matches/{match_id}", response_class=HTMLResponse)
def report(
    match_id: str,
    request: Request,
    services: UseCases,
    learner: Learner,
    is_shared: IsShared,
    page: Page,
) -> str:
    found = services.past_matches.report(learner, match_id)
    link = found.token and str(
        request.url.replace(path=Reader(found.token).match_address(match_id), query="")
    )
    return page("review/match.html", **report_context(found, OWNER), link=link, is_shared=is_shared)


@router.post("/matches/{match_id}/delete")
def delete(match_id: str, services: UseCases, learner: Learner) -> Response:
    services.past_matches.delete(learner, match_id)
    return RedirectResponse("/review#list", 303)


@router.get("/app/reviews")
def waiting(services: UseCases, learner: Learner) -> wire.ReviewQueue:
    return wire.ReviewQueue(waiting=services.past_matches.waiting(learner))
