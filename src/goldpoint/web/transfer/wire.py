"""These types are what the import form receives."""

from goldpoint.web.http.wire import Wire


class UnaskedMatch(Wire):
    index: int
    """Among the file's matches."""
    players: list[str]


class Imported(Wire):
    message: str
    unasked: list[UnaskedMatch]
    """If any, the file is to be sent again with the learner's side in each."""
    opens: str | None
    """The address at which a file's position is shown."""
    queued: int
    """How many games it put in the queue for a review."""
