"""Keeps other sites, and oversized requests, away from a server on the player's own machine."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from goldpoint.web.errors import error_reply

MAX_BODY = 64 * 1024
MAX_UPLOAD = 200 * 1024 * 1024
"""For a backup. A match file has a lower limit of its own."""

_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Files are checked afresh so that an upgrade shows; a game is never an old copy.
                cache = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update({**_HEADERS, "cache-control": cache})
            await send(message)

        request = Request(scope, receive)
        try:
            body = await _read_body(request)
        except ClientDisconnect:
            return None
        if objection := _objection(request, body):
            return await error_reply(request, *objection)(scope, receive, send_with_headers)
        if scope["path"].startswith("/api/"):
            # `curl -d` labels its JSON as a form.
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, replay, send_with_headers)


async def _read_body(request: Request) -> bytes:
    """The body, or just enough of it to show that it is too long."""
    body = bytearray()
    if not _is_declared_too_long(request):
        async for chunk in request.stream():
            body += chunk
            if len(body) > _limit(request):
                break
    return bytes(body)


def _limit(request: Request) -> int:
    return MAX_UPLOAD if request.scope["path"] == "/app/import" else MAX_BODY


def _is_declared_too_long(request: Request) -> bool:
    declared = request.headers.get("content-length", "")
    return declared.isdecimal() and int(declared[:20]) > _limit(request)


def _objection(request: Request, body: bytes) -> tuple[int, str, str] | None:
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    try:
        is_local = is_loopback(urlsplit(f"//{host}").hostname or "")
    except ValueError:
        is_local = False
    if not is_local:
        return 400, "foreign_host", "This Goldpoint answers only at localhost."
    is_write = request.method not in ("GET", "HEAD")
    if is_write and origin is not None and origin.partition("://")[2].lower() != host.lower():
        return 403, "cross_site", "Another site may not send requests to Goldpoint."
    if len(body) > _limit(request) or _is_declared_too_long(request):
        return 413, "too_large", f"This request is at most {_limit(request) // 1024:,} KB."
    return None
