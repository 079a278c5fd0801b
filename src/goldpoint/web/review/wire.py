"""These types are what a review's page receives."""

from goldpoint.web.board.wire import PastCube, Picture
from goldpoint.web.http.wire import Wire


class ReviewProgress(Wire):
    share: float
    is_done: bool
    is_set_aside: bool


class ReviewQueue(Wire):
    waiting: int
    """How many of the learner's games are still to be reviewed."""


class StudyStep(Wire):
    seq: int
    picture: Picture
    cube: PastCube | None
    is_error: bool


class StudyPage(Wire):
    steps: list[StudyStep]
    path: str
    """With a step's `seq` after it, where its card is to be had."""
    earlier_game: str | None
    later_game: str | None
    """The addresses of those beside it in its match."""


class StepCard(Wire):
    html: str
    pictures: dict[str, Picture]
    """Of each play in its table, by notation."""
