"""These routes serve "Open on my phone": the pairing code, and the list of paired devices."""

from typing import Annotated

import segno
from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.services.people.codes import in_groups
from goldpoint.services.people.devices import CODE_MINUTES
from goldpoint.web.http.dependencies import Page, UseCases
from goldpoint.web.http.errors import TurnedAwayError
from goldpoint.web.http.guard import is_from_a_paired_device
from goldpoint.web.http.listening import USUAL_PORT
from goldpoint.web.http.routing import new_router
from goldpoint.web.people.door import Door
from goldpoint.web.people.gate import PAIRING_PATH


async def _door(request: Request) -> Door:
    if is_from_a_paired_device(request):
        raise TurnedAwayError("not_paired.only_the_computer")
    door: Door = request.app.state.door
    return door


TheDoor = Annotated[Door, Depends(_door)]
router = new_router(include_in_schema=False, dependencies=[Depends(_door)])


@router.get("/phone", response_class=HTMLResponse)
def phone(services: UseCases, door: TheDoor, page: Page) -> str:
    link = None
    if pairing := services.devices.pairing:
        host, port = pairing.address
        link = f"http://{host}:{port}{PAIRING_PATH}{in_groups(pairing.code, 4)}"
    return page(
        "people/phone.html",
        link=link,
        picture=link and segno.make_qr(link).svg_data_uri(light="white", omitsize=True),
        minutes=CODE_MINUTES,
        devices=services.devices.paired(),
        is_open_at=door.is_open_at,
    )


@router.post("/phone")
async def invite(request: Request, door: TheDoor) -> Response:
    await door.invite(request.url.port or USUAL_PORT)
    return RedirectResponse("/phone", 303)


@router.post("/phone/cancel")
async def cancel(services: UseCases, door: TheDoor) -> Response:
    services.devices.cancel_pairing()
    await door.tend()
    return RedirectResponse("/phone", 303)


@router.post("/phone/devices/{device}/remove")
async def remove(device: str, door: TheDoor) -> Response:
    await door.shut_out(device)
    return RedirectResponse("/phone", 303)


@router.get("/app/pairing")
async def waiting_code(services: UseCases) -> str | None:
    """Give the waiting code, so that its page can tell when it has been used or has expired."""
    pairing = services.devices.pairing
    return pairing and in_groups(pairing.code, 4)
