"""Writing verdicts. They are read with their game."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from goldpoint.store.games import Json
from goldpoint.store.tables import games, verdicts


class StoredVerdict(NamedTuple):
    verdict: Json
    evaluator: str
    depth: int


# Writers of one game's verdicts take turns, and a game that was deleted gets none.
_LOCK_GAME = select(games.c.id).filter_by(id=bindparam("game_id")).with_for_update(key_share=True)
_DEPTH = select(verdicts.c.depth).filter_by(game_id=bindparam("game_id"), seq=bindparam("seq"))
_ADD = insert(verdicts)


def save(connection: Connection, game_id: str, seq: int, found: StoredVerdict) -> bool:
    """Store a verdict unless one as deep is stored, and say whether it replaced a shallower."""
    key = {"game_id": game_id, "seq": seq}
    if connection.scalar(_LOCK_GAME, key) is None:
        return False
    depth = connection.scalar(_DEPTH, key)
    if depth is None:
        connection.execute(_ADD, key | found._asdict())
    elif depth < found.depth:
        connection.execute(update(verdicts).filter_by(**key).values(found._asdict()))
        return True
    return False
