"""This module enrols learners, and keeps their settings with their games."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from pydantic import ValidationError

from goldpoint.rules.errors import InvalidError
from goldpoint.services.errors import StorageError
from goldpoint.services.people.days import UTC_OFFSETS
from goldpoint.services.people.settings import Settings
from goldpoint.store.database import Database
from goldpoint.store.people import learners

PERSONAL = "personal"
"""The one learner of a personal site has this id."""
NOBODY = "nobody"
"""This id stands for a visitor to a shared site who has saved nothing, and so owns no row."""


class Learners:
    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock

    def enrol(self, learner: str) -> None:
        """Add a learner, unless they are known."""
        with self._database.writing_once() as connection:
            learners.add_learner(connection, learner)

    def settings(self, learner: str) -> Settings:
        with self._database.reading() as connection:
            return Settings.of_stored(learners.find_settings(connection, learner))

    def note_utc_offset(self, learner: str, minutes: int) -> None:
        """Store how far the learner's clock is ahead of UTC, if that has changed and can be true.

        It comes with some other request, which a failure here must not stop.
        """
        if minutes not in UTC_OFFSETS:
            return
        with suppress(StorageError):
            with self._database.reading() as connection:
                if learners.find_utc_offset(connection, learner) == minutes:
                    return
            with self._database.writing() as connection:
                learners.save_utc_offset(connection, learner, minutes)

    def change_settings(self, learner: str, changes: Mapping[str, Any]) -> Settings:
        """Store some settings. Those never chosen go on following the defaults."""
        if not changes.keys() <= Settings.model_fields.keys():
            raise InvalidError("invalid_request.no_such_setting")
        with self._database.writing() as connection:
            learners.lock(connection, learner)
            before = Settings.of_stored(learners.find_settings(connection, learner))
            try:
                settings = Settings(**{**before.chosen, **changes})
            except ValidationError as error:
                raise InvalidError("invalid_request.setting_value") from error
            changed = dict.fromkeys(changes, self._clock())
            learners.save_settings(connection, learner, settings.chosen, changed)
        return settings
