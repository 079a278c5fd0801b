"""Reading and writing the errors that the coach has explained in live play."""

from datetime import datetime

from sqlalchemy import Connection, func, insert, literal, select

from goldpoint.store.tables import games, live_errors


def has(connection: Connection, game_id: str, seq: int) -> bool:
    query = select(live_errors.c.id).filter_by(game_id=game_id, seq=seq)
    return connection.scalar(query) is not None


def add(connection: Connection, learner: str, game_id: str, seq: int, principle: str) -> None:
    """Fails on the table's key if that choice is stored already.

    It is dated by its game's last action, since a game may be reopened days after that.
    """
    given = {"learner_id": learner, "seq": seq, "principle": principle}
    row = select(games.c.id, games.c.played_at, *map(literal, given.values()))
    names = ["game_id", "made_at", *given]
    connection.execute(insert(live_errors).from_select(names, row.where(games.c.id == game_id)))


def count_up_to(
    connection: Connection, game_id: str, seq: int, start: datetime, end: datetime
) -> int:
    """How many errors of a period, up to this one, are its learner's and break its principle.

    0 unless this one is stored and in that period.
    """
    own, other = live_errors.alias(), live_errors.alias()
    is_alike = (other.c.learner_id == own.c.learner_id) & (other.c.principle == own.c.principle)
    query = (
        select(func.count())
        .select_from(own.join(other, is_alike))
        .where(own.c.game_id == game_id, own.c.seq == seq, other.c.id <= own.c.id)
        .where(*((each.c.made_at >= start) & (each.c.made_at < end) for each in (own, other)))
    )
    return connection.scalar(query) or 0
