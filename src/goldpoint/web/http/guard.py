"""The guard turns away other sites' requests, and gives every reply its security headers."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from goldpoint.web.http.errors import TurnedAwayError, error_reply

PAIRED = "goldpoint.paired"
"""This key is in the scope of a request that has come from a paired device."""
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


def is_from_a_paired_device(request: Request) -> bool:
    return PAIRED in request.scope


def is_write(request: Request) -> bool:
    return request.method not in ("GET", "HEAD")


class Guard:
    def __init__(self, app: ASGIApp, is_shared: bool) -> None:
        self._app, self._is_shared = app, is_shared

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

        if scope["path"].startswith("/api/"):
            # `curl -d` labels its JSON as a form.
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        request = Request(scope, receive)
        try:
            self._check(request)
            with suppress(ClientDisconnect):
                await self._app(scope, receive, send_with_headers)
        except TurnedAwayError as refusal:
            await error_reply(request, refusal)(scope, receive, send_with_headers)

    def _check(self, request: Request) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not (self._is_shared or _names_loopback(host) or is_from_a_paired_device(request)):
            raise TurnedAwayError("foreign_host.personal")
        is_foreign = origin is not None and origin.partition("://")[2].lower() != host.lower()
        if is_write(request) and is_foreign:
            raise TurnedAwayError("cross_site.write")
        # PostgreSQL cannot even be asked about a name that holds one.
        if "\0" in request.scope["path"]:
            raise TurnedAwayError("not_found.page")


def _names_loopback(host: str) -> bool:
    try:
        return is_loopback(urlsplit(f"//{host}").hostname or "")
    except ValueError:
        return False
