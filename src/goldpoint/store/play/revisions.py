"""A game's revision rises with every change to its log, verdicts, hints or offers."""

import secrets

from sqlalchemy import ColumnElement, Connection, bindparam, select, update

from goldpoint.store.tables import games

_RAISED = update(games).values(revision=games.c.revision + bindparam("step"))
_OF_ONE_GAME = _RAISED.where(games.c.id == bindparam("game"))
_CURRENT = select(games.c.revision).where(games.c.id == bindparam("game"))


def new_step() -> int:
    """Draw the amount by which a revision rises.

    It is random, so that a write which is rolled back, or a game which is deleted and restored,
    never leaves two states of a game with one revision.
    """
    return 1 + secrets.randbits(24)


def revise(connection: Connection, game_id: str) -> None:
    """Note that a game's rows have changed. Call it in the transaction that changes them."""
    connection.execute(_OF_ONE_GAME, {"game": game_id, "step": new_step()})


def revise_all(connection: Connection, which: ColumnElement[bool]) -> None:
    """Note that the rows of every game which meets a condition have changed."""
    connection.execute(_RAISED.where(which), {"step": new_step()})


def current(connection: Connection, game_id: str) -> int:
    """Read a game's revision, which is 0 if there is no such game."""
    return connection.scalar(_CURRENT, {"game": game_id}) or 0
