"""Seats, jobs and waivers; the evaluator and depth of verdicts; and what outlasts a bad clock."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from goldpoint.store.times import microseconds, read_time

revision = "6"
down_revision = "5"

_EVALUATOR = "bgsage 2.0.20260907"
"""The one that every earlier version had. They did not record the depth, which is kept as 0."""
_DAMAGE = (ValueError, TypeError, AttributeError, RecursionError)
_Values = dict[str, Any]


def upgrade() -> None:
    _add_seats()
    _add_jobs()
    _add_play_order()
    _add_scheduled_at()
    op.add_column("learners", sa.Column("chosen_at", sa.JSON))
    op.add_column("reviews", sa.Column("checksum", sa.String))
    op.add_column("keys", sa.Column("follower", sa.String))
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
        with suppress(*_DAMAGE):
            white, black, changes = _split(learner, json.loads(text))
            connection.execute(sa.update(matches).filter_by(id=match_id).values(changes))
        taken = {"white": white, "black": black}
        rows = [{"match_id": match_id, "side": side, **seat} for side, seat in taken.items()]
        connection.execute(sa.insert(seats), rows)


def _split(learner: str, options: dict[str, Any]) -> tuple[_Values, _Values, _Values]:
    """White's seat, Black's, and the match's new values. Raises one of `_DAMAGE`."""
    mode, level = options.pop("mode", "computer"), options.pop("level", 1)
    names, fingerprint = options.pop("imported", None), options.pop("fingerprint", "")
    if mode not in ("computer", "two_players") or level not in range(1, 100):
        raise ValueError("no such opponent")
    if not names:
        black = _seat(learner) if mode == "two_players" else _seat(level=int(level))
        return _seat(learner), black, {"options": options}
    own, other = names
    # Encoding fails on half a character, and PostgreSQL would fail on a zero.
    if b"\0" in "".join([own, other, fingerprint]).encode():
        raise ValueError("not text")
    changes = {"options": options, "fingerprint": fingerprint}
    return _seat(learner, name=own), _seat(name=other), changes


def _seat(learner: str | None = None, level: int | None = None, name: str | None = None) -> _Values:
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


def _add_play_order() -> None:
    column = sa.Column("play_order", sa.BigInteger, nullable=False, server_default="0")
    op.add_column("games", column)
    connection = op.get_bind()
    stored = connection.execute(sa.text("SELECT id, CAST(played_at AS TEXT) FROM games"))
    rows = [
        {"id": game_id, "order": microseconds(moment)}
        for game_id, text in stored.all()
        if (moment := read_time(text))
    ]
    if rows:
        connection.execute(sa.text("UPDATE games SET play_order = :order WHERE id = :id"), rows)
    op.create_index("ix_games_play_order", "games", ["play_order"])


def _add_scheduled_at() -> None:
    op.add_column("cards", sa.Column("scheduled_at", sa.DateTime(timezone=True)))
    connection, rows = op.get_bind(), []
    stored = sa.text("SELECT learner_id, name, CAST(schedule AS TEXT) FROM cards")
    for learner, name, text in connection.execute(stored).all():
        with suppress(*_DAMAGE):
            schedule = json.loads(text)
            moment = read_time(schedule.get("last_review") or schedule.get("due"))
            rows.append({"learner": learner, "name": name, "at": moment})
    if rows:
        filling = sa.text(
            "UPDATE cards SET scheduled_at = :at WHERE learner_id = :learner AND name = :name"
        )
        moments = sa.bindparam("at", type_=sa.DateTime(timezone=True))
        connection.execute(filling.bindparams(moments), rows)
    op.drop_index("ix_cards_due_by_idea", "cards")
    by_idea = ["learner_id", "idea", "due_at", "name", "scheduled_at"]
    op.create_index("ix_cards_due_by_idea", "cards", by_idea)
    op.create_index("ix_cards_scheduled", "cards", ["learner_id", "scheduled_at"])


def _reference(table: str, column: str, target: str, nullable: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.String, key, nullable=nullable)
