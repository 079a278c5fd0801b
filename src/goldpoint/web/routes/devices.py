"""A shared site's own pages: carrying on from another device, and deleting everything."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.services.people.access import LINK_HOURS, new_token
from goldpoint.services.people.settings import Settings
from goldpoint.web.rendering import render
from goldpoint.web.routes.context import Learner, Page, Use, Visitor

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.post("/link")
def new_link(request: Request, use: Use, learner: Learner, page: Page) -> str:
    address = request.url_for("link", code=use.access.new_link(learner))
    return page("link.html", address=address, hours=LINK_HOURS)


@router.get("/link/{code}")
def link(code: str, use: Use, visitor: Visitor, page: Page) -> str:
    """It only asks, since chat programs fetch any link that they are sent."""
    is_own = use.access.owner_of_link(code) == visitor
    has_data = bool(use.history.page(visitor, 0)[0] or use.course.progress(visitor).attempts)
    return page("carry_on.html", is_own=is_own, has_data=has_data)


@router.post("/link/{code}")
def follow_link(code: str, request: Request, use: Use) -> Response:
    request.state.token = use.access.follow_link(code)
    return RedirectResponse("/", 303)


@router.post("/erase")
def erase(request: Request, use: Use, visitor: Visitor) -> str:
    use.access.erase(visitor)
    request.state.token = new_token()
    return render("erased.html", settings=Settings())
