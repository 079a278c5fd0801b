"""These queries find what another engine or coach has made, and store jobs to make it again."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, exists, literal, null, select, true

from goldpoint.store.jobs import JobKind
from goldpoint.store.tables import cards, closer_looks, games, jobs, reviews, seats, verdicts
from goldpoint.store.upserts import upsert

CARD, SEARCH, CLOSER_LOOK, BREAKDOWN = "card", "search", "inquiry", "breakdown"
"""A job's subject is a game's id, or else one of these, a space, and a name, problem or id."""
_LAST_OF_ALL = datetime(1900, 1, 1, tzinfo=UTC)
"""Cards wait for the games, which tell them what was played."""


class CurrentVersions(NamedTuple):
    """Findings that record these versions are current, and need not be made again."""

    engine: str
    search: str
    coach: str
    search_depth: int
    """A deeper search has this depth. A rollout is too costly to make again, and is kept."""


def request_remaking(
    connection: Connection, current: CurrentVersions, now: datetime, learner: str | None = None
) -> None:
    """Store a job for each stale search, game and card of one learner, or of all.

    The latest job is done first, so a game's is dated by when it was played.
    """
    for subjects in (
        _searches(current, now),
        _reviewed_games(current),
        _unbroken_reviews(current),
        _other_games(current),
        _cards(current),
    ):
        is_wanted = subjects.selected_columns[0] == learner if learner else true()
        shared = {"kind": JobKind.REMAKE.value, "progress": 0, "failures": 0}
        names = ["learner_id", "subject", "game_id", "requested_at", *shared]
        rows = subjects.where(is_wanted).add_columns(*map(literal, shared.values()))
        query = upsert(connection, jobs).from_select(names, rows)
        connection.execute(query.on_conflict_do_nothing())


def _searches(current: CurrentVersions, now: datetime) -> Select[*tuple[Any, ...]]:
    looks = closer_looks.c
    query = select(looks.learner_id, f"{SEARCH} " + looks.problem, null(), _dated(now))
    return query.where(looks.depth == current.search_depth, looks.evaluator != current.engine)


def _reviewed_games(current: CurrentVersions) -> Select[*tuple[Any, ...]]:
    query = select(reviews.c.learner_id, *_game()).select_from(reviews.join(games))
    return query.where(reviews.c.edition.is_distinct_from(current.coach))


def _unbroken_reviews(current: CurrentVersions) -> Select[*tuple[Any, ...]]:
    """Select the current reviews that came from a backup, and so are not yet in the profile."""
    _, *game = _game()
    query = select(reviews.c.learner_id, f"{BREAKDOWN} " + games.c.id, *game)
    query = query.select_from(reviews.join(games))
    return query.where(reviews.c.edition == current.coach, reviews.c.sums.is_(None))


def _other_games(current: CurrentVersions) -> Select[*tuple[Any, ...]]:
    has_review = exists().where(
        reviews.c.game_id == games.c.id, reviews.c.learner_id == seats.c.learner_id
    )
    has_stale_verdict = exists().where(
        verdicts.c.game_id == games.c.id, verdicts.c.evaluator != current.search
    )
    query = select(seats.c.learner_id, *_game())
    query = query.select_from(seats.join(games, games.c.match_id == seats.c.match_id))
    return query.where(seats.c.learner_id.is_not(None), ~has_review, has_stale_verdict)


def _cards(current: CurrentVersions) -> Select[*tuple[Any, ...]]:
    query = select(cards.c.learner_id, f"{CARD} " + cards.c.name, null(), _dated(_LAST_OF_ALL))
    return query.where(cards.c.edition != current.coach)


def _game() -> tuple[ColumnElement[Any], ...]:
    return games.c.id, games.c.id.label("game_id"), games.c.played_at


def _dated(moment: datetime) -> ColumnElement[datetime]:
    return literal(moment, jobs.c.requested_at.type)
