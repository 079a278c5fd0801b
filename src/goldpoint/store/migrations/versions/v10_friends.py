"""Matches between two learners, and when each learner was last seen."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.add_column("learners", sa.Column("seen_at", sa.DateTime(timezone=True)))
    op.create_table(
        "invitations",
        sa.Column("id", sa.String, nullable=False),
        _reference("invitations", "learner_id", "learners"),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("is_coached", sa.Boolean, nullable=False),
        sa.Column("allows_watchers", sa.Boolean, nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_invitations"),
    )
    op.create_index("ix_invitations_learner_id", "invitations", ["learner_id"])
    op.create_table(
        "agreements",
        _reference("agreements", "match_id", "matches"),
        sa.Column("is_coached", sa.Boolean, nullable=False),
        sa.Column("white_allows_watchers", sa.Boolean, nullable=False),
        sa.Column("black_allows_watchers", sa.Boolean, nullable=False),
        sa.Column("rematch_id", sa.String),
        sa.PrimaryKeyConstraint("match_id", name="pk_agreements"),
    )
    op.create_table(
        "offers",
        _reference("offers", "game_id", "games"),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("side", sa.String, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("is_declined", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "seq", "side", "level", name="pk_offers"),
    )


def _reference(table: str, column: str, target: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.String, key, nullable=False)
