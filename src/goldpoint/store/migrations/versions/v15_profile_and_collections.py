"""Reviews are broken down for the profile, and there are drills, collections and homework."""

import sqlalchemy as sa
from alembic import op

revision = "15"
down_revision = "14"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("sums", sa.JSON))
    op.add_column("reviews", sa.Column("slips", sa.JSON))
    op.create_table(
        "trained_leaks",
        sa.Column("learner_id", sa.String, nullable=False),
        sa.Column("tendency", sa.String, nullable=False),
        sa.Column("began_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "tendency", name="pk_trained_leaks"),
        _belongs_to("learners", "trained_leaks", "learner_id"),
    )
    op.create_table(
        "cube_estimates",
        sa.Column("learner_id", sa.String, nullable=False),
        sa.Column("puzzle", sa.String, nullable=False),
        sa.Column("estimate", sa.Integer, nullable=False),
        sa.Column("truth", sa.Float, nullable=False),
        sa.Column("doubles", sa.Boolean, nullable=False),
        sa.Column("takes", sa.Boolean, nullable=False),
        sa.Column("is_double_right", sa.Boolean, nullable=False),
        sa.Column("is_take_right", sa.Boolean, nullable=False),
        sa.Column("moment", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "puzzle", name="pk_cube_estimates"),
        _belongs_to("learners", "cube_estimates", "learner_id"),
    )
    op.create_table(
        "guesses",
        sa.Column("learner_id", sa.String, nullable=False),
        sa.Column("run", sa.String, nullable=False),
        sa.Column("game", sa.Integer, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("loss", sa.Float, nullable=False),
        sa.Column("players_loss", sa.Float, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "run", "game", "seq", name="pk_guesses"),
        _belongs_to("learners", "guesses", "learner_id"),
    )
    op.create_table(
        "collections",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("learner_id", sa.String, nullable=False),
        sa.Column("origin", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("token", sa.String),
        sa.PrimaryKeyConstraint("id", name="pk_collections"),
        _belongs_to("learners", "collections", "learner_id"),
        sa.UniqueConstraint("token", name="uq_collections_token"),
    )
    op.create_index("ix_collections_learner_id", "collections", ["learner_id"])
    op.create_table(
        "saved_positions",
        sa.Column("collection_id", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("question", sa.String, nullable=False),
        sa.Column("note", sa.String, nullable=False),
        sa.Column("added_at", sa.BigInteger, nullable=False),
        sa.Column("schedule", sa.JSON),
        sa.PrimaryKeyConstraint("collection_id", "name", name="pk_saved_positions"),
        _belongs_to("collections", "saved_positions", "collection_id"),
    )
    op.create_table(
        "pupils",
        sa.Column("collection_id", sa.String, nullable=False),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("learner_id", sa.String),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("joined_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("collection_id", "id", name="pk_pupils"),
        _belongs_to("collections", "pupils", "collection_id"),
        _belongs_to("learners", "pupils", "learner_id", "SET NULL"),
    )
    op.create_index("ix_pupils_learner_id", "pupils", ["learner_id"])
    op.create_table(
        "homework_answers",
        sa.Column("collection_id", sa.String, nullable=False),
        sa.Column("pupil", sa.String, nullable=False),
        sa.Column("position", sa.String, nullable=False),
        sa.Column("choice", sa.String, nullable=False),
        sa.Column("is_right", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("collection_id", "pupil", "position", name="pk_homework_answers"),
        _belongs_to("collections", "homework_answers", "collection_id"),
    )


def _belongs_to(
    parent: str, table: str, column: str, ondelete: str = "CASCADE"
) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete=ondelete)
