"""What a route can ask to be handed."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request

from goldpoint.course.exercises import Exercise
from goldpoint.services.people.learners import NOBODY
from goldpoint.services.training.marking import prepare
from goldpoint.services.wiring import Services
from goldpoint.web.guard import is_write
from goldpoint.web.rendering import render
from goldpoint.web.views.exercises import Sheet, sheet_page
from goldpoint.web.visitors import Owner, Visitors


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _door(request: Request) -> Owner | Visitors:
    door: Owner | Visitors = request.app.state.door
    return door


Door = Annotated[Owner | Visitors, Depends(_door)]


async def admitted(request: Request, door: Door) -> str:
    """Every route depends on this, so that none escapes a shared site's limits."""
    return await door.admit(request)


Visitor = Annotated[str, Depends(admitted)]
"""`NOBODY`, unless this browser has saved something."""


async def _learner(request: Request, door: Door, visitor: Visitor) -> str:
    # Crawlers and passers-by only read, and so leave no rows behind.
    return await door.enrol(request) if visitor == NOBODY and is_write(request) else visitor


async def _is_shared(door: Door) -> bool:
    return isinstance(door, Visitors)


Use = Annotated[Services, Depends(_services)]
Learner = Annotated[str, Depends(_learner)]
IsShared = Annotated[bool, Depends(_is_shared)]


async def _page(use: Use, learner: Learner) -> Callable[..., str]:
    def page(template: str, /, **context: object) -> str:
        return render(template, settings=use.learners.settings(learner), **context)

    return page


Page = Annotated[Callable[..., str], Depends(_page)]
"""Renders a whole page, in the learner's theme."""


async def _exercise_page(use: Use, learner: Learner) -> Callable[[Sheet, Exercise], str]:
    def page(sheet: Sheet, exercise: Exercise) -> str:
        prepare(exercise, use.advisor)
        return sheet_page(sheet, exercise, use.learners.settings(learner))

    return page


ExercisePage = Annotated[Callable[[Sheet, Exercise], str], Depends(_exercise_page)]
"""Renders an exercise, and starts on its marking."""
