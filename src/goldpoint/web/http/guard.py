"""Turns away other sites' requests, oversized ones, and more than the server can take."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from goldpoint.web.http.bodies import KILOBYTE, whole_body
from goldpoint.web.http.errors import TurnedAwayError, error_reply

MAX_BODY = 64 * KILOBYTE
MOST_AT_ONCE = {"requests": 64, "uploads": 32, "streams": 500}
UPLOAD_PATH = "/app/import"
_STREAM_PATH = re.compile("/app/matches/[^/]+/events")

_HEADERS = {
    b"content-security-policy": (
        b"default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; "
        b"frame-ancestors 'none'; img-src 'self' data:"
    ),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_write(request: Request) -> bool:
    return request.method not in ("GET", "HEAD")


def is_stream(request: Request) -> bool:
    return _STREAM_PATH.fullmatch(request.scope["path"]) is not None


class Guard:
    def __init__(self, app: ASGIApp, is_shared: bool) -> None:
        self._app, self._is_shared = app, is_shared
        self._under_way = Counter[str]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Files are checked afresh so that an upgrade shows; a game is never an old copy.
                cache = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
                ours = {**_HEADERS, b"cache-control": cache}
                others = [each for each in message["headers"] if each[0] not in ours]
                message["headers"] = [*others, *ours.items()]
            await send(message)

        request = Request(scope, receive)
        try:
            self._check(request)
            with suppress(ClientDisconnect):
                await self._serve(request, send_with_headers)
        except TurnedAwayError as refusal:
            await error_reply(request, refusal)(scope, receive, send_with_headers)

    def _check(self, request: Request) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._is_shared and not _names_loopback(host):
            raise TurnedAwayError("foreign_host.personal")
        is_foreign = origin is not None and origin.partition("://")[2].lower() != host.lower()
        if is_write(request) and is_foreign:
            raise TurnedAwayError("cross_site.write")
        # PostgreSQL cannot even be asked about a name that holds one.
        if "\0" in request.scope["path"]:
            raise TurnedAwayError("not_found.page")

    async def _serve(self, request: Request, send: Send) -> None:
        path = request.scope["path"]
        if path == UPLOAD_PATH:
            # Its route reads the body, once it knows who is sending it.
            with self._place_among("uploads"):
                return await self._app(request.scope, request.receive, send)
        body = await whole_body(request, MAX_BODY)
        if path.startswith(("/static/", "/healthz")):
            return await self._pass_on(request, body, send)
        with self._place_among("streams" if is_stream(request) else "requests"):
            return await self._pass_on(request, body, send)

    async def _pass_on(self, request: Request, body: bytes, send: Send) -> None:
        if request.scope["path"].startswith("/api/"):
            # `curl -d` labels its JSON as a form.
            MutableHeaders(scope=request.scope)["content-type"] = "application/json"
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await request.receive()

        await self._app(request.scope, replay, send)

    @contextmanager
    def _place_among(self, kind: str) -> Iterator[None]:
        if self._under_way[kind] >= MOST_AT_ONCE[kind]:
            raise TurnedAwayError("busy.server")
        self._under_way[kind] += 1
        try:
            yield
        finally:
            self._under_way[kind] -= 1


def _names_loopback(host: str) -> bool:
    try:
        return is_loopback(urlsplit(f"//{host}").hostname or "")
    except ValueError:
        return False
