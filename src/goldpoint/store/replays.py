"""Replaying stored logs, without going over the start of a game again at every move."""

import threading
from functools import reduce

from cachetools import LRUCache

from goldpoint.rules.actions import Action
from goldpoint.rules.game import Game
from goldpoint.rules.record import Record
from goldpoint.store.action_codec import decode_action
from goldpoint.store.packing import unpacked

GAMES_KEPT = 500
"""Enough for three hundred people, some of whom have just begun another."""

_latest = LRUCache[str, tuple[str, Record]](GAMES_KEPT)
_lock = threading.Lock()


def actions_in(log: str | None) -> list[Action]:
    """Those of a log that has been `packed`."""
    return [decode_action(action) for (action,) in unpacked(log).values()]


def replayed(game_id: str, start: Game, log: str | None) -> Record:
    """The record that a `packed` log makes from `start`."""
    lines = f"{log}\n" if log else ""
    with _lock:
        known, record = _latest.get(game_id) or ("", Record.of(start))
    # A deleted game can come back from a backup in which it went another way.
    if record.start != start or not lines.startswith(known):
        known, record = "", Record.of(start)
    if added := lines[len(known) : -1]:
        record = reduce(Record.replayed, actions_in(added), record)
        with _lock:
            _latest[game_id] = lines, record
    return record
