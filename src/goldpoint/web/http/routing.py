"""Routers whose routes keep each client within their share, and charge them for their time."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from fastapi import APIRouter, Request
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.types import Receive, Scope, Send

from goldpoint.engine.clients import current_client


def new_router(**options: Any) -> APIRouter:
    """An `APIRouter` for routes that run in a thread. Every feature's routers are made here."""
    return APIRouter(route_class=MeteredRoute, **options)


def new_bare_router(**options: Any) -> APIRouter:
    """The same, of `BareRoute`."""
    return APIRouter(route_class=BareRoute, **options)


class MeteredRoute(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        is_metered = hasattr(endpoint, "__wrapped__")
        super().__init__(path, endpoint if is_metered else _metered(endpoint), **options)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Serve a request once it is admitted, with who is asking as `request.state.visitor`."""
        request = Request(scope)
        async with request.app.state.admission.admit(request) as visitor:
            request.state.visitor = visitor
            await super().handle(scope, receive, send)


class BareRoute(MeteredRoute):
    """A route that every turn calls, spared FastAPI's costly working out of arguments.

    Its endpoint is given the `request` and its `body`, and returns a `Response`.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        self.app = self._respond

    async def _respond(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        reply = await asyncio.to_thread(self.endpoint, request=request, body=await request.body())
        await reply(scope, receive, send)


@contextmanager
def validating(part: str) -> Iterator[None]:
    """Refuses a faulty `body` or `query` as FastAPI would."""
    try:
        yield
    except ValidationError as error:
        faults = [{**each, "loc": (part, *each["loc"])} for each in error.errors()]
        raise RequestValidationError(faults) from None


def _metered(endpoint: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(endpoint)
    def metered(**arguments: Any) -> Any:
        started = time.thread_time()
        try:
            return endpoint(**arguments)
        finally:
            if client := current_client.get():
                client.charge(time.thread_time() - started)

    return metered
