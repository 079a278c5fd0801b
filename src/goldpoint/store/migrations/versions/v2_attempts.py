"""Answers in the course."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", name="fk_attempts_learner_id", ondelete="CASCADE")
    op.create_table(
        "attempts",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("learner_id", sa.String, learner, nullable=False),
        sa.Column("lesson", sa.String, nullable=False),
        sa.Column("exercise", sa.String, nullable=False),
        sa.Column("is_right", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_attempts"),
    )
    op.create_index("ix_attempts_learner_id", "attempts", ["learner_id"])
