"""A page is told of each change to its game, while the work that the game awaits is done."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, NamedTuple

from goldpoint.engine.protocol import EngineError
from goldpoint.rules.game import Phase
from goldpoint.services.events import Subscription
from goldpoint.services.permissions import Right
from goldpoint.services.play.advice import Advice, Occasion
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.computer import ComputerPlayer
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.threads import in_thread
from goldpoint.store.play.games import StoredGame

PATIENCE_SECONDS = 7.0
"""Work that takes longer than this is said to be late, so that the page need not wait for it."""
_REST_SECONDS = 1.5
"""Work that the engine has failed is tried again after this long."""
_PROMPT_SECONDS = 0.03
"""A change waits this long for the work that follows from it, so that both are told together."""

_Work = Coroutine[Any, Any, object]


class News(NamedTuple):
    viewed: ViewedGame
    verdict: Advice | None = None
    is_late: bool = False
    """The news is late if what is due has not come, because the engine is down or slow."""


@dataclass
class Reporter:
    """A `Reporter` follows a game for one page, and does the work that is due a piece at a time.

    Nothing is lost if the page leaves, since the next to open the game does what is still due. Two
    pages that do the same work store it once.
    """

    log: GameLog
    coaching: Coaching
    computer: ComputerPlayer
    learner: str
    game_id: str
    judged: int
    """The page has the verdicts up to this `seq`."""
    match: Subscription
    """The subscription is also told when work ends or becomes late, as there may then be news."""
    _work: asyncio.Task[object] | None = None
    _told: News | None = None
    _is_late: bool = False

    @property
    def is_at_rest(self) -> bool:
        """Tell whether no news is to be expected soon."""
        return self._work is None or bool(self._told and self._told.is_late)

    async def news(self) -> News | None:
        """Read the game, and start on what it awaits. Returns None if the page has it all."""
        was_idle = self._work is None
        news = await self._catch_up()
        if was_idle and self._work:
            await asyncio.wait([self._work], timeout=_PROMPT_SECONDS)
            news = await self._catch_up() if self._work.done() else news
        if news == self._told:
            return None
        self._told = news._replace(verdict=None)
        self._prepare(news.viewed)
        return news

    def close(self) -> None:
        if self._work:
            self._work.cancel()

    async def _catch_up(self) -> News:
        self.match.has_changed = False
        # Work that ends during the reading may have stored more than is read.
        has_ended = self._work is None or self._work.done()
        stored, viewed = await in_thread(self.log.read, self.learner, self.game_id, Right.VIEW)
        verdict = None
        if has_ended:
            verdict = _if_still_due(self._work and self._work.result(), viewed)
            self.judged = verdict.seq if verdict else self.judged
            self._start(self._next_work(stored, viewed))
        return News(viewed, verdict, self._is_late)

    def _next_work(self, stored: StoredGame, viewed: ViewedGame) -> Callable[[], _Work] | None:
        due = [seq for seq in viewed.verdicts_due if seq > self.judged]
        # Nobody rolls before a verdict that may offer another try.
        unjudged = None if viewed.viewer.is_watching else viewed.unjudged_retriable_turn
        may_play = viewed.awaits_computer and not unjudged
        if due and not (self._is_late and may_play):
            return lambda: self.coaching.verdict(viewed, due[0])
        if may_play:
            return lambda: self.computer.take_step(stored, viewed)
        if choice := unjudged or next(iter(viewed.unmarked), None):
            return lambda: self.coaching.with_verdict(viewed, choice)
        return None

    def _start(self, work: Callable[[], _Work] | None) -> None:
        self._work = asyncio.create_task(self._attempt(work)) if work else None
        if self._work:
            self._work.add_done_callback(self.match.note_change)
        else:
            self._is_late = False

    async def _attempt(self, work: Callable[[], _Work]) -> object:
        alarm = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._become_late)
        try:
            outcome = await work()
        except EngineError:
            self._become_late()
            await asyncio.sleep(_REST_SECONDS)
            return None
        finally:
            alarm.cancel()
        self._is_late = False
        return outcome

    def _become_late(self) -> None:
        self._is_late = True
        self.match.note_change()

    def _prepare(self, viewed: ViewedGame) -> None:
        """Start on the choice at hand, so that its hint and verdict are ready when wanted."""
        now, advisor, viewer = viewed.game.record.game, self.coaching.advisor, viewed.viewer
        if viewed.game.is_finished or viewed.is_coach_barred or viewer.is_watching:
            return
        if now.may_double or viewer.holds(now.turn):
            advisor.prepare(now)
        if viewer.holds(now.turn):
            advisor.prepare_checks(now)
        if (now.may_double or now.phase is Phase.DOUBLED) and viewer.holds(now.actor):
            advisor.prepare_cube_comment(now)


def _if_still_due(outcome: object, viewed: ViewedGame) -> Advice | None:
    """Return the verdict that some work gave, unless the game has since left it behind."""
    if not isinstance(outcome, Advice) or outcome.seq not in viewed.verdicts_due:
        return None
    is_paused = viewed.paused_turn is not None and viewed.paused_turn.seq == outcome.seq
    return outcome if is_paused == (outcome.occasion is Occasion.NUDGE) else None
