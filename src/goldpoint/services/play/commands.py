"""A command is something that a player does in a game.

Each names the place in the log that it expects.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

_Point = Annotated[int, Field(ge=0, le=25)]
_Die = Annotated[int, Field(ge=1, le=6)]


class _Command(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", json_schema_serialization_defaults_required=True
    )

    seq: int


class RollDice(_Command):
    kind: Literal["roll"] = "roll"
    dice: tuple[_Die, _Die] | None = None
    """A player who uses their own dice gives them here. At the opening, White's die is first."""


class MakePlay(_Command):
    kind: Literal["move"] = "move"
    moves: list[tuple[_Point, _Die]] = Field(max_length=4)
    """Each move is one step's origin and die."""


class PlayRoutine(_Command):
    """Have a turn that needs no thought played. Like a hinted play, it earns no credit."""

    kind: Literal["routine"] = "routine"


class TryAgain(_Command):
    """Take back an error that has been scored, and play its dice again."""

    kind: Literal["retry"] = "retry"


class PlayOn(_Command):
    """Let an error stand, and end the pause."""

    kind: Literal["play_on"] = "play_on"


class UseCube(_Command):
    kind: Literal["double", "take", "pass"]


class Resign(_Command):
    kind: Literal["resign"] = "resign"
    level: Annotated[int, Field(ge=1, le=3)] | None = None
    """With no level, the least fair one is used, which the computer insists on. To a friend, the
    level is then 1."""


class AnswerOffer(_Command):
    """Answer a friend's offer to resign, which is named by its level."""

    kind: Literal["accept", "decline"]
    level: Annotated[int, Field(ge=1, le=3)]


Command = Annotated[
    RollDice | MakePlay | PlayRoutine | TryAgain | PlayOn | UseCube | Resign | AnswerOffer,
    Field(discriminator="kind"),
]
