"""This route changes a learner's settings."""

from typing import Any

from goldpoint.services.people.settings import Settings
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.routing import new_router

router = new_router(prefix="/app", include_in_schema=False)


@router.post("/settings")
def change_settings(changes: dict[str, Any], services: UseCases, learner: Learner) -> Settings:
    return services.learners.change_settings(learner, changes)
