"""The keys that open a learner's data on a shared site."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", name="fk_keys_learner_id", ondelete="CASCADE")
    op.create_table(
        "keys",
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("learner_id", sa.String, learner, nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True)),
        sa.PrimaryKeyConstraint("digest", name="pk_keys"),
    )
    op.create_index("ix_keys_learner_id", "keys", ["learner_id"])
