"""Replaying stored logs, without going over the start of a game again at every move."""

import threading
from functools import reduce

from cachetools import LRUCache

from goldpoint.rules.game import Game
from goldpoint.rules.record import Record
from goldpoint.store.action_codec import decode_action

_latest = LRUCache[str, tuple[list[str], Record]](400)
_lock = threading.Lock()


def replayed(game_id: str, start: Game, log: list[str]) -> Record:
    """The record that `log`, each action's JSON, makes from `start`."""
    with _lock:
        known, record = _latest.get(game_id) or ([], Record.of(start))
    # A deleted game can come back from a backup in which it went another way.
    if record.start != start or log[: len(known)] != known:
        known, record = [], Record.of(start)
    record = reduce(Record.after, map(decode_action, log[len(known) :]), record)
    with _lock:
        _latest[game_id] = log, record
    return record
