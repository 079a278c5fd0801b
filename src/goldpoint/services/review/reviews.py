"""This module reads a finished game's review, or how far the work on it has come."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.reviews.review import GameReview
from goldpoint.rules.errors import IllegalError
from goldpoint.services.jobs import Job, JobKind, Jobs
from goldpoint.services.play.reading import read_game
from goldpoint.services.play.viewed_game import ViewedGame, viewed_game
from goldpoint.services.review.soundness import sound_game
from goldpoint.services.review.summary import LUCK, Summary
from goldpoint.store import jobs
from goldpoint.store.database import Database
from goldpoint.store.errors import DamagedError
from goldpoint.store.play import games
from goldpoint.store.review import reviews as store
from goldpoint.store.training import cards


class ReviewStatus(NamedTuple):
    viewed: ViewedGame
    review: GameReview | None
    """The review is None until it is ready."""
    job: Job | None
    """The job is the work on the review, while there is any."""
    cards_due: int
    is_stale: bool
    """A review is stale if another engine or coach made it, or if a closer look has been taken
    since it was made."""
    ids_in_match: list[str]

    @property
    def is_ready(self) -> bool:
        """Tell whether there is a review to show. A stale one will do once it cannot be remade."""
        is_set_aside = self.job is not None and self.job.is_set_aside
        return self.review is not None and (is_set_aside or not self.is_stale)


@dataclass(frozen=True)
class Reviews:
    """`Reviews` reads the reviews of a learner's games, and asks for any that is lacking.

    Each method raises `NotFoundError` unless the learner has that game.
    """

    database: Database
    jobs: Jobs
    clock: Callable[[], datetime]

    def status(self, learner: str, game_id: str) -> ReviewStatus:
        with self.database.reading() as connection:
            match = read_game(connection, learner, game_id).match
            ids = games.ids_in_match(connection, match.id)
            if not sound_game(connection, learner, game_id):
                raise DamagedError("damaged.game")
            viewed, review, edition = stored_review(connection, learner, game_id)
            job = jobs.find(connection, JobKind.REVIEW, learner, game_id)
            counts = cards.counts(connection, learner, self.clock())
        cards_due = sum(due for due, _ in counts.values())
        is_stale = edition != self.jobs.edition.of_coach
        return ReviewStatus(viewed, review, job, cards_due, is_stale, ids)

    def open(self, learner: str, game_id: str) -> ReviewStatus:
        """Give the `status`, and begin at once on a review that is lacking or stale.

        Raises `IllegalError` if the game is still being played.
        """
        status = self.status(learner, game_id)
        if not status.viewed.game.is_finished:
            raise IllegalError("illegal_action.review_too_early")
        if not status.is_ready and status.job is None:
            with self.database.writing_once() as connection:
                self.jobs.request(connection, JobKind.REVIEW, learner, game_id)
            self.jobs.wake()
        return status

    def try_again(self, learner: str, game_id: str) -> None:
        """Take up a review that was set aside."""
        if job := self.status(learner, game_id).job:
            self.jobs.try_again(job)


def stored_review(
    connection: Connection, learner: str, game_id: str
) -> tuple[ViewedGame, GameReview | None, str | None]:
    """Read a sound game, its review if that is ready, and the edition that made the review."""
    viewed, stored = (
        viewed_game(connection, learner, game_id),
        store.find(connection, learner, game_id),
    )
    if not (stored and viewed.game.is_fully_judged):
        return viewed, None, None
    found, kept = viewed.game.decisions, Summary.model_validate(stored.summary).tallies
    tallies = {
        side: tally.recounted(each for each in found if each.side is side)
        for side, tally in kept.items()
    }
    return viewed, GameReview(found, LUCK.validate_python(stored.luck), tallies), stored.edition
