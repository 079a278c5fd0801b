"""These dependencies are what a route can ask to be handed."""

import re
from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request

from goldpoint.services.people.learners import NOBODY
from goldpoint.services.threads import in_thread
from goldpoint.services.wiring import Services
from goldpoint.web.http.guard import is_from_a_paired_device, is_write
from goldpoint.web.http.rendering import render
from goldpoint.web.http.visitors import SoleLearner, Visitors

UTC_OFFSET = "goldpoint-utc-offset"
"""A page's writes use this header to say how many minutes its clock is ahead of UTC."""


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _admission(request: Request) -> SoleLearner | Visitors:
    admission: SoleLearner | Visitors = request.app.state.admission
    return admission


UseCases = Annotated[Services, Depends(_services)]
Admission = Annotated[SoleLearner | Visitors, Depends(_admission)]


async def _visitor(request: Request) -> str:
    visitor: str = request.state.visitor
    return visitor


Visitor = Annotated[str, Depends(_visitor)]
"""The visitor is `NOBODY`, unless this browser has saved something."""


async def _learner(request: Request) -> str:
    state, learner = request.app.state, await _visitor(request)
    # Crawlers and passers-by only read, and so leave no rows behind.
    if not is_write(request):
        return learner
    if learner == NOBODY:
        learner = await state.admission.enrol(request)
    if minutes := re.fullmatch("-?[0-9]{1,3}", request.headers.get(UTC_OFFSET, "")):
        await in_thread(state.services.learners.note_utc_offset, learner, int(minutes[0]))
    return learner


async def _is_shared(admission: Admission) -> bool:
    return admission.is_shared


Learner = Annotated[str, Depends(_learner)]
IsShared = Annotated[bool, Depends(_is_shared)]


async def _page(
    request: Request, services: UseCases, learner: Learner, is_shared: IsShared
) -> Callable[..., str]:
    can_pair = request.app.state.door is not None and not is_from_a_paired_device(request)
    # Choosing a language reloads the page, which would send a form again.
    offers = {"can_pair": can_pair, "can_reload": not is_write(request)}

    def needs_key() -> bool:
        return is_shared and services.recovery.needs_key(learner)

    def page(template: str, /, **context: object) -> str:
        settings = services.learners.settings(learner)
        return render(template, settings=settings, needs_key=needs_key, **offers, **context)

    return page


Page = Annotated[Callable[..., str], Depends(_page)]
"""A `Page` renders a whole page, in the learner's theme."""
