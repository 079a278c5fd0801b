"""These queries read and write a learner's finished reviews."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from goldpoint.store.play.games import Json
from goldpoint.store.tables import games, reviews, verdicts

OUTDATED = ""
"""A review or a card has this edition if its assessments have changed since it was made."""


class StoredReview(NamedTuple):
    summary: Json
    luck: Json
    edition: str | None
    """The edition is None if the review was made before database 12."""


def save(connection: Connection, learner: str, game_id: str, review: StoredReview) -> None:
    """Store a learner's review of a game, in place of any earlier one."""
    remove(connection, learner, game_id)
    values = {"learner_id": learner, "game_id": game_id, **review._asdict()}
    connection.execute(insert(reviews).values(values))


def remove(connection: Connection, learner: str, game_id: str) -> None:
    connection.execute(delete(reviews).filter_by(learner_id=learner, game_id=game_id))


def remove_all_but(connection: Connection, learner: str, match_id: str) -> None:
    """Remove everyone else's reviews of a match's games."""
    is_in_match = reviews.c.game_id.in_(select(games.c.id).filter_by(match_id=match_id))
    connection.execute(delete(reviews).where(is_in_match, reviews.c.learner_id != learner))


def save_checksum(connection: Connection, learner: str, game_id: str, checksum: str) -> None:
    query = update(reviews).filter_by(learner_id=learner, game_id=game_id)
    connection.execute(query.values(checksum=checksum))


def outdate(connection: Connection, learner: str, problem: str) -> None:
    """Mark as outdated the learner's reviews of the games in which a problem came up."""
    has_problem = reviews.c.game_id.in_(select(verdicts.c.game_id).filter_by(problem=problem))
    query = update(reviews).filter_by(learner_id=learner)
    query = query.where(has_problem, reviews.c.edition.is_not(None))
    connection.execute(query.values(edition=OUTDATED))


def find(connection: Connection, learner: str, game_id: str) -> StoredReview | None:
    query = select(*reviews.c[StoredReview._fields]).filter_by(learner_id=learner, game_id=game_id)
    row = connection.execute(query).first()
    return StoredReview(*row) if row else None
