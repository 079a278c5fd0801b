"""Deeper searches and rollouts run as jobs that a learner starts, watches and may stop."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.grading.closer_looks import DEPTHS, CloserLook, Findings, Method
from goldpoint.engine.tasks import Engine, Priority
from goldpoint.rules.actions import Moved
from goldpoint.rules.game import Game
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.plays import Play
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.closer_looks import STEP_SECONDS, closer_look_at
from goldpoint.services.analysis.findings import read_look
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.errors import NotFoundError
from goldpoint.services.jobs import Job, JobKind, Jobs, Steps
from goldpoint.services.play.matches import new_id
from goldpoint.services.review.remaker import Remaker
from goldpoint.services.review.stored_looks import (
    CloserLookQuestion,
    CloserLookSoFar,
    find_look_so_far,
    keep_look,
    looks_so_far,
)
from goldpoint.services.threads import in_thread
from goldpoint.store import jobs
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.play import verdicts
from goldpoint.store.play.action_codec import decode_action
from goldpoint.store.review import closer_looks
from goldpoint.store.review import look_requests as store
from goldpoint.store.times import microseconds

_KEPT = 20
_GAMES_CONSULTED = 20


class CloserLookStatus(NamedTuple):
    so_far: CloserLookSoFar
    is_running: bool


@dataclass(frozen=True)
class CloserLooks:
    """`CloserLooks` runs a learner's deeper searches and rollouts.

    A method that takes an id raises `NotFoundError` unless the learner has that look.
    """

    database: Database
    jobs: Jobs
    assessor: Assessor
    remaker: Remaker
    clock: Callable[[], datetime]

    async def start(
        self, learner: str, game: Game, method: Method, own: Play | None
    ) -> CloserLookStatus:
        """Begin a closer look, and stop any other of the learner's.

        `own` is a play that it must include.
        """
        problem = Problem.in_game(game)
        assessment = await self.assessor.roll(learner, problem) if game.roll else None
        met = await in_thread(self._plays_met, learner, problem)
        return await in_thread(
            self._queue_up, learner, closer_look_at(game, method, assessment, own, *met)
        )

    def _queue_up(self, learner: str, look: CloserLook) -> CloserLookStatus:
        name, question = new_id(), CloserLookQuestion.of(look).model_dump(mode="json")
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            jobs.remove_kind(connection, learner, JobKind.CLOSER_LOOK)
            store.keep_latest(connection, learner, _KEPT - 1)
            store.add(connection, learner, self.clock(), id=name, question=question, findings={})
            jobs.add(connection, Job(JobKind.CLOSER_LOOK, name, learner), self.clock(), None)
        self.jobs.wake()
        return self.status(learner, name)

    def status(self, learner: str, name: str) -> CloserLookStatus:
        with self.database.reading() as connection:
            if so_far := find_look_so_far(connection, learner, name):
                return _status(connection, learner, so_far)
        raise NotFoundError("not_found.closer_look")

    def to_show(self, learner: str, game: Game) -> CloserLookStatus | None:
        """Find the learner's running look at any position, or else their latest at this one.

        A search is not shown beside the grades of a rollout, which it does not replace.
        """
        key = Problem.in_game(game).key
        with self.database.reading() as connection:
            found = [
                _status(connection, learner, each) for each in looks_so_far(connection, learner)
            ]
            look = closer_looks.find(connection, learner, key)
        running = (each for each in found if each.is_running)
        here = (
            each
            for each in found
            if each.so_far.problem.key == key
            and (look is None or DEPTHS[each.so_far.look.method] >= look.depth)
        )
        return next(running, None) or next(here, None)

    def stop(self, learner: str, name: str) -> CloserLookStatus:
        """Stop a look. What it has found stays to be read, but changes no grade."""
        with self.database.writing() as connection:
            jobs.remove(connection, Job(JobKind.CLOSER_LOOK, name, learner))
        return self.status(learner, name)

    def work(self, job: Job) -> Steps:
        """Carry a look on from what is stored, and at the end make it the learner's assessment."""
        learner, engine = job.learner_id, self.assessor.advisor.engine
        with self.database.reading() as connection:
            so_far = find_look_so_far(connection, learner, job.subject)
        if so_far is None:
            return
        while not so_far.is_finished:
            so_far = so_far._replace(findings=_further(so_far.look, so_far.findings, engine))
            with self.database.writing() as connection:
                store.save_findings(connection, so_far.id, asdict(so_far.findings))
            if not so_far.is_finished:
                yield so_far.progress
        with self.database.writing() as connection:
            if not learners.lock(connection, learner):
                return
            earlier = closer_looks.find(connection, learner, so_far.problem.key)
            found_at = max(microseconds(self.clock()), earlier.found_at + 1 if earlier else 0)
            keep_look(connection, learner, so_far.look, so_far.findings, engine.name, found_at)
            self.jobs.request_remaking(connection, learner)
        # Its cards are not left to wait behind other work, since their learner is watching.
        for name in so_far.problem.card_names:
            self.remaker.remake_card(learner, name)

    def _plays_met(self, learner: str, problem: Problem) -> list[Play]:
        """List the plays of a roll that were made in the learner's games, or looked at before."""
        position, _, roll, _ = problem
        if roll is None:
            return []
        with self.database.reading() as connection:
            taken = verdicts.actions_taken(connection, learner, problem.key, _GAMES_CONSULTED)
        made = []
        for text in taken:
            with suppress(ValueError):
                if isinstance(action := decode_action(text), Moved):
                    made.append(play_of_dice(position, roll, action.moves))
        closer = self.assessor.closer_look(learner, problem)
        return [*made, *(each.play for each in read_look(position, roll, closer and closer[1]))]


def _further(look: CloserLook, findings: Findings, engine: Engine) -> Findings:
    """Run one more task for each core, and add its games to the findings.

    The look ends on the same game however many cores there are.
    """
    steps = range(engine.width if look.is_rollout else 1)
    tasks = (look.task(findings.games + step * look.games_at_a_time) for step in steps)
    for future in [engine.submit(task, Priority.BACKGROUND, STEP_SECONDS) for task in tasks]:
        if look.progress(findings) < 1:
            findings = findings.adding(future.result())
    return findings


def _status(connection: Connection, learner: str, so_far: CloserLookSoFar) -> CloserLookStatus:
    job = jobs.find(connection, JobKind.CLOSER_LOOK, learner, so_far.id)
    return CloserLookStatus(so_far, is_running=job is not None and not job.is_set_aside)
