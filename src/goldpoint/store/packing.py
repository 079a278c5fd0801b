"""Reading a game's rows of one table as one text, in the query that reads the game.

Python's sqlite3 lets other threads in between any two rows, which is slow on a busy server.
"""

from typing import Any

from sqlalchemy import Column, ColumnElement, Label, Text, cast, func, literal_column, select, true

from goldpoint.store.tables import games

# As parameters, these would be written into the query afresh each time that it ran.
_TAB, _NEW_LINE = literal_column("'\t'", Text), literal_column("'\n'", Text)
_ALL = true()


def packed(
    first: Column[Any], *others: ColumnElement[Any], where: ColumnElement[bool] = _ALL
) -> Label[str]:
    """A game's rows as lines of one text, each with its `seq` and then the columns."""
    table = first.table
    line: ColumnElement[str] = cast(table.c.seq, Text)
    for column in (first, *others):
        line = line + _TAB + cast(column, Text)
    lines = func.aggregate_strings(line, _NEW_LINE)  # type: ignore[arg-type]
    return select(lines).where(table.c.game_id == games.c.id, where).label(table.name)


def unpacked(text: str | None) -> dict[int, list[str]]:
    """The columns that `packed` made a text of, by `seq` and in its order."""
    if not text:
        return {}
    lines = (line.split("\t") for line in text.split("\n"))
    return dict(sorted((int(seq), values) for seq, *values in lines))
