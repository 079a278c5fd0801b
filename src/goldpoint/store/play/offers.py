"""These queries write offers to resign. An offer is read with its game."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, update

from goldpoint.rules.position import Side
from goldpoint.store.play.revisions import revise
from goldpoint.store.tables import offers


class Offer(NamedTuple):
    seq: int
    side: Side
    level: int
    is_declined: bool = False


def add(connection: Connection, game_id: str, offer: Offer) -> None:
    """Store an offer. This fails on the table's key if the offer has been made already."""
    connection.execute(insert(offers).values(game_id=game_id, **offer._asdict()))
    revise(connection, game_id)


def decline(connection: Connection, game_id: str, offer: Offer) -> None:
    key = {"game_id": game_id, "seq": offer.seq, "side": offer.side, "level": offer.level}
    connection.execute(update(offers).filter_by(**key).values(is_declined=True))
    revise(connection, game_id)
