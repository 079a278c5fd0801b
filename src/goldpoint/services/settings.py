"""What a learner has chosen, kept with their games."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from goldpoint.rules.errors import InvalidError
from goldpoint.store import learners
from goldpoint.store.database import Database

PERSONAL = "personal"
"""The one learner of a personal site."""
NOBODY = "nobody"
"""A visitor to a shared site who has saved nothing, and so owns no row."""


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)

    coach: bool = True
    """Against the computer; with two players each has a switch."""
    coach_white: bool = True
    coach_black: bool = True
    pause: Literal["inaccuracy", "mistake", "blunder", "never"] = "blunder"
    """The least error at which the coach offers another try."""
    danger: bool = False
    one_tap: bool = False
    auto_roll: bool = False
    auto_forced: bool = False
    auto_bear_off: bool = False
    skip_closed_out: bool = False
    speed: Literal["slow", "normal", "fast", "off"] = "normal"
    home: Literal["right", "left"] = "right"
    sound: bool = True
    theme: Literal["system", "light", "dark"] = "system"


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    def enrol(self, learner: str) -> None:
        """Does nothing if the learner is known."""
        with self._database.writing_once() as connection:
            learners.add_learner(connection, learner)

    def settings(self, learner: str) -> Settings:
        with self._database.reading() as connection:
            return Settings(**learners.find_settings(connection, learner))

    def change_settings(self, learner: str, changes: Mapping[str, Any]) -> Settings:
        """Only what was chosen is stored, so the rest follows the defaults."""
        if not changes.keys() <= Settings.model_fields.keys():
            raise InvalidError("invalid_request", "There is no such setting.")
        with self._database.writing() as connection:
            learners.lock(connection, learner)
            try:
                settings = Settings(**{**learners.find_settings(connection, learner), **changes})
            except ValidationError as error:
                raise InvalidError(
                    "invalid_request", "A setting cannot have that value."
                ) from error
            learners.save_settings(connection, learner, settings.model_dump(exclude_unset=True))
        return settings
