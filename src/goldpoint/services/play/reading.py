"""Every game is read through one cache, and only for someone who has the right to it.

The cache holds each recent game as it was last read. While its revision is the same, its rows are
not read again; after a change, only the new actions are replayed and the new verdicts decoded.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache
from sqlalchemy import Connection, Engine

from goldpoint.services.errors import NotFoundError
from goldpoint.services.permissions import Right, permits
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.store.errors import DamagedError
from goldpoint.store.play import games as store
from goldpoint.store.play.games import StoredGame
from goldpoint.store.play.logs import Log

_GAMES_KEPT = 250
"""This is more games than two cores can serve at once. A judged one takes about 260 KB."""


@dataclass
class _Known:
    database: Engine | None = None
    log: Log | None = None
    judged: SeatedGame | None = None
    """The judged game has its verdicts, but nobody's closer looks."""


_recent, _lock = LRUCache[str, _Known](_GAMES_KEPT), threading.Lock()


def _known(game_id: str) -> _Known:
    with _lock:
        return _recent.setdefault(game_id, _Known())


def find_game(
    connection: Connection, learner: str, game_id: str, right: Right = Right.OWN
) -> StoredGame | None:
    """Read a game, if the learner has that right to it. Raises `DamagedError`."""
    heading = store.find_heading(connection, game_id, learner)
    if heading is None or not permits(learner, right, heading.parties):
        return None
    known = _known(game_id)
    # A copy of a database has the same ids and revisions.
    log = known.log if known.database is connection.engine else None
    stored = store.read_game(connection, heading, log)
    known.database, known.log = connection.engine, stored.log
    return stored


def read_game(
    connection: Connection, learner: str, game_id: str, right: Right = Right.OWN
) -> StoredGame:
    """Read a game as `find_game` does, but raise `NotFoundError` in place of None."""
    if game := find_game(connection, learner, game_id, right):
        return game
    raise NotFoundError("not_found.game")


def readable_games(
    connection: Connection, learner: str, game_ids: Sequence[str]
) -> Iterator[StoredGame]:
    """Yield those of the games that the learner owns, less any that is damaged."""
    for game_id in game_ids:
        with suppress(DamagedError):
            if game := find_game(connection, learner, game_id):
                yield game


def seated(stored: StoredGame) -> SeatedGame:
    """Give a stored game its verdicts, as its reader sees them. Raises `DamagedError`."""
    known = _known(stored.id)
    known.judged = judged = SeatedGame.of(stored, known.judged)
    return judged.with_closer_looks(stored.closer_looks)
