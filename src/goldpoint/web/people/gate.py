"""This module lets only paired devices in from the local network, whatever they ask for."""

import re
import secrets

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from goldpoint.rules.errors import GoldpointError
from goldpoint.services.people.codes import is_token
from goldpoint.services.people.devices import Devices
from goldpoint.web.http.errors import TurnedAwayError
from goldpoint.web.http.guard import PAIRED
from goldpoint.web.http.rendering import render
from goldpoint.web.http.visitors import COOKIE_SECONDS
from goldpoint.words.catalogue import say

PAIRING_PATH = "/pair/"
_KINDS_OF_DEVICE = re.compile("iPhone|iPad|Android|Windows|Mac|Linux(?!; Android)")


class Gate:
    """The `Gate` stands before the whole application, so that no route or file is unguarded."""

    def __init__(self, app: ASGIApp, devices: Devices, cookie: str) -> None:
        self._app, self._devices, self._cookie = app, devices, cookie

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        try:
            answer = await run_in_threadpool(self._answer, request)
        except GoldpointError as refusal:
            answer = _refusal(request, refusal)
        await (answer or self._app)({**scope, PAIRED: True}, receive, send)

    def _answer(self, request: Request) -> Response | None:
        """Pair the device, or return None to let it through. Raises if it may not come in."""
        token, path = request.cookies.get(self._cookie, ""), request.scope["path"]
        is_paired = is_token(token) and self._devices.admit(token)
        if request.method != "GET" or not path.startswith(PAIRING_PATH):
            if not is_paired:
                raise TurnedAwayError("not_paired.device")
            return None
        if not is_paired:
            token = self._devices.pair(path.removeprefix(PAIRING_PATH), _device_name(request))
        reply = RedirectResponse("/", 303, {"cache-control": "no-store"})
        reply.set_cookie(self._cookie, token, COOKIE_SECONDS, httponly=True)
        return reply


def _device_name(request: Request) -> str:
    kind = _KINDS_OF_DEVICE.search(request.headers.get("user-agent", ""))
    return kind[0] if kind else ""


def _refusal(request: Request, error: GoldpointError) -> Response:
    """Make a refusal that needs no other file, since a stranger gets not even a style sheet."""
    status, nonce = 503 if error.code == "unavailable" else 403, secrets.token_hex(16)
    headers = {
        "cache-control": "no-store",
        "content-security-policy": f"default-src 'none'; style-src 'nonce-{nonce}'",
    }
    if "text/html" in request.headers.get("accept", ""):
        page = render("people/shut_out.html", refusal=say(error), nonce=nonce)
        return HTMLResponse(page, status, headers)
    return JSONResponse({"error": {"code": error.code, "message": say(error)}}, status, headers)
