"""Reading thousands of short rows as one JSON text, which is several times as fast."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Text, cast, func


def gathered(connection: Connection, *columns: ColumnElement[Any]) -> ColumnElement[str]:
    """An aggregate: a JSON list with a list of these columns for each row, in no set order."""
    # SQLite refuses to put a damaged value in JSON unless it is called text.
    values = [cast(each, Text) if each.type.python_type is str else each for each in columns]
    if connection.dialect.name == "sqlite":
        return func.json_group_array(func.json_array(*values))
    return func.coalesce(cast(func.json_agg(func.json_build_array(*values)), Text), "[]")
