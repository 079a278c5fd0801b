"""These queries read and write who sits at each side of a match."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, insert, select, union_all

from goldpoint.rules.position import Side
from goldpoint.store.tables import matches, seats


class Seat(NamedTuple):
    """A `Seat` holds a learner (perhaps with a name), a level of the computer, or only a name."""

    learner: str | None = None
    level: int | None = None
    name: str | None = None
    """The name is empty for a friend who has left."""

    @property
    def is_only_a_name(self) -> bool:
        return self.learner is None and self.level is None


Seats = Mapping[Side, Seat]

_BY_SIDE = {side: seats.alias(f"{side}_seat") for side in Side}
_COLUMNS = ("learner_id", "level", "name")


def is_match_of(learner: str) -> ColumnElement[bool]:
    """Build the condition that the learner owns a row of `matches`, or has a seat in it."""
    owned, seated = matches.alias(), seats.alias()
    return matches.c.id.in_(
        union_all(
            select(owned.c.id).where(owned.c.learner_id == learner),
            select(seated.c.match_id).where(seated.c.learner_id == learner),
        )
    )


def add_seats(connection: Connection, match_id: str, taken: Seats) -> None:
    rows = [
        {"match_id": match_id, "side": side, **dict(zip(_COLUMNS, seat, strict=True))}
        for side, seat in taken.items()
    ]
    connection.execute(insert(seats), rows)


def with_seats(query: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """Add both seats to a query that has `matches` in it, for `seats_in` to read."""
    for side, seat in _BY_SIDE.items():
        # A match that has lost a seat is damaged, but must still be listed.
        is_its_seat = (seat.c.match_id == matches.c.id) & (seat.c.side == side.value)
        query = query.outerjoin(seat, is_its_seat)
        query = query.add_columns(*(seat.c[name].label(f"{side}_{name}") for name in _COLUMNS))
    return query


def seats_in(row: Row[*tuple[Any, ...]]) -> Seats:
    return {side: Seat(*(getattr(row, f"{side}_{name}") for name in _COLUMNS)) for side in Side}
