"""These types are what an exercise's page sends and receives."""

from typing import Annotated, Literal

from fastapi import Body
from pydantic import ConfigDict, Field

from goldpoint.rules.position import Side
from goldpoint.services.people.settings import Settings
from goldpoint.web.board.wire import (
    Board,
    CoachCard,
    CommonRefusals,
    Die,
    Point,
    Score,
    TurnGraph,
)
from goldpoint.web.http.wire import Wire


class ExerciseCube(Wire):
    value: int
    owner: Side | None
    is_offered: bool
    """An offered cube is offered by the mover."""


class ExerciseView(Wire):
    board: Board
    earlier_board: Board | None
    """What differs from the earlier board is marked, until a checker is moved."""
    position: str
    mover: Side
    viewer: Side
    dice: list[int]
    graph: TurnGraph | None
    """The graph is None where the answer is a choice, and nothing is moved."""
    cube: ExerciseCube | None
    score: Score
    match_length: int
    is_crawford: bool
    allows_retry: bool
    """A drill allows no retry, and brings a miss back later instead."""


class ExercisePage(Wire):
    exercise: ExerciseView
    settings: Settings
    refusals: CommonRefusals


class MovesAnswer(Wire):
    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: Literal["moves"]
    moves: list[tuple[Point, Die]] = Field(max_length=4)


class ChoiceAnswer(Wire):
    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: Literal["choice"]
    choice: int


Answer = Annotated[MovesAnswer | ChoiceAnswer, Body(discriminator="kind")]


def moves_and_choice(answer: Answer) -> tuple[list[tuple[int, int]], int | None]:
    """Split an answer into the moves and the choice that marking takes."""
    if isinstance(answer, MovesAnswer):
        return answer.moves, None
    return [], answer.choice


class Feedback(Wire):
    is_right: bool
    card: CoachCard
    tally: str
    """The tally is the count beside the title after this answer, or is empty if there is none."""


class CardChange(Wire):
    """A `CardChange` sets a card's star or note. A field that is left out stays as it is."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    is_starred: bool | None = None
    note: str | None = None
