"""Leaving a match that a friend has too."""

from datetime import datetime

from sqlalchemy import Connection

from goldpoint.store import jobs
from goldpoint.store.play import agreements
from goldpoint.store.review import match_links, reviews


def leave_match(connection: Connection, learner: str, match_id: str, now: datetime) -> bool:
    """Leave it whole to the friend, without the learner's name. False if it is not shared.

    A game in play stops where it stands, and is reviewed.
    """
    keeper = agreements.hand_over(connection, match_id, learner)
    if keeper is None:
        return False
    match_links.remove(connection, match_id)
    reviews.remove_all_but(connection, keeper, match_id)
    jobs.hand_over_reviews(connection, match_id, keeper, now)
    return True
