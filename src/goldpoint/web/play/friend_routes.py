"""These routes serve a shared site's games between friends: the link, and who may watch."""

from typing import Annotated

import segno
from fastapi import Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.services.play.invitations import Invitation, Player
from goldpoint.web.http.dependencies import Learner, Page, UseCases, Visitor
from goldpoint.web.http.guard import is_loopback
from goldpoint.web.http.routing import new_router
from goldpoint.web.play import wire

router = new_router(include_in_schema=False)


@router.get("/join/{link}")
def join(link: str, request: Request, services: UseCases, visitor: Visitor, page: Page) -> Response:
    """Show an invitation, or go to its game. Chat programs fetch links, so this never spends it."""
    found = services.invitations.follow(visitor, link)
    if not isinstance(found, Invitation):
        return RedirectResponse(f"/games/{found}", 303)
    if not found.is_own:
        usual = services.invitations.usual_terms(visitor)
        return HTMLResponse(page("play/invited.html", invitation=found, usual=usual))
    address = request.url_for("join", link=link)
    shown = {
        "address": address,
        "code": segno.make_qr(str(address)).svg_data_uri(light="white", omitsize=True),
        "is_local": is_loopback(address.hostname or ""),
    }
    return HTMLResponse(page("play/inviting.html", invitation=found, **shown))


@router.post("/join/{link}")
def accept(
    link: str,
    services: UseCases,
    learner: Learner,
    page: Page,
    name: Annotated[str, Form()] = "",
    watchers: Annotated[bool, Form()] = False,
) -> Response:
    if services.invitations.accept(learner, link, Player(name, watchers)):
        return RedirectResponse(f"/join/{link}", 303)
    game_id = services.invitations.follow(learner, link)
    return HTMLResponse(page("play/seat_taken.html", game_id=game_id), 409)


@router.post("/join/{link}/withdraw")
def withdraw(link: str, services: UseCases, visitor: Visitor) -> Response:
    is_withdrawn = services.invitations.withdraw(visitor, link)
    return RedirectResponse("/play?new=true" if is_withdrawn else f"/join/{link}", 303)


@router.get("/app/invitations/{link}")
def invitation(link: str, services: UseCases, visitor: Visitor) -> wire.InvitationState:
    found = services.invitations.follow(visitor, link)
    return wire.InvitationState(is_open=isinstance(found, Invitation))


@router.post("/app/matches/{match_id}/watchers")
def allow_watchers(
    match_id: str, leave: wire.WatchersLeave, services: UseCases, visitor: Visitor
) -> wire.WatchersLeave:
    services.friends.allow_watchers(visitor, match_id, leave.is_allowed)
    return leave
