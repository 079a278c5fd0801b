"""These queries read who has a part in a match, which is all that a permission depends on."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, bindparam, select

from goldpoint.store.play.agreements import Agreement, agreement_in, with_agreement
from goldpoint.store.play.seats import Seats, seats_in, with_seats
from goldpoint.store.tables import games, matches


class Parties(NamedTuple):
    match_id: str
    starter: str
    """The starter is the learner who started or imported the match."""
    seats: Seats
    agreement: Agreement | None


def with_parties(query: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """Add what `parties_in` reads to a query that has `matches` in it."""
    columns = matches.c.id.label("match_id"), matches.c.learner_id
    return with_agreement(with_seats(query.add_columns(*columns)))


def parties_in(row: Row[*tuple[Any, ...]]) -> Parties:
    return Parties(row.match_id, row.learner_id, seats_in(row), agreement_in(row))


_OF_MATCH = with_parties(select().select_from(matches).where(matches.c.id == bindparam("id")))
_OF_GAME = with_parties(
    select().select_from(games.join(matches)).where(games.c.id == bindparam("id"))
)


def of_match(connection: Connection, match_id: str) -> Parties | None:
    row = connection.execute(_OF_MATCH, {"id": match_id}).first()
    return parties_in(row) if row else None


def of_game(connection: Connection, game_id: str) -> Parties | None:
    row = connection.execute(_OF_GAME, {"id": game_id}).first()
    return parties_in(row) if row else None
