"""Who is asking: the one learner of a personal site, or on a shared site the cookie's."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from ipaddress import IPv6Address, IPv6Network, ip_address

from cachetools import TTLCache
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

COOKIE = "goldpoint"
_COOKIE_SECONDS = 400 * 86400
"""The longest that browsers allow. Each visit to a page starts it again."""
_COST_OF_WRITING = 4
"""As much as this many requests that only read."""
WORK_SECONDS = 30
"""Of the server's and the engine's time, in any minute. Brisk play takes about five."""
_TOKENS_KEPT, _TOKEN_SECONDS = 5000, 120
_WHOLE_FILES = (UPLOAD_PATH, "/backup")
_NO_COOKIE = ("/static/", "/api/", "/healthz", "/openapi.json")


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
        self._known: TTLCache[str, str] = TTLCache(_TOKENS_KEPT, _TOKEN_SECONDS)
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
        token = request.cookies.get(COOKIE, "")
        # A learner who has since been deleted has no game, so these routes can go by memory.
        if request.scope["path"].startswith("/app/games/") and (known := self._known.get(token)):
            return known
        learner = await run_in_threadpool(self._access.learner, token) if is_token(token) else None
        if learner:
            self._known[token] = learner
        return learner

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

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith(_NO_COOKIE):
            return await self._app(scope, receive, send)
        request = Request(scope)
        sent = request.cookies.get(COOKIE, "")
        request.state.token = sent if is_token(sent) else new_token()

        async def send_with_cookie(message: Message) -> None:
            is_due = request.state.token != sent or not scope["path"].startswith("/app/")
            if message["type"] == "http.response.start" and is_due:
                MutableHeaders(scope=message).append("set-cookie", _cookie(request))
            await send(message)

        return await self._app(scope, receive, send_with_cookie)


def _cookie(request: Request) -> str:
    holder, is_secure = Response(), request.scope["scheme"] == "https"
    holder.set_cookie(COOKIE, request.state.token, _COOKIE_SECONDS, secure=is_secure, httponly=True)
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
