"""Learners, and the settings that are kept with their games."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from goldpoint.rules.errors import InvalidError
from goldpoint.services.people.settings import Settings
from goldpoint.store import learners
from goldpoint.store.database import Database

PERSONAL = "personal"
"""The one learner of a personal site."""
NOBODY = "nobody"
"""A visitor to a shared site who has saved nothing, and so owns no row."""


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    def enrol(self, learner: str) -> None:
        """Add a learner, unless they are known."""
        with self._database.writing_once() as connection:
            learners.add_learner(connection, learner)

    def settings(self, learner: str) -> Settings:
        with self._database.looking_up() as connection:
            return Settings(**learners.find_settings(connection, learner))

    def change_settings(self, learner: str, changes: Mapping[str, Any]) -> Settings:
        """Store some settings. Those never chosen go on following the defaults."""
        if not changes.keys() <= Settings.model_fields.keys():
            raise InvalidError("invalid_request.no_such_setting")
        with self._database.writing() as connection:
            learners.lock(connection, learner)
            try:
                settings = Settings(**{**learners.find_settings(connection, learner), **changes})
            except ValidationError as error:
                raise InvalidError("invalid_request.setting_value") from error
            learners.save_settings(connection, learner, settings.model_dump(exclude_unset=True))
        return settings
