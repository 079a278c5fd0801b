"""The job of reviewing a finished game."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime

from goldpoint.coach.review import GameReview
from goldpoint.coach.review_work import ReviewWork
from goldpoint.engine.tasks import Engine, Priority
from goldpoint.rules.position import Side
from goldpoint.services.jobs import Job, Steps
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.play.verdicts import VerdictKeeper
from goldpoint.services.review.cards import keep_cards, new_card
from goldpoint.services.review.soundness import seal_if_sound
from goldpoint.services.review.summary import Summary
from goldpoint.store import games, learners, reviews
from goldpoint.store.database import Database


@dataclass(frozen=True)
class Reviewer:
    database: Database
    engine: Engine
    keeper: VerdictKeeper
    clock: Callable[[], datetime]

    def review(self, job: Job) -> Steps:
        """Judge what has no verdict yet, saving as it goes; then store the sums and the cards."""
        if not (game := self._game(job)):
            return
        work = ReviewWork(game.record, self.engine, Priority.BACKGROUND, game.judged)
        with closing(work):
            for found in work.findings():
                self.keeper.keep(job.subject, {**found.plays, **found.cubes})
                yield found.share_done
            # The sums are of the stored verdicts, some of which live play may have made meanwhile.
            if not (judged := self._game(job)):
                return
            review = work.summed_up(judged.verdicts, judged.cube_verdicts, judged.hinted).result()
        if not self._save(job, game, review):
            yield from self.review(job)

    def _save(self, job: Job, game: SeatedGame, review: GameReview) -> bool:
        """Stores nothing, and returns False, if the game's colours were exchanged meanwhile."""
        now = self.clock()
        summary = Summary.of(review, game.record.game.result).model_dump(mode="json")
        luck = {str(seq): worth for seq, worth in review.luck.items()}
        mistakes = [each for each in review.decisions if each.is_mistake]
        made = {
            side: [new_card(each, now) for each in mistakes if each.side is side] for side in Side
        }
        with self.database.writing_once() as connection:
            learners.lock(connection, job.learner_id)
            stored = games.find_game(connection, job.learner_id, job.subject)
            if stored is None:
                return True
            if stored.record != game.record:
                return False
            reviews.save(connection, game.id, summary, luck)
            for side, own in made.items():
                if learner := stored.match.seats[side].learner:
                    keep_cards(connection, learner, own)
        seal_if_sound(self.database, job.learner_id, game.id)
        return True

    def _game(self, job: Job) -> SeatedGame | None:
        """The job's game; None if it has been deleted meanwhile."""
        with self.database.reading() as connection:
            stored = games.find_game(connection, job.learner_id, job.subject)
        return SeatedGame.of(stored) if stored else None
