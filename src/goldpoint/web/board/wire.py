"""These types carry boards, turns and the coach's card to the browser.

Points are in the numbering of whoever moves: 0 is off and 25 is the bar.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from goldpoint.rules.position import Side
from goldpoint.web.http.wire import Wire

Point = Annotated[int, Field(ge=0, le=25)]
Die = Annotated[int, Field(ge=1, le=6)]


class Board(Wire):
    """A `Board` has each side's counts of checkers, in that side's own numbering."""

    white: list[int]
    black: list[int]


class Step(Wire):
    origin: int
    target: int
    die: int
    hit: bool


# A turn has hundreds of these and of its nodes, and a dataclass is much lighter than a model.
@dataclass(slots=True)
class Edge:
    origin: int
    target: int
    die: int
    hit: bool
    to: int


class Refusal(Wire):
    """A `Refusal` says why a move fails. `text` may hold `{origin}`, `{target}` and `{pips}`.

    The browser fills those in for the move that was tried.
    """

    text: str
    marks: list[int]


@dataclass(slots=True)
class TurnNode:
    """A `TurnNode` is a stage of a turn. It gives refusals as indexes into the graph's list."""

    position: str
    dice: list[int]
    edges: list[Edge]
    stuck: dict[int, int]
    """These refusals say why the checker on a point has no edge, where that is not `any_stuck`."""
    any_stuck: int
    drops: dict[int, dict[int, int]]
    """These refusals say why a checker cannot reach a target, where that is not `any_drop`."""
    any_drop: int
    halt: Refusal | None
    """The halt says why the turn ends here with dice unplayed."""


class TurnGraph(Wire):
    nodes: list[TurnNode]
    refusals: list[Refusal]


class CommonRefusals(Wire):
    not_yours: Refusal
    no_checker: Refusal
    roll_first: Refusal
    wrong_way: Refusal


class PastCube(Wire):
    value: int
    owner: Side | None
    is_offered: bool
    """An offered cube is offered to the side whose choice it is."""


class Picture(Wire):
    """A `Picture` is a play to draw: the board before it, and its steps."""

    board: Board
    mover: Side
    viewer: Side
    dice: list[int]
    steps: list[Step]
    caption: str
    real_board: Board | None = None
    """A picture of a twin board has the real board that it differs from."""


class Diagram(Wire):
    picture: Picture
    marks: list[int]
    badges: dict[int, int]
    cube: PastCube | None = None
    """Any offer of the cube is to the viewer."""
    is_error: bool = False
    """An error's play is drawn as the worse one."""


class Moment(Wire):
    """A `Moment` is one roll of an example game, as it is played after each of two plays."""

    heading: str
    pictures: list[Picture]


class ExampleGame(Wire):
    title: str
    moments: list[Moment]


class Score(Wire):
    white: int
    black: int


class CubeChoice(Wire):
    seq: int
    side: Side


class CubeView(Wire):
    value: int
    owner: Side | None
    is_offered: bool
    was_just_taken: bool
    refusal: str | None
    """The refusal says why the side on roll may not double."""
    choices: list[CubeChoice]
    match_length: int
    is_crawford: bool


class CoachCard(Wire):
    """A `CoachCard` is what the coach shows. Elements of `html` name their `pictures`."""

    kind: Literal["hint", "verdict", "nudge", "answer"]
    """A hint is about the turn in progress, and an answer about an earlier one."""
    seq: int
    side: Side
    html: str
    spoken: str
    pictures: dict[str, Picture]
    is_error: bool = False
    advised: str | None = None
    """The advised picture is drawn as arrows on the board in play."""
    plays_out: str | None = None
    """This picture is played through, step by step, as the card arrives."""
    has_reason: bool = False
    """If the card gives a reason for a play, no plan but its own may stand beside it."""
    plan: str | None = None


class PlayComparison(Wire):
    """A `PlayComparison` has two plays side by side, and their turn for entering another."""

    html: str
    pictures: dict[str, Picture]
    """The better play's picture is named `best`, and the worse play's is named `other`."""
    shown: str
    """The picture that is shown is of the play that was asked about."""
    board: Board
    position: str
    mover: Side
    viewer: Side
    dice: list[int]
    graph: TurnGraph
    refusals: CommonRefusals


class Danger(Wire):
    blots: dict[int, int]
    total: int
    html: str


class Reading(Wire):
    """A `Reading` has a typed play's (origin, die) steps, or says why the play is refused."""

    moves: list[tuple[Point, Die]]
    refusal: str | None
