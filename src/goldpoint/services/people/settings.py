"""The settings are what a learner can choose about the coach, the board and the pages."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from goldpoint.words.language import languages


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", json_schema_serialization_defaults_required=True
    )

    coach: bool = True
    """This switch is for a learner who holds one seat. One who holds both has a switch for each."""
    coach_white: bool = True
    coach_black: bool = True
    detail: Literal["fitted", "brief", "full"] = "fitted"
    """The detail is how much the coach says in a game. The fitted setting is brief to a beginner,
    and full to others."""
    pause: Literal["inaccuracy", "mistake", "blunder", "never"] = "blunder"
    """The coach offers another try after an error of this grade or worse."""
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
    language: str = ""
    """The language is a code, or is empty to follow the browser."""

    @field_validator("language")
    @classmethod
    def _check_language(cls, code: str) -> str:
        if code and code not in languages():
            raise ValueError(code)
        return code

    @classmethod
    def of_stored(cls, stored: Mapping[str, Any]) -> "Settings":
        """Read stored settings, putting any that is damaged back to its default."""
        known = {name: stored[name] for name in cls.model_fields if name in stored}
        try:
            return cls(**known)
        except ValidationError as error:
            damaged = {each["loc"][0] for each in error.errors()}
            return cls(**{name: known[name] for name in known.keys() - damaged})

    @property
    def chosen(self) -> dict[str, Any]:
        """Give only the settings that the learner has set. The rest follow the defaults."""
        return self.model_dump(exclude_unset=True)
