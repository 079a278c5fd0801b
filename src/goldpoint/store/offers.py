"""Writing offers to resign. They are read with their game."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, update

from goldpoint.rules.position import Side
from goldpoint.store.tables import offers


class Offer(NamedTuple):
    seq: int
    side: Side
    level: int
    is_declined: bool = False


def add(connection: Connection, game_id: str, offer: Offer) -> None:
    """Fails on the table's key if it has been made already."""
    connection.execute(insert(offers).values(game_id=game_id, **offer._asdict()))


def decline(connection: Connection, game_id: str, offer: Offer) -> None:
    key = {"game_id": game_id, "seq": offer.seq, "side": offer.side, "level": offer.level}
    connection.execute(update(offers).filter_by(**key).values(is_declined=True))


def read(text: str | None) -> tuple[Offer, ...]:
    """From lines that each hold a `seq`, a side, a level, and 1 if it was declined."""
    lines = (line.split("\t") for line in text.split("\n")) if text else ()
    found = (
        Offer(int(seq), Side(side), int(level), declined == "1")
        for seq, side, level, declined in lines
    )
    return tuple(sorted(found))
