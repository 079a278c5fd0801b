"""These routes make a recovery key on a shared site, and let its owner back in with it."""

from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.rules.errors import InvalidError
from goldpoint.rules.messages import Message
from goldpoint.services.people.codes import new_token
from goldpoint.web.http.dependencies import Learner, Page, UseCases, Visitor
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/recovery")
def recovery(services: UseCases, visitor: Visitor, page: Page, alone: bool = False) -> str:
    held = services.recovery.held_key(visitor)
    return page("people/recovery.html", held=held, nonce=new_token(), is_alone=alone)


@router.post("/recovery")
def make_key(
    request: Request,
    services: UseCases,
    learner: Learner,
    page: Page,
    nonce: Annotated[str, Form(pattern="^[0-9a-f]{64}$")],
    replaces: Annotated[str, Form()] = "",
) -> str:
    """Show the key in this reply alone, so that no address or history holds it."""
    key = services.recovery.make_key(learner, request.state.token, nonce, replaces)
    address = request.url_for("recover")
    heading = say(Message.of("people_page.key.file_heading"))
    note = say(Message.of("people_page.key.file_note", address=address))
    file_text = f"{heading}\n\n{key}\n\n{note}\n"
    return page("people/key.html", key=key, address=address, file_text=file_text)


@router.post("/recovery/alone")
def sign_out_others(request: Request, services: UseCases, visitor: Visitor) -> Response:
    services.access.forget_other_browsers(visitor, request.state.token)
    return RedirectResponse("/recovery?alone=true", 303)


@router.get("/recover")
def recover(page: Page) -> str:
    return page("people/recover.html", typed="", refusal=None)


@router.post("/recover")
def use_key(
    request: Request, services: UseCases, visitor: Visitor, key: Annotated[str, Form()] = ""
) -> Response:
    """Let the browser in. One that has progress of its own is first asked about merging it."""
    try:
        owner = services.recovery.owner(key)
    except InvalidError as refusal:
        settings = services.learners.settings(visitor)
        page = render("people/recover.html", settings=settings, typed=key, refusal=say(refusal))
        return HTMLResponse(page, 400)
    if owner != visitor:
        code = services.access.new_link(owner)
        if services.access.offer(code, visitor).has_progress:
            return RedirectResponse(f"/link/{code}", 303)
        request.state.token = services.device_links.follow(code, request.state.token, False)
    return RedirectResponse("/", 303)
