"""These types are what the import form receives."""

from goldpoint.web.http.wire import Wire


class UnaskedMatch(Wire):
    index: int
    """The index is the match's place among the file's matches."""
    players: list[str]


class Imported(Wire):
    message: str
    unasked: list[UnaskedMatch]
    """If any match is unasked, the file is to be sent again with the learner's side in each."""
    opens: str | None
    """A file's position is shown at this address."""
    queued: int
    """The import put this many games in the queue for a review."""
