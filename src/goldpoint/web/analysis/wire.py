"""These types are what the analysis board sends and receives."""

from pydantic import Field

from goldpoint.coach.grading.closer_looks import Method
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import CUBE_LIMIT, LONGEST_MATCH
from goldpoint.web.board.wire import Board, CommonRefusals, Die, Picture, Point, TurnGraph
from goldpoint.web.http.wire import Wire


class SetUp(Wire):
    """A `SetUp` is the analysis board's form. White is on roll, and a `cube` of 0 means none."""

    board: Board
    roll: str
    cube: int = Field(ge=0, le=2**15)
    owner: Side | None
    length: int = Field(ge=0, le=LONGEST_MATCH)
    white_score: int = Field(ge=0)
    black_score: int = Field(ge=0)
    crawford: bool
    jacoby: bool
    cube_limit: int = Field(default=CUBE_LIMIT, ge=2, le=2**15)
    own: list[tuple[Point, Die]] | None = Field(default=None, max_length=4)
    """The learner's own play is to be judged among the leading ones."""


class AnalysisPage(Wire):
    set_up: SetUp
    start: SetUp
    refusals: CommonRefusals


class CloserLookView(Wire):
    id: str
    problem: str
    html: str
    html_elsewhere: str
    """This HTML is shown while the board has another problem."""
    is_running: bool
    progress: float


class Study(Wire):
    problem: str
    position: str
    xgid: str
    query: str
    """The query is that of this page's address."""
    question: str | None
    """This address sets the position as a question. It is None if the position holds no choice."""
    text: str
    html: str
    pictures: dict[str, Picture]
    after: dict[str, SetUp]
    """Each play is mapped to the position that it leads to."""
    dice: list[int]
    graph: TurnGraph | None
    look: CloserLookView | None
    may_search: bool
    """A deeper search is offered if it could change the grades."""
    may_roll_out: bool
    """A short rollout is offered if it could change the grades. After a full one it cannot."""


class Rolls(Wire):
    """`Rolls` shows Black's rolls after a play. Elements of `html` name their `pictures`."""

    html: str
    pictures: dict[str, Picture]


class NewCloserLook(Wire):
    set_up: SetUp
    method: Method
