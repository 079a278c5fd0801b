"""This module makes routers whose routes keep to the limits of their lane."""

from collections.abc import Callable
from inspect import iscoroutinefunction
from typing import Any

from fastapi import APIRouter, Request
from fastapi.routing import APIRoute
from starlette.types import Receive, Scope, Send

from goldpoint.services.threads import charged
from goldpoint.web.http.bodies import with_body_read
from goldpoint.web.http.languages import chosen_language
from goldpoint.web.http.limits import REQUESTS, Lane
from goldpoint.words.language import speaking


def new_router(lane: Lane = REQUESTS, **options: Any) -> APIRouter:
    """Make a router whose routes are in that lane. Every feature's routers are made here."""

    class LimitedRoute(APIRoute):
        def __init__(self, path: str, endpoint: Callable[..., Any], **settings: Any) -> None:
            # A coroutine is charged for whatever it runs in a thread.
            is_blocking = not iscoroutinefunction(endpoint)
            super().__init__(path, charged(endpoint) if is_blocking else endpoint, **settings)

        async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
            """Serve a request once admitted, with its sender as `request.state.visitor`."""
            request = Request(scope, receive)
            # A slow sender must not hold a place meanwhile.
            receive = receive if lane.is_for_files else await with_body_read(request)
            with request.app.state.limits.place_on_the_server(lane):
                async with request.app.state.admission.admit(request, lane) as visitor:
                    request.state.visitor = visitor
                    with speaking(await chosen_language(request, visitor)):
                        await super().handle(scope, receive, send)

    return APIRouter(route_class=LimitedRoute, **options)
