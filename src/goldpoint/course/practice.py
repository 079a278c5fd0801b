"""The practice positions that a game can start from."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import Position


@dataclass(frozen=True, slots=True)
class Practice:
    name: str
    title: str
    note: str
    position: Position
    """Seen by White, who is to roll."""


@cache
def practices() -> dict[str, Practice]:
    tables = tomllib.loads(files(__package__).joinpath("practice.toml").read_text("utf-8"))
    return {
        name: Practice(name, table["title"], table["note"], read_position(table))
        for name, table in tables.items()
    }


def practice(name: str) -> Practice:
    if name not in practices():
        raise InvalidError("invalid_request", "There is no such practice position.")
    return practices()[name]


def read_position(table: dict[str, dict[str, int]]) -> Position:
    """A TOML table's `white` and `black`, seen by White."""
    white, black = (
        {int(point): count for point, count in table[side].items()} for side in ("white", "black")
    )
    return Position.of(white, black)
