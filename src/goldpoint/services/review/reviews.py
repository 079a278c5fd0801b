"""Reading a finished game's review, or how far it has come."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.review import GameReview
from goldpoint.rules.errors import IllegalError
from goldpoint.services.jobs import Job, JobKind, Jobs
from goldpoint.services.play.seated_game import own_game
from goldpoint.services.play.viewed_game import ViewedGame, viewed_game
from goldpoint.services.review.soundness import sound_game
from goldpoint.services.review.summary import LUCK, Summary
from goldpoint.store import cards, games, jobs
from goldpoint.store import reviews as store
from goldpoint.store.database import Database
from goldpoint.store.errors import DamagedError


class ReviewStatus(NamedTuple):
    viewed: ViewedGame
    review: GameReview | None
    """None until it is ready."""
    job: Job | None
    """The work on it, while there is any."""
    cards_due: int
    is_outdated: bool
    """The stored sums were made when other choices counted as decisions."""
    ids_in_match: list[str]


@dataclass(frozen=True)
class Reviews:
    """Each method raises `NotFoundError` unless the learner has that game."""

    database: Database
    jobs: Jobs
    clock: Callable[[], datetime]

    def status(self, learner: str, game_id: str) -> ReviewStatus:
        with self.database.reading() as connection:
            match = own_game(connection, learner, game_id).match
            ids = games.ids_in_match(connection, match.id)
            if not sound_game(connection, learner, game_id):
                raise DamagedError("damaged.game")
            viewed, review, is_outdated = stored_review(connection, learner, game_id)
            job = jobs.find(connection, JobKind.REVIEW, match.owner, game_id)
            counts = cards.counts(connection, learner, self.clock())
        cards_due = sum(due for due, _ in counts.values())
        return ReviewStatus(viewed, review, job, cards_due, is_outdated, ids)

    def open(self, learner: str, game_id: str) -> ReviewStatus:
        """Like `status`, and begins a review that is lacking or outdated.

        Raises `IllegalError` if the game is still being played.
        """
        status = self.status(learner, game_id)
        if not status.viewed.game.is_finished:
            raise IllegalError("illegal_action.review_too_early")
        if (status.review is None or status.is_outdated) and status.job is None:
            with self.database.writing_once() as connection:
                owner = own_game(connection, learner, game_id).match.owner
                self.jobs.request(connection, JobKind.REVIEW, owner, game_id)
            self.jobs.wake()
        return status

    def try_again(self, learner: str, game_id: str) -> None:
        """Take up a review that was set aside."""
        if job := self.status(learner, game_id).job:
            self.jobs.try_again(job)


def stored_review(
    connection: Connection, learner: str, game_id: str
) -> tuple[ViewedGame, GameReview | None, bool]:
    """A sound game, its review once that is ready, and whether the stored sums are outdated."""
    viewed, stored = viewed_game(connection, learner, game_id), store.find(connection, game_id)
    if not (stored and viewed.game.is_fully_judged):
        return viewed, None, False
    found, kept = viewed.game.decisions, Summary.model_validate(stored[0]).tallies
    tallies = {
        side: tally.recounted(each for each in found if each.side is side)
        for side, tally in kept.items()
    }
    is_outdated = any(tallies[side].decisions != kept[side].decisions for side in kept)
    return viewed, GameReview(found, LUCK.validate_python(stored[1]), tallies), is_outdated
