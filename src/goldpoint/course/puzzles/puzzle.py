"""A puzzle is a position with one clear answer."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.ideas import OTHER
from goldpoint.coach.positions.kinds import Kind
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Play

CubeChoice = Literal["double", "no double", "take", "pass"]
ANSWERS_TO_A_DOUBLE = ("take", "pass")


class Puzzle(BaseModel):
    """A `Puzzle` stores its answers, so that its rating does not move when the engine changes."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    position: str
    """The position is an ID with White on roll. To take or pass is the other side's choice."""
    roll: str | None = None
    """The roll is None in a puzzle about the cube."""
    answer: str
    tempting: str
    """The answer and the tempting choice are each a play or a `CubeChoice`."""
    losses: dict[str, float]
    """Losses are stored for the leading choices. Any other choice loses 0.04 or more."""
    principle: str
    """The tempting choice breaks this principle. It is `OTHER` if the coach's reason uses none."""
    kind: Kind
    rating: int
    twin: str | None = None
    """The twin is the puzzle in which one change makes the tempting play the answer."""

    @property
    def themes(self) -> tuple[str, ...]:
        return (self.kind,) if self.principle == OTHER else (self.principle, self.kind)

    @property
    def accepted(self) -> list[str]:
        return [choice for choice, loss in self.losses.items() if not Grade.of(loss).is_error]

    @property
    def game(self) -> Game:
        """Read the puzzle's game, as it stands before the roll."""
        return parse_id(self.position)

    @property
    def needs_the_cube(self) -> bool:
        """Tell whether a learner must know of the cube or of matches to follow the puzzle."""
        return ":" in self.position

    def play(self, notation: str) -> Play:
        assert self.roll
        return parse_play(self.game.position, Roll.parse(self.roll), notation)
