"""A job remakes whatever an older engine or coach found, or a closer look has changed."""

import asyncio
from dataclasses import dataclass
from functools import partial

from goldpoint.coach.grading.choices import cube_action
from goldpoint.coach.grading.closer_looks import DEPTHS, CloserLook, Findings
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.ideas import OTHER, idea_of, taught
from goldpoint.coach.play_reasons.rivals import rival
from goldpoint.engine.tasks import Engine, Priority
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.notation import parse_play
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.closer_looks import STEP_SECONDS
from goldpoint.services.analysis.findings import read_look
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.jobs import Job, Jobs, Steps
from goldpoint.services.play.reading import read_game, seated
from goldpoint.services.review.breakdowns import broken_down, keep_breakdown
from goldpoint.services.review.reviewer import Reviewer
from goldpoint.services.review.sound_cards import sound_card
from goldpoint.services.review.soundness import sound_game
from goldpoint.services.review.stored_looks import UNKNOWN_ENGINE, find_look_so_far, keep_look
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.review import closer_looks, reviews, stale
from goldpoint.store.times import microseconds
from goldpoint.store.training import cards
from goldpoint.store.training.cards import StoredCard


@dataclass(frozen=True)
class Remaker:
    """A `Remaker` remakes what is stale.

    Schedules, stars, notes, removals and rollouts never change.
    """

    database: Database
    jobs: Jobs
    assessor: Assessor
    """The assessor's advisor works in the background."""
    reviewer: Reviewer

    def remake(self, job: Job) -> Steps:
        """Make one game's assessments and review again, or one card's findings, or one search."""
        learner, (kind, _, name) = job.learner_id, job.subject.partition(" ")
        match kind:
            case stale.CARD:
                self.remake_card(learner, name)
            case stale.SEARCH:
                self._search_again(learner, name)
            case stale.CLOSER_LOOK:
                self._adopt_look(learner, name)
            case stale.BREAKDOWN:
                self._break_down(learner, name)
            case _:
                yield from self._remake_game(job)

    def remake_card(self, learner: str, name: str) -> None:
        """Find whether a stale card is still a mistake, and which principle it is about."""
        edition = self.jobs.edition.of_coach
        with self.database.reading() as connection:
            card = cards.find_card(connection, learner, name)
        if card is None or card.edition == edition or not sound_card(card):
            return
        found = asyncio.run(self._judged_again(learner, card))._replace(edition=edition)
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            latest = cards.find_card(connection, learner, name)
            # A review that has added to the card meanwhile has made it current too.
            if latest and (latest.played, latest.edition) == (card.played, card.edition):
                cards.save_findings(connection, learner, found)

    @property
    def _engine(self) -> Engine:
        return self.assessor.advisor.engine

    def _remake_game(self, job: Job) -> Steps:
        with self.database.reading() as connection:
            review = reviews.find(connection, job.learner_id, job.subject)
            is_current = review is not None and review.edition == self.jobs.edition.of_coach
            if is_current or not sound_game(connection, job.learner_id, job.subject):
                return
        yield from self.reviewer.review(job)

    def _break_down(self, learner: str, game_id: str) -> None:
        with self.database.reading() as connection:
            if not sound_game(connection, learner, game_id):
                return
            game = seated(read_game(connection, learner, game_id))
            review = reviews.find(connection, learner, game_id)
        found = broken_down(game, learner, self._engine)
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            # A review that has been made meanwhile has a breakdown of its own.
            if reviews.find(connection, learner, game_id) == review:
                keep_breakdown(connection, learner, game, found)

    async def _judged_again(self, learner: str, card: StoredCard) -> StoredCard:
        problem = Problem.parse(card.question)
        made = await self._verdicts(learner, problem, card.played)
        worst = max(made, key=lambda verdict: verdict.loss, default=None)
        is_cleared = worst is not None and worst.loss < Grade.MISTAKE.floor
        if worst is None or is_cleared:
            if card.idea in taught():
                return card._replace(is_cleared=is_cleared)
            worst = await self._likeliest_error(learner, problem)
        task = worst and partial(idea_of, worst)
        idea = await self.assessor.advisor.run(task) if task else OTHER
        return card._replace(idea=idea, is_cleared=is_cleared)

    async def _verdicts(
        self, learner: str, problem: Problem, played: tuple[str, ...]
    ) -> list[Verdict | CubeVerdict]:
        """Grade the choices that a card has stored as text."""
        if not played:
            return []
        if problem.roll is None:
            values = await self.assessor.cube(learner, problem)
            return [CubeVerdict(problem.game, values, cube_action(each)) for each in played]
        plays = [parse_play(problem.position, problem.roll, each) for each in played]
        return list(map((await self.assessor.roll(learner, problem, *plays)).verdict, plays))

    async def _likeliest_error(
        self, learner: str, problem: Problem
    ) -> Verdict | CubeVerdict | None:
        if problem.roll:
            return rival(await self.assessor.roll(learner, problem))
        values = await self.assessor.cube(learner, problem)
        actions = (
            (CubeAction.TAKE, CubeAction.PASS) if problem.is_answer else (None, CubeAction.DOUBLE)
        )
        verdicts = (CubeVerdict(problem.game, values, action) for action in actions)
        return next((each for each in verdicts if each.grade.is_error), None)

    def _search_again(self, learner: str, key: str) -> None:
        with self.database.reading() as connection:
            kept = closer_looks.find(connection, learner, key)
        if kept is None or kept.depth != DEPTHS["search"] or kept.evaluator == self._engine.name:
            return
        problem = Problem.parse(key)
        position, stakes, roll, _ = problem
        if not (roll and (scored := read_look(position, roll, kept.findings))):
            return
        best = asyncio.run(self.assessor.advisor.assessment(position, roll, stakes)).best
        plays = {play.result: play for play in (best, *(each.play for each in scored))}
        look = CloserLook(problem.game, tuple(plays.values()), "search")
        outcomes = self._engine.submit(look.task(0), Priority.BACKGROUND, STEP_SECONDS).result()
        self._keep(learner, look, Findings().adding(outcomes), self._engine.name, kept.found_at + 1)

    def _adopt_look(self, learner: str, name: str) -> None:
        """Make a look that an earlier release finished the learner's assessment of its problem."""
        with self.database.reading() as connection:
            so_far = find_look_so_far(connection, learner, name)
        if so_far and so_far.is_finished:
            found_at = microseconds(so_far.started_at)
            self._keep(learner, so_far.look, so_far.findings, UNKNOWN_ENGINE, found_at)

    def _keep(
        self, learner: str, look: CloserLook, findings: Findings, engine: str, found_at: int
    ) -> None:
        with self.database.writing() as connection:
            if learners.lock(connection, learner):
                keep_look(connection, learner, look, findings, engine, found_at)
                self.jobs.request_remaking(connection, learner)
