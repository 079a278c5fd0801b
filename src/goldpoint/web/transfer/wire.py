"""What the import form receives."""

from goldpoint.web.http.wire import Wire


class Imported(Wire):
    message: str
    players: list[str]
    """If any, the file is to be sent again with the learner's side."""
