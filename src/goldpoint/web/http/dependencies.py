"""What a route can ask to be handed."""

import re
from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool

from goldpoint.services.people.learners import NOBODY
from goldpoint.services.wiring import Services
from goldpoint.web.http.guard import is_write
from goldpoint.web.http.rendering import render
from goldpoint.web.http.visitors import Owner, Visitors

UTC_OFFSET = "goldpoint-utc-offset"
"""The header in which a page's writes say how many minutes its clock is ahead of UTC."""


def services_of(request: Request) -> Services:
    """`UseCases`, for a `BareRoute`."""
    services: Services = request.app.state.services
    return services


def visitor_of(request: Request) -> str:
    """The same for `Visitor`."""
    visitor: str = request.state.visitor
    return visitor


def note_clock(request: Request, learner: str) -> None:
    """Store how far the learner's clock is from UTC, if a write says."""
    minutes = re.fullmatch("-?[0-9]{1,3}", request.headers.get(UTC_OFFSET, ""))
    if minutes and learner != NOBODY:
        services_of(request).learners.note_utc_offset(learner, int(minutes[0]))


async def _services(request: Request) -> Services:
    return services_of(request)


async def _admission(request: Request) -> Owner | Visitors:
    admission: Owner | Visitors = request.app.state.admission
    return admission


UseCases = Annotated[Services, Depends(_services)]
Admission = Annotated[Owner | Visitors, Depends(_admission)]


async def _visitor(request: Request) -> str:
    return visitor_of(request)


Visitor = Annotated[str, Depends(_visitor)]
"""`NOBODY`, unless this browser has saved something."""


async def _learner(request: Request) -> str:
    visitor = visitor_of(request)
    # Crawlers and passers-by only read, and so leave no rows behind.
    if not is_write(request):
        return visitor
    admission = await _admission(request)
    learner = await admission.enrol(request) if visitor == NOBODY else visitor
    if UTC_OFFSET in request.headers:
        await run_in_threadpool(note_clock, request, learner)
    return learner


async def _is_shared(admission: Admission) -> bool:
    return admission.is_shared


Learner = Annotated[str, Depends(_learner)]
IsShared = Annotated[bool, Depends(_is_shared)]


async def _page(services: UseCases, learner: Learner) -> Callable[..., str]:
    def page(template: str, /, **context: object) -> str:
        return render(template, settings=services.learners.settings(learner), **context)

    return page


Page = Annotated[Callable[..., str], Depends(_page)]
"""Renders a whole page, in the learner's theme."""
