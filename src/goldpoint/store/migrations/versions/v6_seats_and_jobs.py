"""Seats, jobs and waivers; and the evaluator and depth of each verdict."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"

_EVALUATOR = "bgsage 2.0.20260907"
"""The one that every earlier version had. They did not record the depth, which is kept as 0."""


def upgrade() -> None:
    _add_seats()
    _add_jobs()
    op.create_table(
        "waivers",
        _reference("waivers", "game_id", "games"),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "seq", name="pk_waivers"),
    )
    op.add_column("verdicts", sa.Column("evaluator", sa.String, nullable=False, server_default=""))
    op.add_column("verdicts", sa.Column("depth", sa.Integer, nullable=False, server_default="0"))
    op.execute(sa.text("UPDATE verdicts SET evaluator = :name").bindparams(name=_EVALUATOR))


def _add_seats() -> None:
    seats = op.create_table(
        "seats",
        _reference("seats", "match_id", "matches"),
        sa.Column("side", sa.String, nullable=False),
        _reference("seats", "learner_id", "learners", nullable=True),
        sa.Column("level", sa.Integer),
        sa.Column("name", sa.String),
        sa.PrimaryKeyConstraint("match_id", "side", name="pk_seats"),
    )
    op.create_index("ix_seats_learner_id", "seats", ["learner_id"])
    op.add_column("matches", sa.Column("fingerprint", sa.String))
    matches = sa.table(
        "matches", sa.column("id"), sa.column("options", sa.JSON), sa.column("fingerprint")
    )
    connection = op.get_bind()
    stored = sa.text("SELECT id, learner_id, CAST(options AS TEXT) FROM matches")
    for match_id, learner, text in connection.execute(stored).all():
        white, black = _seat(learner), _seat(level=1)
        # Options that are damaged stay as they are, and spoil only their own match.
        with suppress(ValueError, TypeError, AttributeError):
            options = json.loads(text)
            mode, level = options.pop("mode", "computer"), int(options.pop("level", 1))
            names, fingerprint = options.pop("imported", None), options.pop("fingerprint", "")
            if names:
                own, other = map(str, names)
                white, black = _seat(learner, name=own), _seat(name=other)
            else:
                black = _seat(learner) if mode == "two_players" else _seat(level=level)
            connection.execute(
                sa.update(matches)
                .filter_by(id=match_id)
                .values(options=options, fingerprint=str(fingerprint) if names else None)
            )
        taken = {"white": white, "black": black}
        rows = [{"match_id": match_id, "side": side, **seat} for side, seat in taken.items()]
        connection.execute(sa.insert(seats), rows)


def _seat(
    learner: str | None = None, level: int | None = None, name: str | None = None
) -> dict[str, Any]:
    return {"learner_id": learner, "level": level, "name": name}


def _add_jobs() -> None:
    op.create_table(
        "jobs",
        _reference("jobs", "game_id", "games"),
        sa.Column("kind", sa.String, nullable=False),
        _reference("jobs", "learner_id", "learners"),
        sa.Column("progress", sa.Float, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("requested_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "kind", name="pk_jobs"),
    )
    op.execute(
        "INSERT INTO jobs (game_id, kind, learner_id, progress, failures, requested_at) "
        "SELECT games.id, 'review', matches.learner_id, 0, 0, games.played_at FROM reviews "
        "JOIN games ON games.id = reviews.game_id JOIN matches ON matches.id = games.match_id "
        "WHERE reviews.summary IS NULL"
    )
    op.execute("DELETE FROM reviews WHERE summary IS NULL")


def _reference(table: str, column: str, target: str, nullable: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.String, key, nullable=nullable)
