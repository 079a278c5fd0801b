"""What an exercise's page sends and receives."""

from pydantic import Field

from goldpoint.web.board.wire import CoachCard, Die, Point
from goldpoint.web.http.wire import Wire


class Answer(Wire):
    moves: list[tuple[Point, Die]] = Field([], max_length=4)
    number: int | None = None


class Feedback(Wire):
    is_right: bool
    card: CoachCard
