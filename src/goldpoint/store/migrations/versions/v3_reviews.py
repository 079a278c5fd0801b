"""Reviews of games, and mistakes to drill."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("games", sa.Column("resealed_at", sa.Integer, nullable=False, server_default="0"))
    game = sa.ForeignKey("games.id", name="fk_reviews_game_id", ondelete="CASCADE")
    op.create_table(
        "reviews",
        sa.Column("game_id", sa.String, game, nullable=False),
        sa.Column("summary", sa.JSON),
        sa.Column("luck", sa.JSON),
        sa.PrimaryKeyConstraint("game_id", name="pk_reviews"),
    )
    learner = sa.ForeignKey("learners.id", name="fk_cards_learner_id", ondelete="CASCADE")
    op.create_table(
        "cards",
        sa.Column("learner_id", sa.String, learner, nullable=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ("name", "question", "idea")),
        sa.Column("schedule", sa.JSON, nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "name", name="pk_cards"),
    )
