"""What a learner can choose."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", json_schema_serialization_defaults_required=True
    )

    coach: bool = True
    """For a learner who holds one seat; one who holds both has a switch for each."""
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
