"""These queries read and write the errors that the coach has explained in live play."""

from datetime import datetime

from sqlalchemy import Connection, Integer, Text, bindparam, func, insert, select

from goldpoint.store.tables import games, live_errors

_GAME, _SEQ = bindparam("game", type_=Text), bindparam("at_seq", type_=Integer)
_LEARNER = bindparam("learner", type_=Text)
_FIND = select(live_errors.c.principle).filter_by(game_id=_GAME, seq=_SEQ)
_ADD = insert(live_errors).from_select(
    ["game_id", "made_at", "seq", "learner_id", "principle"],
    select(
        games.c.id,
        games.c.played_at,
        _SEQ,
        _LEARNER,
        bindparam("broken", type_=Text),
    ).where(games.c.id == _GAME),
)
_own, _other = live_errors.alias().c, live_errors.alias().c
_START, _END = (bindparam(name, type_=_own.made_at.type) for name in ("start", "end"))
_COUNT = select(func.count()).where(
    (_own.game_id == _GAME) & (_own.seq == _SEQ) & (_other.id <= _own.id),
    _other.principle == _own.principle,
    *(each.learner_id == _LEARNER for each in (_own, _other)),
    *((each.made_at >= _START) & (each.made_at < _END) for each in (_own, _other)),
)


def principle_at(connection: Connection, game_id: str, seq: int) -> str | None:
    """Return the principle that a choice broke, or None if no error is stored for it."""
    principle: str | None = connection.scalar(_FIND, {"game": game_id, "at_seq": seq})
    return principle


def add(connection: Connection, learner: str, game_id: str, seq: int, principle: str) -> None:
    """Store an error. This fails on the table's key if that choice is stored already.

    The error is dated by its game's last action, since a game may be reopened days after that.
    """
    given = {"game": game_id, "at_seq": seq, "learner": learner, "broken": principle}
    connection.execute(_ADD, given)


def count_up_to(
    connection: Connection, learner: str, game_id: str, seq: int, start: datetime, end: datetime
) -> int:
    """Count a learner's errors in a period, up to this one, that break its principle.

    The count is 0 unless this one is stored, is that learner's own and is in that period.
    """
    given = {"learner": learner, "game": game_id, "at_seq": seq, "start": start, "end": end}
    return connection.scalar(_COUNT, given) or 0
