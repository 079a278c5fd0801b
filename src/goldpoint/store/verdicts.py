"""Writing verdicts. They are read with their game."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from goldpoint.store.games import Json
from goldpoint.store.tables import games, verdicts


class StoredVerdict(NamedTuple):
    verdict: Json
    evaluator: str
    depth: int


def save(connection: Connection, game_id: str, seq: int, found: StoredVerdict) -> bool:
    """Store a verdict unless one as deep is stored, and say whether it replaced a shallower."""
    # Writers of one game's verdicts take turns, and a game that was deleted gets none.
    game = select(games.c.id).filter_by(id=game_id).with_for_update(key_share=True)
    if connection.scalar(game) is None:
        return False
    key = {"game_id": game_id, "seq": seq}
    depth = connection.scalar(select(verdicts.c.depth).filter_by(**key))
    if depth is None:
        connection.execute(insert(verdicts).values(**key, **found._asdict()))
    elif depth < found.depth:
        connection.execute(update(verdicts).filter_by(**key).values(found._asdict()))
        return True
    return False
