"""What a review's page receives."""

from goldpoint.web.http.wire import Wire


class ReviewProgress(Wire):
    share: float
    is_done: bool
    is_set_aside: bool
