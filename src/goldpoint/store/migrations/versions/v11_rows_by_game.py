"""On SQLite, each game's actions and verdicts lie together in the file."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "11"
down_revision = "10"


def upgrade() -> None:
    if op.get_bind().dialect.name != "sqlite":
        return
    _rebuild("actions", sa.Column("action", sa.JSON, nullable=False))
    _rebuild(
        "verdicts",
        sa.Column("verdict", sa.JSON, nullable=False),
        sa.Column("evaluator", sa.String, nullable=False, server_default=""),
        sa.Column("depth", sa.Integer, nullable=False, server_default="0"),
    )


def _rebuild(table: str, *contents: sa.Column[Any]) -> None:
    op.rename_table(table, "scattered")
    game = sa.ForeignKey("games.id", name=f"fk_{table}_game_id", ondelete="CASCADE")
    rebuilt = op.create_table(
        table,
        sa.Column("game_id", sa.String, game, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        *contents,
        sa.PrimaryKeyConstraint("game_id", "seq", name=f"pk_{table}"),
        sqlite_with_rowid=False,
    )
    names = ", ".join(rebuilt.columns.keys())
    # A game that was deleted by hand may have left rows, which the key would refuse.
    op.execute(
        f"INSERT INTO {table} ({names}) SELECT {names} FROM scattered "
        "WHERE game_id IN (SELECT id FROM games)"
    )
    op.drop_table("scattered")
