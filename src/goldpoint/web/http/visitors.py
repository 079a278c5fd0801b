"""This module finds who is asking: a personal site's one learner, or the one a cookie names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from goldpoint.services.people.access import Access
from goldpoint.services.people.codes import is_token, new_token
from goldpoint.services.people.learners import NOBODY, PERSONAL
from goldpoint.web.http.guard import is_write
from goldpoint.web.http.limits import Lane, Limits

_COOKIE_PREFIX = "goldpoint"
_MOST_COOKIES_TRIED = 20
COOKIE_SECONDS = 400 * 86400
"""The cookie lasts as long as browsers allow. Each visit to a page starts that time again."""
_NO_COOKIE = ("/static/", "/api/", "/healthz", "/openapi.json")


def cookie_name(access: Access) -> str:
    """Name this site's cookie. Cookies ignore ports, so each site needs a name of its own."""
    return f"{_COOKIE_PREFIX}-{access.site_id}"


class SoleLearner:
    """`SoleLearner` admits every browser as a personal site's one learner, and never throttles."""

    is_shared = False

    @asynccontextmanager
    async def admit(self, request: Request, lane: Lane) -> AsyncIterator[str]:
        yield PERSONAL

    async def enrol(self, request: Request) -> str:
        return PERSONAL


class Visitors:
    """`Visitors` gives each browser on a shared site its own learner and share of the server."""

    is_shared = True

    def __init__(self, access: Access, limits: Limits) -> None:
        self._access, self._limits, self._cookie = access, limits, cookie_name(access)

    @asynccontextmanager
    async def admit(self, request: Request, lane: Lane) -> AsyncIterator[str]:
        """Serve a request within its client's share, and yield the learner or `NOBODY`.

        Raises `OverLimitError` if they have asked too much.
        """
        learner = await self._learner(request)
        client = learner or _address(request)
        async with self._limits.turn_of(client, lane, learner is not None, is_write(request)):
            yield learner or NOBODY

    async def _learner(self, request: Request) -> str | None:
        """Find the learner by this site's cookie, or else by another with a known token.

        An earlier version named the cookie differently, as did this site before it was moved.
        Such a token is copied to this site's cookie, and the other cookie is left alone.
        """
        for token in self._tokens(request):
            if learner := await run_in_threadpool(self._access.learner, token):
                request.state.token = token
                return learner
        return None

    def _tokens(self, request: Request) -> list[str]:
        """List the tokens in a browser's cookies: this site's first, and then the newest."""
        cookies = request.cookies
        others = (cookies[name] for name in reversed(cookies) if name.startswith(_COOKIE_PREFIX))
        tokens = dict.fromkeys([cookies.get(self._cookie, ""), *others])
        return list(filter(is_token, tokens))[:_MOST_COOKIES_TRIED]

    async def enrol(self, request: Request) -> str:
        self._limits.admit_newcomer(_address(request))
        return await run_in_threadpool(self._access.enrol, request.state.token)


class TokenCookie:
    """This middleware gives each browser a token, `request.state.token`. A route may replace it."""

    def __init__(self, app: ASGIApp, name: str) -> None:
        self._app, self._name = app, name

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith(_NO_COOKIE):
            return await self._app(scope, receive, send)
        request = Request(scope)
        sent = request.cookies.get(self._name, "")
        request.state.token = sent if is_token(sent) else new_token()

        async def send_with_cookie(message: Message) -> None:
            is_due = request.state.token != sent or not scope["path"].startswith("/app/")
            if message["type"] == "http.response.start" and is_due:
                MutableHeaders(scope=message).append("set-cookie", _cookie(self._name, request))
            await send(message)

        return await self._app(scope, receive, send_with_cookie)


def _cookie(name: str, request: Request) -> str:
    holder, is_secure = Response(), request.scope["scheme"] == "https"
    holder.set_cookie(name, request.state.token, COOKIE_SECONDS, secure=is_secure, httponly=True)
    return holder.headers["set-cookie"]


def _address(request: Request) -> str:
    host = request.client.host if request.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        # One household has a whole network of these.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
