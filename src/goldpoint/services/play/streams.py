"""A game's page has one stream, which brings its news and says who is there."""

import time
from collections.abc import AsyncGenerator
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.rules.position import Side
from goldpoint.services.events import Subscription
from goldpoint.services.permissions import Right
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.computer import ComputerPlayer
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.news import News, Reporter
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.threads import in_thread

STREAM_SECONDS = 45
"""A page must open another stream after this long, so a phone that has lost its line drops out."""
_ROLL_CALL_SECONDS = 0.5
"""The other pages have this long to answer a new one."""
_QUIET_SECONDS = 10
"""A stream is never silent for longer than this, so that a page can tell when its line is dead."""


class Attendance(NamedTuple):
    sides: list[Side]
    """The players of these sides have the match between friends open."""


Events = AsyncGenerator[News | Attendance, None]


@dataclass(frozen=True)
class Streams:
    log: GameLog
    coaching: Coaching
    computer: ComputerPlayer

    async def open(self, learner: str, game_id: str, judged: int, is_brief: bool = False) -> Events:
        """Open a stream for a page that has the verdicts up to `judged`. It begins with news.

        A brief one ends once nothing more is due. Raises `NotFoundError` unless they may see it.
        """
        viewed = await in_thread(self.log.view, learner, game_id, Right.VIEW)
        return self._events(viewed, judged, is_brief)

    async def _events(self, viewed: ViewedGame, judged: int, is_brief: bool) -> Events:
        game, viewer = viewed.game, viewed.viewer
        match = Subscription(self.log.database, game.match_id, STREAM_SECONDS)
        reporter = Reporter(
            self.log, self.coaching, self.computer, viewer.learner, game.id, judged, match
        )
        told, due = None, time.monotonic() + _ROLL_CALL_SECONDS
        with match.listening(), closing(reporter):
            if game.agreement:
                match.attend(viewer.side)
            while time.monotonic() < match.ends:
                if match.has_changed and (news := await reporter.news()):
                    yield news
                    if told is not None:
                        due = time.monotonic() + _QUIET_SECONDS
                if is_brief and reporter.is_at_rest:
                    return
                present = Attendance(match.present())
                if time.monotonic() >= due or told not in (None, present):
                    told, due = present, time.monotonic() + _QUIET_SECONDS
                    yield present
                await match.wait(until=due)
