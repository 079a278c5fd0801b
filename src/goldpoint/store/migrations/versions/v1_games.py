"""Learners, matches, games and their logs."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "learners",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_learners"),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.String, nullable=False),
        _owner("matches", "learner_id", "learners"),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("has_cube", sa.Boolean, nullable=False),
        sa.Column("has_beavers", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_matches"),
    )
    op.create_index("ix_matches_learner_id", "matches", ["learner_id"])
    op.create_table(
        "games",
        sa.Column("id", sa.String, nullable=False),
        _owner("games", "match_id", "matches"),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("start", sa.String, nullable=False),
        sa.Column("seed", sa.String, nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("played_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        sa.UniqueConstraint("match_id", "number", name="uq_games_match_id"),
    )
    op.create_index("ix_games_played_at", "games", ["played_at"])
    for table, contents in (("actions", ["action"]), ("verdicts", ["verdict"]), ("hints", [])):
        op.create_table(
            table,
            _owner(table, "game_id", "games"),
            sa.Column("seq", sa.Integer, nullable=False),
            *(sa.Column(name, sa.JSON, nullable=False) for name in contents),
            sa.PrimaryKeyConstraint("game_id", "seq", name=f"pk_{table}"),
        )


def _owner(table: str, column: str, parent: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.String, key, nullable=False)
