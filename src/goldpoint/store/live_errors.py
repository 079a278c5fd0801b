"""Reading and writing the errors that the coach has explained in live play."""

from datetime import datetime

from sqlalchemy import Connection, Integer, Text, bindparam, func, insert, select

from goldpoint.store.tables import games, live_errors

_GAME, _SEQ = bindparam("game", type_=Text), bindparam("at_seq", type_=Integer)
_FIND = select(live_errors.c.id).filter_by(game_id=_GAME, seq=_SEQ)
_ADD = insert(live_errors).from_select(
    ["game_id", "made_at", "seq", "learner_id", "principle"],
    select(
        games.c.id,
        games.c.played_at,
        _SEQ,
        bindparam("learner", type_=Text),
        bindparam("broken", type_=Text),
    ).where(games.c.id == _GAME),
)
_own, _other = live_errors.alias().c, live_errors.alias().c
_START, _END = (bindparam(name, type_=_own.made_at.type) for name in ("start", "end"))
_COUNT = select(func.count()).where(
    (_own.game_id == _GAME) & (_own.seq == _SEQ) & (_other.id <= _own.id),
    (_other.learner_id == _own.learner_id) & (_other.principle == _own.principle),
    *((each.made_at >= _START) & (each.made_at < _END) for each in (_own, _other)),
)


def has(connection: Connection, game_id: str, seq: int) -> bool:
    return connection.scalar(_FIND, {"game": game_id, "at_seq": seq}) is not None


def add(connection: Connection, learner: str, game_id: str, seq: int, principle: str) -> None:
    """Fails on the table's key if that choice is stored already.

    It is dated by its game's last action, since a game may be reopened days after that.
    """
    given = {"game": game_id, "at_seq": seq, "learner": learner, "broken": principle}
    connection.execute(_ADD, given)


def count_up_to(
    connection: Connection, game_id: str, seq: int, start: datetime, end: datetime
) -> int:
    """How many errors of a period, up to this one, are its learner's and break its principle.

    0 unless this one is stored and in that period.
    """
    given = {"game": game_id, "at_seq": seq, "start": start, "end": end}
    return connection.scalar(_COUNT, given) or 0
