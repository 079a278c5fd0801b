"""Writing verdicts. They are read with their game."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from goldpoint.store.games import Json
from goldpoint.store.tables import games, verdicts


class StoredVerdict(NamedTuple):
    verdict: Json
    evaluator: str
    depth: int


# Writers of one game's verdicts take turns, and a game that was deleted gets none.
_LOCK_GAME = select(games.c.id).filter_by(id=bindparam("game")).with_for_update(key_share=True)
_DEPTHS = select(*verdicts.c["seq", "depth"]).where(
    verdicts.c.game_id == bindparam("game"),
    verdicts.c.seq.between(bindparam("first"), bindparam("last")),
)
_ADD = insert(verdicts)


def save(connection: Connection, game_id: str, found: Mapping[int, StoredVerdict]) -> bool:
    """Store each verdict unless one as deep is stored, and say whether any replaced a shallower."""
    if not found or connection.scalar(_LOCK_GAME, {"game": game_id}) is None:
        return False
    stretch = {"game": game_id, "first": min(found), "last": max(found)}
    depths: dict[int, int] = dict(connection.execute(_DEPTHS, stretch).all())
    if new := [seq for seq in found if seq not in depths]:
        rows = [{"game_id": game_id, "seq": seq, **found[seq]._asdict()} for seq in new]
        connection.execute(_ADD, rows)
    deeper = [seq for seq in found if seq in depths and depths[seq] < found[seq].depth]
    for seq in deeper:
        replacing = update(verdicts).filter_by(game_id=game_id, seq=seq)
        connection.execute(replacing.values(found[seq]._asdict()))
    return bool(deeper)
