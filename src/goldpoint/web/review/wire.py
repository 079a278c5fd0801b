"""These types are what a review's page receives."""

from goldpoint.web.board.wire import PastCube, Picture
from goldpoint.web.http.wire import Wire


class ReviewProgress(Wire):
    share: float
    is_done: bool
    is_set_aside: bool


class ReviewQueue(Wire):
    waiting: int
    """This many of the learner's games are still to be reviewed."""


class StudyStep(Wire):
    seq: int
    picture: Picture
    cube: PastCube | None
    is_error: bool


class StudyPage(Wire):
    steps: list[StudyStep]
    path: str
    """A step's card is fetched from this path, followed by the step's `seq`."""
    earlier_game: str | None
    later_game: str | None
    """The earlier and the later game are the addresses of this game's neighbours in its match."""


class StepCard(Wire):
    html: str
    pictures: dict[str, Picture]
    """Each play in the card's table has a picture, keyed by its notation."""
