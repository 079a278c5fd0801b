"""A card's star and its note each have their own date, so that a later star blanks no note."""

import sqlalchemy as sa
from alembic import op

revision = "16"
down_revision = "15"


def upgrade() -> None:
    op.alter_column("card_notes", "changed_at", new_column_name="starred_at")
    op.add_column(
        "card_notes", sa.Column("noted_at", sa.BigInteger, nullable=False, server_default="0")
    )
    op.execute("UPDATE card_notes SET noted_at = starred_at WHERE note <> ''")
    op.execute("UPDATE card_notes SET starred_at = 0 WHERE NOT is_starred")
