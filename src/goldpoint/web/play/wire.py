"""What the game page sends and receives."""

from typing import Annotated, Literal

from pydantic import Field

from goldpoint.rules.game import Phase
from goldpoint.rules.position import Side
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.routine import Routine
from goldpoint.web.board.wire import (
    Board,
    CoachCard,
    CommonRefusals,
    CubeView,
    Die,
    Picture,
    Point,
    Score,
    TurnGraph,
)
from goldpoint.web.http.wire import Wire


class PlayedTurn(Picture):
    seq: int
    was_closed_out: bool
    cube_value: int
    cube_owner: Side | None


class Opening(Wire):
    white: int
    black: int
    ties: int


class Outcome(Wire):
    headline: str
    detail: str
    next: str


class Plan(Wire):
    section: str
    name: str
    text: str


class GameView(Wire):
    id: str
    seq: int
    computer: Side | None
    phase: Phase
    turn: Side
    board: Board
    position: str
    dice: list[int]
    opening: Opening | None
    graph: TurnGraph | None
    cube: CubeView | None
    plan: Plan | None
    routines: list[Routine]
    is_retry: bool
    own_dice: bool
    is_imported: bool
    is_goal_settled: bool
    """A practice position's goal has been reached or missed."""
    turns: list[PlayedTurn]
    turns_omitted: int
    """The reply to a command leaves out the turns that its sender has already."""
    score: Score
    outcome: Outcome | None
    verdict: CoachCard | None = None
    """On the play that was just sent, if it is coached."""
    moves: str | None = None
    """The move list, after a command that adds to it."""


class GamePage(Wire):
    game: GameView
    settings: Settings
    refusals: CommonRefusals


class Command(Wire):
    kind: Literal[
        "roll", "move", "routine", "retry", "double", "take", "pass", "computer", "resign"
    ]
    seq: int
    moves: list[tuple[Point, Die]] = Field([], max_length=4)
    dice: tuple[Die, Die] | None = None
    level: Annotated[int, Field(ge=1, le=3)] | None = None
