"""A shared site's own pages: carrying on from another device, and deleting everything."""

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.services.people.access import LINK_HOURS, new_token
from goldpoint.services.people.settings import Settings
from goldpoint.web.http.dependencies import Learner, Page, UseCases, Visitor
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router

router = new_router(include_in_schema=False, default_response_class=HTMLResponse)


@router.post("/link")
def new_link(request: Request, services: UseCases, learner: Learner, page: Page) -> str:
    address = request.url_for("link", code=services.access.new_link(learner))
    return page("people/link.html", address=address, hours=LINK_HOURS)


@router.get("/link/{code}")
def link(code: str, services: UseCases, visitor: Visitor, page: Page) -> str:
    """Ask whether to follow a link. Chat programs fetch any link, so this must not use it up."""
    is_own, has_data = services.access.offer(code, visitor)
    return page("people/carry_on.html", is_own=is_own, has_data=has_data)


@router.post("/link/{code}")
def follow_link(code: str, request: Request, services: UseCases) -> Response:
    request.state.token = services.access.follow_link(code)
    return RedirectResponse("/", 303)


@router.post("/erase")
def erase(request: Request, services: UseCases, visitor: Visitor) -> str:
    services.access.erase(visitor)
    request.state.token = new_token()
    return render("people/erased.html", settings=Settings())
