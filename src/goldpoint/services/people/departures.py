"""A learner can leave a match that they share with a friend."""

from datetime import datetime

from sqlalchemy import Connection

from goldpoint.store import jobs
from goldpoint.store.play import agreements
from goldpoint.store.review import match_links, reviews


def leave_match(connection: Connection, learner: str, match_id: str, now: datetime) -> bool:
    """Leave a match whole to the friend, without the learner's name.

    Returns False if the match is not shared. A game in play stops where it stands, and is reviewed.
    """
    keeper = agreements.hand_over(connection, match_id, learner)
    if keeper is None:
        return False
    match_links.remove(connection, match_id)
    reviews.remove_all_but(connection, keeper, match_id)
    jobs.hand_over_reviews(connection, match_id, keeper, now)
    return True
