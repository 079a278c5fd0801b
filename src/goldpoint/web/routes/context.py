"""What a route can ask to be handed."""

from typing import Annotated

from fastapi import Depends, Request

from goldpoint.services.settings import PERSONAL
from goldpoint.services.suite import Services


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _learner() -> str:
    return PERSONAL


Use = Annotated[Services, Depends(_services)]
Learner = Annotated[str, Depends(_learner)]
