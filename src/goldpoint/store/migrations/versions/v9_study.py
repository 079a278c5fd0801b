"""Rollouts, notes on cards, and links to matches."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.create_table(
        "inquiries",
        sa.Column("id", sa.String, nullable=False),
        _reference("inquiries", "learner_id", "learners"),
        _reference("inquiries", "game_id", "games", nullable=True),
        sa.Column("seq", sa.Integer),
        sa.Column("question", sa.JSON, nullable=False),
        sa.Column("findings", sa.JSON, nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_inquiries"),
    )
    op.create_index("ix_inquiries_learner_id", "inquiries", ["learner_id"])
    op.create_index("ix_inquiries_game_id", "inquiries", ["game_id"])
    op.create_table(
        "card_notes",
        _reference("card_notes", "learner_id", "learners"),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("is_starred", sa.Boolean, nullable=False),
        sa.Column("note", sa.String, nullable=False),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "name", name="pk_card_notes"),
    )
    op.create_table(
        "match_links",
        _reference("match_links", "match_id", "matches"),
        sa.Column("token", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("match_id", name="pk_match_links"),
        sa.UniqueConstraint("token", name="uq_match_links_token"),
    )


def _reference(table: str, column: str, target: str, nullable: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.String, key, nullable=nullable)
