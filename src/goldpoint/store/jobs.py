"""Reading and writing the long work that is still to be done."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from goldpoint.store.tables import jobs

MOST_FAILURES = 3
"""A job that has failed this often is set aside."""


class Job(NamedTuple):
    kind: str
    game_id: str
    learner_id: str
    progress: float = 0.0
    failures: int = 0

    @property
    def is_set_aside(self) -> bool:
        return self.failures >= MOST_FAILURES

    @property
    def key(self) -> dict[str, str]:
        return {"kind": self.kind, "game_id": self.game_id}


_JOBS = select(*(jobs.c[name] for name in Job._fields))
_IS_WAITING = jobs.c.failures < MOST_FAILURES


def add(connection: Connection, job: Job, now: datetime) -> None:
    """Store a job, unless that work is stored already."""
    if find(connection, job.kind, job.game_id) is None:
        connection.execute(insert(jobs).values(**job._asdict(), requested_at=now))


def find(connection: Connection, kind: str, game_id: str) -> Job | None:
    row = connection.execute(_JOBS.filter_by(kind=kind, game_id=game_id)).first()
    return Job(*row) if row else None


def waiting(connection: Connection) -> list[Job]:
    """The jobs that are not set aside, the latest first."""
    query = _JOBS.where(_IS_WAITING).order_by(jobs.c.requested_at.desc())
    return [Job(*row) for row in connection.execute(query)]


def count_waiting(connection: Connection, learner: str) -> int:
    query = select(func.count()).where(_IS_WAITING, jobs.c.learner_id == learner)
    return connection.scalar(query) or 0


def save_progress(connection: Connection, job: Job, progress: float) -> bool:
    """Record how far a job has come. False if it has been removed."""
    return bool(
        connection.execute(update(jobs).filter_by(**job.key).values(progress=progress)).rowcount
    )


def save_failures(connection: Connection, job: Job, failures: int) -> None:
    connection.execute(update(jobs).filter_by(**job.key).values(failures=failures))


def remove(connection: Connection, job: Job) -> None:
    connection.execute(delete(jobs).filter_by(**job.key))
