"""In a backup, a guess from Guess the move names its game, since a match may be renumbered."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection

from goldpoint.course.model_games import model_games
from goldpoint.services.training.rows import GuessRow, undamaged
from goldpoint.store.database import Database
from goldpoint.store.play import games
from goldpoint.store.training import guesses
from goldpoint.store.training.guesses import Guess


def guess_rows(database: Database, learner: str) -> Iterator[dict[str, list[str]]]:
    """Yield each run's guesses as JSON, less any that is damaged or whose game was deleted."""
    with database.reading() as connection:
        runs = guesses.runs(connection, learner)
    for run in runs:
        source, _, side = str(run).partition(" ")
        with database.reading() as connection:
            made = guesses.of_run(connection, learner, run)
            ids = [source] if source in model_games() else games.ids_in_match(connection, source)
        by_number = dict(enumerate(ids, 1))
        rows = (each._asdict() | {"game": by_number.get(each.game), "side": side} for each in made)
        yield {"guesses": [row.model_dump_json() for row in undamaged(GuessRow, rows)]}


def add_guesses(
    connection: Connection, learner: str, source: str, number: int, rows: Sequence[GuessRow]
) -> None:
    """Add the guesses that the learner lacks in one game of a match, or in one of the Expert's."""
    for row in rows:
        guess = Guess(number, row.seq, row.loss, row.players_loss)
        guesses.add(connection, learner, guesses.run_name(source, row.side), guess)
