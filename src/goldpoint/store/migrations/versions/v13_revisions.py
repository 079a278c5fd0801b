"""A game has a revision, which tells whether a copy of it in memory is still current."""

import sqlalchemy as sa
from alembic import op

revision = "13"
down_revision = "12"


def upgrade() -> None:
    op.add_column("games", sa.Column("revision", sa.BigInteger, nullable=False, server_default="0"))
