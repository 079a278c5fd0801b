"""Answers to puzzles, their ratings, and the days on which a learner practised."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "days",
        _learner("days"),
        sa.Column("day", sa.String, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in _COUNTS),
        sa.PrimaryKeyConstraint("learner_id", "day", name="pk_days"),
    )
    op.create_table(
        "puzzle_attempts",
        _learner("puzzle_attempts"),
        sa.Column("moment", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("day", sa.String, nullable=False),
        sa.Column("puzzle", sa.String, nullable=False),
        sa.Column("is_right", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Float, nullable=False) for name in _RATINGS),
        sa.PrimaryKeyConstraint("learner_id", "moment", name="pk_puzzle_attempts"),
    )
    op.create_index(
        "ix_puzzle_attempts_by_day", "puzzle_attempts", ["learner_id", "day", "moment", "puzzle"]
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("puzzle", sa.String, nullable=False),
        sa.Column("rating", sa.Float, nullable=False),
        sa.Column("doubt", sa.Float, nullable=False),
        sa.PrimaryKeyConstraint("puzzle", name="pk_puzzle_ratings"),
    )


_COUNTS = ("cards", "puzzles", "lessons", "games")
_RATINGS = ("puzzle_rating", "puzzle_doubt", "rating", "doubt")


def _learner(table: str) -> sa.Column[str]:
    key = sa.ForeignKey("learners.id", name=f"fk_{table}_learner_id", ondelete="CASCADE")
    return sa.Column("learner_id", sa.String, key, nullable=False)
