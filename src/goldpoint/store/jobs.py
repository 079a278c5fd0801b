"""Reading and writing the long work that is still to be done."""

from collections.abc import Collection
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    delete,
    exists,
    func,
    insert,
    literal,
    null,
    select,
    update,
)

from goldpoint.store.seats import is_match_of
from goldpoint.store.tables import cards, games, jobs, matches, reviews

MOST_FAILURES = 3
"""A job that has failed this often is set aside."""


class JobKind(StrEnum):
    REVIEW = "review"
    INQUIRY = "inquiry"
    REGROUP_GAME = "regroup_game"
    REGROUP_CARD = "regroup_card"


class Job(NamedTuple):
    kind: str
    subject: str
    """The id of its game or its inquiry, or the name of its card."""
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
_IS_REGROUPING = jobs.c.kind.in_([JobKind.REGROUP_GAME, JobKind.REGROUP_CARD])


def add(connection: Connection, job: Job, now: datetime, game_id: str | None) -> None:
    """Store a job, unless that work is stored already. It goes when its game does."""
    if find(connection, job.kind, job.learner_id, job.subject) is None:
        values = {**job._asdict(), "game_id": game_id, "requested_at": now}
        connection.execute(insert(jobs).values(values))


def add_regrouping(
    connection: Connection, learner: str, principles: Collection[str], now: datetime
) -> None:
    """Store a job for each reviewed game of a learner, and each card under none of `principles`."""
    connection.execute(delete(jobs).where(jobs.c.learner_id == learner, _IS_REGROUPING))
    # Dated by its game, so that the games which a learner's progress is drawn from come first.
    reviewed = select(games.c.id, games.c.id.label("game_id"), games.c.played_at)
    reviewed = reviewed.join(reviews).join(matches).where(is_match_of(learner))
    _add_each(connection, JobKind.REGROUP_GAME, learner, reviewed)
    loose = select(cards.c.name, null(), literal(now, jobs.c.requested_at.type))
    loose = loose.where(cards.c.learner_id == learner, cards.c.idea.not_in(principles))
    _add_each(connection, JobKind.REGROUP_CARD, learner, loose)


def hand_over_reviews(connection: Connection, match_id: str, learner: str, now: datetime) -> None:
    """Store a job of the learner's for each game of a match that lacks its review, and no other."""
    in_match = select(games.c.id).filter_by(match_id=match_id)
    lacking = in_match.outerjoin(reviews).where(reviews.c.game_id.is_(None))
    connection.execute(delete(jobs).where(_IS_REVIEW, jobs.c.game_id.in_(in_match)))
    for game_id in connection.scalars(lacking).all():
        add(connection, Job(JobKind.REVIEW, game_id, learner), now, game_id)


def find(connection: Connection, kind: str, learner: str, subject: str) -> Job | None:
    row = connection.execute(_JOBS.filter_by(**Job(kind, subject, learner).key)).first()
    return Job(*row) if row else None


def waiting(connection: Connection, kind: JobKind, limit: int | None = None) -> list[Job]:
    """The jobs of a kind that can be done and are not set aside, the latest first."""
    query = _JOBS.where(jobs.c.kind == kind, _IS_WAITING)
    if kind is JobKind.REGROUP_CARD:
        # A game regroups its own cards, so those that are left after the last one have no game.
        query = query.where(~_has_games_to_regroup())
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


def take_up_regrouping(connection: Connection) -> None:
    """Put the regrouping that was set aside back in the queue."""
    connection.execute(update(jobs).where(_IS_REGROUPING, ~_IS_WAITING).values(failures=0))


def remove(connection: Connection, job: Job) -> bool:
    """False if there is no such job."""
    return bool(connection.execute(delete(jobs).filter_by(**job.key)).rowcount)


def remove_kind(connection: Connection, learner: str, kind: JobKind) -> None:
    connection.execute(delete(jobs).filter_by(learner_id=learner, kind=kind))


def _has_games_to_regroup() -> ColumnElement[bool]:
    other = jobs.alias()
    is_same_learners = other.c.learner_id == jobs.c.learner_id
    return exists().where(is_same_learners, other.c.kind == JobKind.REGROUP_GAME)


def _add_each(
    connection: Connection, kind: JobKind, learner: str, subjects: Select[*tuple[Any, ...]]
) -> None:
    """`subjects` gives each job's subject, game and time."""
    shared = {"kind": kind.value, "learner_id": learner, "progress": 0, "failures": 0}
    names = ["subject", "game_id", "requested_at", *shared]
    rows = subjects.add_columns(*map(literal, shared.values()))
    connection.execute(insert(jobs).from_select(names, rows))
