"""These routes let a shared site's learner carry on from another device, or delete everything."""

from typing import Annotated, Literal

from fastapi import Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.services.people.access import LINK_HOURS
from goldpoint.services.people.codes import new_token
from goldpoint.services.people.settings import Settings
from goldpoint.web.http.dependencies import Learner, Page, UseCases, Visitor
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router

router = new_router(include_in_schema=False, default_response_class=HTMLResponse)


@router.post("/link")
def new_link(services: UseCases, learner: Learner) -> Response:
    """Make a link and redirect to the page that shows it, so that reloading makes no other."""
    return RedirectResponse(f"/link/{services.access.new_link(learner)}/made", 303)


@router.get("/link/{code}/made")
def made_link(
    code: str, request: Request, services: UseCases, visitor: Visitor, page: Page
) -> Response:
    address = request.url_for("link", code=code)
    if not services.access.offer(code, visitor, request.state.token).is_own:
        return RedirectResponse(address.path, 303)
    return HTMLResponse(page("people/link.html", address=address, hours=LINK_HOURS))


@router.get("/link/{code}")
def link(code: str, request: Request, services: UseCases, visitor: Visitor, page: Page) -> Response:
    """Ask whether to follow a link. Chat programs fetch any link, so this must not use it up."""
    offer = services.access.offer(code, visitor, request.state.token)
    if offer.is_own and offer.is_followed:
        return RedirectResponse("/", 303)
    return HTMLResponse(
        page("people/carry_on.html", is_own=offer.is_own, has_progress=offer.has_progress)
    )


@router.post("/link/{code}")
def follow_link(
    code: str,
    request: Request,
    services: UseCases,
    visitor: Visitor,
    own_progress: Annotated[Literal["merge", "leave"] | None, Form()] = None,
) -> Response:
    """Follow a link. A browser that has made progress since it was asked is asked again."""
    token = request.state.token
    offer = services.access.offer(code, visitor, token)
    if own_progress is None and offer.has_progress and not offer.is_own:
        return RedirectResponse(request.url.path, 303)
    request.state.token = services.device_links.follow(code, token, own_progress == "merge")
    return RedirectResponse("/", 303)


@router.post("/erase")
def erase(request: Request, services: UseCases, visitor: Visitor) -> str:
    services.access.erase(visitor)
    request.state.token = new_token()
    return render("people/erased.html", settings=Settings())
