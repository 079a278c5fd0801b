"""These queries read and write the choices made in Guess the move."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from goldpoint.rules.position import Side
from goldpoint.store.tables import guesses
from goldpoint.store.upserts import upsert


class Guess(NamedTuple):
    game: int
    seq: int
    loss: float
    players_loss: float
    """The player's loss is the equity lost by the choice that they really made."""


def run_name(source: str, side: Side) -> str:
    """Name one side's choices in a match, or in one of the Expert's games."""
    return f"{source} {side}"


def add(connection: Connection, learner: str, run: str, guess: Guess) -> None:
    """Store a guess, unless that choice has been guessed already."""
    query = upsert(connection, guesses).values(learner_id=learner, run=run, **guess._asdict())
    connection.execute(query.on_conflict_do_nothing())


def runs(connection: Connection, learner: str) -> list[str]:
    """List the names of the runs in which a learner has guessed."""
    query = select(guesses.c.run).filter_by(learner_id=learner).distinct()
    return list(connection.scalars(query.order_by(guesses.c.run)))


def of_run(connection: Connection, learner: str, run: str) -> list[Guess]:
    query = select(*guesses.c[Guess._fields]).filter_by(learner_id=learner, run=run)
    return list(map(Guess._make, connection.execute(query.order_by(*guesses.primary_key))))


def clear(connection: Connection, learner: str, run: str) -> None:
    connection.execute(delete(guesses).filter_by(learner_id=learner, run=run))
