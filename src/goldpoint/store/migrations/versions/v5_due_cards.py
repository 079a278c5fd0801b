"""Indexes for finding and counting the cards that are due."""

from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_index("ix_cards_due", "cards", ["learner_id", "due_at", "name"])
    op.create_index("ix_cards_due_by_idea", "cards", ["learner_id", "idea", "due_at", "name"])
