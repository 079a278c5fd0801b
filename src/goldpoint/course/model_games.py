"""The model games are a few that the Expert played against itself, one for each kind of game."""

from functools import cache
from importlib.resources import files

from pydantic import BaseModel, ConfigDict, TypeAdapter

from goldpoint.coach.positions.kinds import Kind


class ModelChoice(BaseModel):
    """A `ModelChoice` is one choice in a game, which the learner is to guess."""

    model_config = ConfigDict(frozen=True)

    seq: int
    problem: str
    played: str
    loss: float = 0
    reply: tuple[str, str] | None = None
    """The reply is the opponent's roll and play just before, in the opponent's own numbers."""


@cache
def model_games() -> dict[Kind, list[ModelChoice]]:
    """Load the winner's choices in each game that `tools/model_games.py` chose."""
    text = files(__package__).joinpath("model_games.json").read_bytes()
    return TypeAdapter(dict[Kind, list[ModelChoice]]).validate_json(text)
