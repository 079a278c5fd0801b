"""Waiting for a game's news, but not for so long that the page gives up."""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from functools import partial
from typing import NamedTuple

from goldpoint.engine.protocol import EngineError
from goldpoint.services.play.games import Games, News

_PATIENCE_SECONDS = 7.0
"""The page takes ten seconds of silence for a lost connection."""
_THREADS = 64
"""They spend nearly all their time waiting for the engine."""


class TimelyNews(NamedTuple):
    news: News
    is_late: bool
    """The engine is down or slow, so this is only the game as it stands."""


class NewsWaiter:
    """Work that outlasts the wait goes on, and the next request for that game waits for it."""

    def __init__(self, games: Games) -> None:
        self.patience = _PATIENCE_SECONDS
        self._games = games
        self._threads = ThreadPoolExecutor(_THREADS, "news")
        self._lock = threading.Lock()
        self._overdue: dict[tuple[str, str], Future[News]] = {}

    def news(self, learner: str, game_id: str, judged: int, seq: int = 0) -> TimelyNews:
        """Wait for a game's news, or else say that it is late. Raises `NotFoundError`.

        The page has the verdicts up to `judged`, and the log up to `seq`.
        """
        if news := self._in_time(learner, game_id, judged, seq):
            return TimelyNews(news, is_late=False)
        return TimelyNews(
            News(self._games.log.view(learner, game_id, or_watched=True)), is_late=True
        )

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _in_time(self, learner: str, game_id: str, judged: int, seq: int) -> News | None:
        key, deadline = (learner, game_id), time.monotonic() + self.patience
        with self._lock:
            self._overdue = {each: work for each, work in self._overdue.items() if not work.done()}
            earlier = self._overdue.get(key)
        # Its view of the game may be old by now, but what it found is stored.
        if earlier and wait([earlier], self.patience).not_done:
            return None
        try:
            viewed = self._games.open(learner, game_id)
            if viewed.has_news_coming(judged):
                work = partial(self._games.news, viewed, judged)
            # A friend's play is shown at once, and only then is its verdict waited for.
            elif (turn := viewed.friends_unjudged_turn) and turn.seq < seq:
                work = partial(self._games.news_of_a_pause, viewed, turn)
            else:
                return News(viewed)
            asked = self._threads.submit(copy_context().run, work)
            return asked.result(deadline - time.monotonic())
        except EngineError:
            return None
        except TimeoutError:
            if not asked.cancel():
                with self._lock:
                    self._overdue[key] = asked
            return None
