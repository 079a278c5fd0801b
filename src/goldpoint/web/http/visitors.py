"""Who is asking: the one learner of a personal site, or on a shared site the cookie's."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from goldpoint.engine.clients import Client, current_client
from goldpoint.services.errors import OverLimitError
from goldpoint.services.people.access import Access, is_token, new_token
from goldpoint.services.people.learners import NOBODY, PERSONAL
from goldpoint.web.http.allowance import Allowance, Turns
from goldpoint.web.http.guard import UPLOAD_PATH, is_stream, is_write

_COOKIE_PREFIX = "goldpoint"
_MOST_COOKIES_TRIED = 20
_COOKIE_SECONDS = 400 * 86400
"""The longest that browsers allow. Each visit to a page starts it again."""
_COST_OF_WRITING = 4
"""As much as this many requests that only read."""
WORK_SECONDS = 30
"""Of the server's and the engine's time, in any minute. Brisk play takes about five."""
_WHOLE_FILES = (UPLOAD_PATH, "/backup")
_NO_COOKIE = ("/static/", "/api/", "/healthz", "/openapi.json")


def cookie_name(access: Access) -> str:
    """The name of this site's cookie. Cookies ignore ports, so each site needs its own."""
    return f"{_COOKIE_PREFIX}-{access.site_id}"


class Owner:
    """On a personal site every browser is the same learner, and nobody is throttled."""

    is_shared = False

    @asynccontextmanager
    async def admit(self, request: Request) -> AsyncIterator[str]:
        yield PERSONAL

    async def enrol(self, request: Request) -> str:
        return PERSONAL


class Visitors:
    """On a shared site each browser is a learner of its own, with a share of the server."""

    is_shared = True

    def __init__(self, access: Access) -> None:
        self._access = access
        self._cookie = cookie_name(access)
        self._requests = Allowance(200 * _COST_OF_WRITING, seconds=50)
        self._milliseconds = Allowance(WORK_SECONDS * 1000, seconds=60)
        self._newcomers = Allowance(200, seconds=200 * 60)
        self._turns = Turns(served=4, waiting=12)
        self._file_turns = Turns(served=1, waiting=3)
        # An address may stand for several people, so one stalled upload must not block it.
        self._newcomers_file_turns = Turns(served=4, waiting=0)
        self._streams = Turns(served=8, waiting=0)
        self._newcomers_streams = Turns(served=50, waiting=0)

    @asynccontextmanager
    async def admit(self, request: Request) -> AsyncIterator[str]:
        """Serve a request within its client's share, and yield the learner or `NOBODY`.

        Raises `OverLimitError` if they have asked too much.
        """
        learner = await self._learner(request)
        client = learner or _address(request)
        cost = _COST_OF_WRITING if is_write(request) else 1
        if wait := self._requests.spend(client, cost) or self._milliseconds.spend(client):
            raise OverLimitError("too_many_requests.requests").lasting(wait)
        if turns := self._turns_if_lasting(request, is_known=learner is not None):
            async with turns.turn(client):
                yield learner or NOBODY
        else:
            async with self._turns.turn(client) as lock:
                current_client.set(Client(client, partial(self._charge, client), lock))
                yield learner or NOBODY

    async def _learner(self, request: Request) -> str | None:
        """Find the learner of this site's cookie, or else of another whose token it knows.

        An earlier version named the cookie differently, as did this site before it was moved.
        Such a token is copied to this site's cookie, and the other cookie is left alone.
        """
        for token in self._tokens(request):
            if learner := await run_in_threadpool(self._access.learner, token):
                request.state.token = token
                return learner
        return None

    def _tokens(self, request: Request) -> list[str]:
        """The tokens in a browser's cookies: this site's first, and then the newest."""
        cookies = request.cookies
        others = (cookies[name] for name in reversed(cookies) if name.startswith(_COOKIE_PREFIX))
        tokens = dict.fromkeys([cookies.get(self._cookie, ""), *others])
        return list(filter(is_token, tokens))[:_MOST_COOKIES_TRIED]

    def _turns_if_lasting(self, request: Request, is_known: bool) -> Turns | None:
        """Files and streams rightly take long, so they have places of their own, at no charge."""
        if is_stream(request):
            return self._streams if is_known else self._newcomers_streams
        if request.scope["path"] in _WHOLE_FILES:
            return self._file_turns if is_known else self._newcomers_file_turns
        return None

    def _charge(self, client: str, seconds: float) -> None:
        self._milliseconds.charge(client, math.ceil(seconds * 1000))

    async def enrol(self, request: Request) -> str:
        if wait := self._newcomers.spend(_address(request)):
            raise OverLimitError("too_many_requests.newcomers").lasting(wait)
        return await run_in_threadpool(self._access.enrol, request.state.token)


class TokenCookie:
    """Gives each browser a token, as `request.state.token`. A route may put another there."""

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
    holder.set_cookie(name, request.state.token, _COOKIE_SECONDS, secure=is_secure, httponly=True)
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
