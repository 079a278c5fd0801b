"""What the server and our own pages say to each other. The browser's types are made from these.

Points are in the numbering of whoever moves: 0 is off and 25 is the bar.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from goldpoint.rules.game import Phase
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import LONGEST_MATCH
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.routine import Routine


class Wire(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Board(Wire):
    """Each side's counts in its own numbering."""

    white: list[int]
    black: list[int]


class Step(Wire):
    origin: int
    target: int
    die: int
    hit: bool


class Edge(Step):
    to: int


class Refusal(Wire):
    """`text` may hold `{origin}`, `{target}` and `{pips}`, for the move that was tried."""

    text: str
    marks: list[int]


class TurnNode(Wire):
    """A stage of a turn. Its refusals are indexes into the graph's."""

    position: str
    dice: list[int]
    edges: list[Edge]
    stuck: dict[int, int]
    """Why the checker on a point has no edge, where that is not `any_stuck`."""
    any_stuck: int
    drops: dict[int, dict[int, int]]
    """Why a checker cannot reach a target, where that is not `any_drop`."""
    any_drop: int
    halt: Refusal | None
    """Why the turn ends here with dice unplayed."""


class TurnGraph(Wire):
    nodes: list[TurnNode]
    refusals: list[Refusal]


class CommonRefusals(Wire):
    not_yours: Refusal
    no_checker: Refusal
    roll_first: Refusal
    wrong_way: Refusal


class Picture(Wire):
    """A play to draw: the board before it, and its steps."""

    board: Board
    mover: Side
    viewer: Side
    dice: list[int]
    steps: list[Step]
    caption: str


class PlayedTurn(Picture):
    seq: int
    was_closed_out: bool
    cube_value: int
    cube_owner: Side | None


class Diagram(Wire):
    picture: Picture
    marks: list[int]
    badges: dict[int, int]


class Opening(Wire):
    white: int
    black: int
    ties: int


class Outcome(Wire):
    headline: str
    detail: str
    next: str


class Score(Wire):
    white: int
    black: int


class CubeChoice(Wire):
    seq: int
    side: Side


class Cube(Wire):
    value: int
    owner: Side | None
    is_offered: bool
    was_just_taken: bool
    refusal: str | None
    """Why the side on roll may not double."""
    choices: list[CubeChoice]
    match_length: int
    is_crawford: bool


class Plan(Wire):
    section: str
    name: str
    text: str


class Card(Wire):
    """The coach's card. Elements of `html` name the `pictures` that they show."""

    kind: Literal["hint", "verdict", "nudge", "answer"]
    """A hint is about the turn in progress, and an answer about an earlier one."""
    seq: int
    side: Side
    html: str
    spoken: str
    pictures: dict[str, Picture]
    advised: str | None = None
    """The picture to draw as arrows on the board in play."""
    plays_out: str | None = None
    """The picture to play through, step by step, as the card arrives."""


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
    cube: Cube | None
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
    verdict: Card | None = None
    """On the play that was just sent, if it is coached."""
    moves: str | None = None
    """The move list, after a command that adds to it."""


class GamePage(Wire):
    game: GameView
    settings: Settings
    refusals: CommonRefusals


class Danger(Wire):
    blots: dict[int, int]
    total: int
    html: str


class Fragment(Wire):
    html: str


Point = Annotated[int, Field(ge=0, le=25)]
Die = Annotated[int, Field(ge=1, le=6)]


class Command(Wire):
    kind: Literal[
        "roll", "move", "routine", "retry", "double", "take", "pass", "computer", "resign"
    ]
    seq: int
    moves: list[tuple[Point, Die]] = Field([], max_length=4)
    dice: tuple[Die, Die] | None = None
    level: Annotated[int, Field(ge=1, le=3)] | None = None


class Reading(Wire):
    """A typed play's (origin, die) steps, or why it is refused."""

    moves: list[tuple[Point, Die]]
    refusal: str | None


class Answer(Wire):
    moves: list[tuple[Point, Die]] = Field([], max_length=4)
    number: int | None = None


class Feedback(Wire):
    is_right: bool
    card: Card


class Work(Wire):
    share: float
    is_done: bool


class Imported(Wire):
    message: str
    players: list[str] = []
    """If any, the file is to be sent again with the learner's side."""


class SetUp(Wire):
    """The analysis board's form. White is on roll, and a `cube` of 0 is none."""

    board: Board
    roll: str
    cube: int = Field(ge=0, le=2**15)
    owner: Side | None
    length: int = Field(ge=0, le=LONGEST_MATCH)
    white_score: int = Field(ge=0)
    black_score: int = Field(ge=0)
    crawford: bool
    jacoby: bool


class Study(Wire):
    position: str
    xgid: str
    html: str
    pictures: dict[str, Picture]


EXPORTED = (
    GamePage,
    Diagram,
    Danger,
    Card,
    Fragment,
    Command,
    Reading,
    Feedback,
    Work,
    Imported,
    SetUp,
    Study,
)
