"""A job reviews a game for one of its players."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta

from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.reviews.review import GameReview
from goldpoint.coach.reviews.review_work import ReviewWork
from goldpoint.engine.protocol import CubeValues
from goldpoint.engine.tasks import Engine, Priority
from goldpoint.services.jobs import Job, Jobs, Steps
from goldpoint.services.play.reading import find_game, seated
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.play.verdicts import VerdictKeeper
from goldpoint.services.review.breakdowns import broken_down, keep_breakdown
from goldpoint.services.review.cards import keep_cards
from goldpoint.services.review.earlier_releases import carry_over
from goldpoint.services.review.soundness import seal_if_sound
from goldpoint.services.review.summary import Summary
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.play import games, verdicts
from goldpoint.store.review import reviews
from goldpoint.store.review.reviews import StoredReview


@dataclass(frozen=True)
class Reviewer:
    database: Database
    jobs: Jobs
    engine: Engine
    keeper: VerdictKeeper
    clock: Callable[[], datetime]

    def review(self, job: Job) -> Steps:
        """Assess what has no current assessment, saving as it goes; then store sums and cards.

        A game that is still being played has only its stale assessments made again.
        """
        if not (game := self._game(job)):
            return
        with self.database.reading() as connection:
            made_by = verdicts.provenances(connection, game.id)
        if any(each.is_from_an_earlier_release for each in made_by.values()):
            with self.database.writing() as connection:
                carry_over(connection, self.jobs, job.learner_id, game.id)
        choices = game.choices_by_seq
        current = self.jobs.edition.of_search
        stale = {seq for seq, each in made_by.items() if each != (current, False)}
        wanted = stale | (choices.keys() - made_by.keys() if game.is_finished else set())
        work = ReviewWork(game.record, self.engine, Priority.BACKGROUND, choices.keys() - wanted)
        with closing(work):
            for plays, cubes, share_done in work.arrivals():
                found: dict[int, Assessment | CubeValues] = {**plays, **cubes}
                self.keeper.keep(game, {choices[seq]: each for seq, each in found.items()})
                yield share_done
            # The sums are of the stored verdicts, some of which live play may have made meanwhile.
            if not (game.is_finished and (judged := self._game(job))):
                return
            review = work.summed_up(judged.verdicts, judged.cube_verdicts, judged.hinted).result()
        if judged.record != game.record or not self._save(job, judged, review):
            yield from self.review(job)

    def _save(self, job: Job, game: SeatedGame, review: GameReview) -> bool:
        """Store a review with its breakdown and cards.

        Stores nothing, and returns False, if what was summed up has changed meanwhile.
        """
        learner, edition = job.learner_id, self.jobs.edition.of_coach
        summary = Summary.of(review, game.record.game.result).model_dump(mode="json")
        luck = {str(seq): worth for seq, worth in review.luck.items()}
        breakdown = broken_down(game, learner, self.engine)
        with self.database.writing_once() as connection:
            learners.lock(connection, learner)
            stored = find_game(connection, learner, game.id)
            if stored is None:
                return True
            summed_up = game.record, game.hinted, game.closer_looks
            if (stored.record, stored.log.hinted, stored.closer_looks) != summed_up:
                return False
            seats = stored.match.seats
            own = (each for each in review.decisions if seats[each.side].learner == learner)
            mistakes = [each for each in own if each.is_mistake]
            is_new = reviews.find(connection, learner, game.id) is None
            made_after = games.began_at(connection, game.id) if is_new else None
            reviews.save(connection, learner, game.id, StoredReview(summary, luck, edition))
            keep_breakdown(connection, learner, game, breakdown)
            # An imported mistake was made earlier, so today's round need not leave it to tomorrow.
            due = self.clock() - timedelta(days=1 if game.is_imported else 0)
            keep_cards(connection, learner, mistakes, edition, due, made_after)
        seal_if_sound(self.database, learner, game.id)
        return True

    def _game(self, job: Job) -> SeatedGame | None:
        """Read the job's game, or return None if it has been deleted meanwhile."""
        with self.database.reading() as connection:
            stored = find_game(connection, job.learner_id, job.subject)
        return seated(stored) if stored else None
