"""What the analysis board sends and receives."""

from pydantic import Field

from goldpoint.rules.position import Side
from goldpoint.rules.stakes import LONGEST_MATCH
from goldpoint.web.board.wire import Board, Picture
from goldpoint.web.http.wire import Wire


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
