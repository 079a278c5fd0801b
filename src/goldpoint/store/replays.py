"""Replaying stored logs, without going over the start of a game again at every move."""

from dataclasses import dataclass
from functools import lru_cache, reduce

from goldpoint.rules.game import Game
from goldpoint.rules.record import Record
from goldpoint.store.action_codec import decode_action

_GAMES_KEPT = 160


@dataclass
class _Memo:
    last: tuple[list[str], Record] | None = None


@lru_cache(_GAMES_KEPT)
def _memo(game_id: str) -> _Memo:
    return _Memo()


def replayed(game_id: str, start: Game, log: list[str]) -> Record:
    """`log` is each action's JSON. The result depends on that and `start` alone."""
    memo = _memo(game_id)
    known, record = memo.last or ([], Record.of(start))
    # A deleted game can come back from a backup in which it went another way.
    if record.start != start or log[: len(known)] != known:
        known, record = [], Record.of(start)
    record = reduce(Record.after, map(decode_action, log[len(known) :]), record)
    memo.last = log, record
    return record
