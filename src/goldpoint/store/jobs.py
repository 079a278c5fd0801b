"""These queries read and write jobs, which are the long work that is still to be done."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from goldpoint.store.tables import games, jobs, reviews

MOST_FAILURES = 3
"""A job that has failed this often is set aside."""


class JobKind(StrEnum):
    REVIEW = "review"
    CLOSER_LOOK = "inquiry"
    REMAKE = "remake"


class Job(NamedTuple):
    kind: str
    subject: str
    """The subject is the id of the job's game or closer look. For `REMAKE`, see `stale.py`."""
    learner_id: str
    progress: float = 0.0
    failures: int = 0

    @property
    def is_set_aside(self) -> bool:
        return self.failures >= MOST_FAILURES

    @property
    def key(self) -> dict[str, str]:
        return {"kind": self.kind, "subject": self.subject, "learner_id": self.learner_id}


_JOBS = select(*(jobs.c[name] for name in Job._fields))
_IS_WAITING = jobs.c.failures < MOST_FAILURES
_IS_REVIEW = jobs.c.kind == JobKind.REVIEW


def add(connection: Connection, job: Job, now: datetime, game_id: str | None) -> None:
    """Store a job, unless that work is stored already. Deleting its game deletes the job."""
    if find(connection, job.kind, job.learner_id, job.subject) is None:
        values = {**job._asdict(), "game_id": game_id, "requested_at": now}
        connection.execute(insert(jobs).values(values))


def hand_over_reviews(connection: Connection, match_id: str, learner: str, now: datetime) -> None:
    """Queue each review that the learner lacks in a match, and remove others' jobs in it."""
    in_match = select(games.c.id).filter_by(match_id=match_id)
    lacking = in_match.where(
        games.c.id.not_in(select(reviews.c.game_id).filter_by(learner_id=learner))
    )
    connection.execute(
        delete(jobs).where(jobs.c.learner_id != learner, jobs.c.game_id.in_(in_match))
    )
    for game_id in connection.scalars(lacking).all():
        add(connection, Job(JobKind.REVIEW, game_id, learner), now, game_id)


def find(connection: Connection, kind: str, learner: str, subject: str) -> Job | None:
    row = connection.execute(_JOBS.filter_by(**Job(kind, subject, learner).key)).first()
    return Job(*row) if row else None


def waiting(connection: Connection, kind: JobKind, limit: int | None = None) -> list[Job]:
    """List the jobs of a kind that are not set aside, the latest first."""
    query = _JOBS.where(jobs.c.kind == kind, _IS_WAITING)
    query = query.order_by(jobs.c.requested_at.desc()).limit(limit)
    return [Job(*row) for row in connection.execute(query)]


def count_waiting_reviews(connection: Connection, learner: str) -> int:
    query = select(func.count()).where(_IS_WAITING, _IS_REVIEW, jobs.c.learner_id == learner)
    return connection.scalar(query) or 0


def save_progress(connection: Connection, job: Job, progress: float) -> bool:
    """Record how far a job has come. False if it has been removed."""
    return bool(
        connection.execute(update(jobs).filter_by(**job.key).values(progress=progress)).rowcount
    )


def save_failures(connection: Connection, job: Job, failures: int) -> None:
    connection.execute(update(jobs).filter_by(**job.key).values(failures=failures))


def take_up(connection: Connection, kind: JobKind) -> None:
    """Put the jobs of a kind that were set aside back in the queue."""
    connection.execute(update(jobs).filter_by(kind=kind).where(~_IS_WAITING).values(failures=0))


def remove(connection: Connection, job: Job) -> bool:
    """Delete a job. Returns False if there is none such."""
    return bool(connection.execute(delete(jobs).filter_by(**job.key)).rowcount)


def remove_kind(connection: Connection, learner: str, kind: JobKind) -> None:
    connection.execute(delete(jobs).filter_by(learner_id=learner, kind=kind))
