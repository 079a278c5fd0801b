"""Playing a game: a player's commands, and the news of what follows from them."""

from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from goldpoint.engine.protocol import EngineError
from goldpoint.rules.actions import CubeAction, Moved, Resigned, TookBack
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Phase
from goldpoint.rules.record import Record, Turn
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play import commands, throws
from goldpoint.services.play.coaching import Advice, Coaching
from goldpoint.services.play.computer import ComputerPlayer
from goldpoint.services.play.etiquette import Etiquette
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.resignation import ResignationTerms, resignation_terms
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.store.games import StoredGame

MOST_ACTIONS = 2000
"""In one game's log, which every request reads. A long game has three hundred."""
_STEP_WAIT_SECONDS = 0.02
"""How long a verdict waits for the computer's step, which would otherwise cost another request."""
_MARKED_AT_ONCE = 4
"""How many earlier choices one request judges, so that it is soon answered."""


class News(NamedTuple):
    viewed: ViewedGame
    verdict: Advice | None = None


@dataclass(frozen=True)
class Games:
    """Each method raises `NotFoundError` unless the learner has that game.

    `open` also serves whoever may watch it.
    """

    log: GameLog
    advisor: Advisor
    coaching: Coaching
    computer: ComputerPlayer
    etiquette: Etiquette

    def open(self, learner: str, game_id: str) -> ViewedGame:
        """The game as it stands, with work begun on whatever comes next in it."""
        return self._set_going(self.log.view(learner, game_id, or_watched=True))

    def act(self, actor: str, game_id: str, command: commands.Command) -> ViewedGame:
        """Store a command, and return the game at once. A stale or repeated one changes nothing.

        Raises an `InputError` if the rules or the actor's seat do not allow it.
        """
        stored, viewed = self.log.read(actor, game_id)
        if viewed.game.is_imported:
            raise IllegalError("illegal_action.imported")
        if viewed.game.has_friend_left:
            raise IllegalError("illegal_action.friend_has_left")
        if command.seq != stored.record.seq:
            return self._set_going(viewed)
        if viewed.game.agreement and self.etiquette.settle(stored, viewed, command):
            return self.open(actor, game_id)
        if isinstance(command, commands.PlayOn):
            return self._set_going(self._played_on(viewed), stored)
        if command.seq >= MOST_ACTIONS and not isinstance(command, commands.Resign):
            raise IllegalError("illegal_action.log_is_full", most=MOST_ACTIONS)
        record = self._after(stored, viewed, command)
        if not self.log.append(stored, record):
            return self.open(actor, game_id)
        if viewed.paused_turn and not isinstance(command, commands.TryAgain):
            # Two players may go straight past a pause, which is to play on.
            viewed = self._played_on(viewed)
        return self._set_going(_brought_to(viewed, record), replace(stored, record=record))

    def news(self, viewed: ViewedGame, judged: int) -> News:
        """Wait for the first verdict due after `judged` or, if none is, for the computer."""
        while viewed.has_news_coming(judged):
            if due := [seq for seq in viewed.verdicts_due if seq > judged]:
                return self._with_verdict(viewed, due[0])
            if record := self.computer.prompt(viewed).result():
                viewed = self._set_going(_brought_to(viewed, record))
            else:
                viewed = self.open(viewed.viewer.learner, viewed.game.id)
        return News(viewed)

    def news_of_a_pause(self, viewed: ViewedGame, turn: Turn) -> News:
        """Wait until it is known whether a friend is offered a second try at that turn."""
        return News(self.coaching.with_verdict(viewed, turn))

    def mark_earlier_choices(self, learner: str, game_id: str) -> None:
        """Judge a few of the learner's choices that lack a mark, unless the engine is down."""
        viewed = self.log.view(learner, game_id)
        with suppress(EngineError):
            for made in viewed.unmarked[:_MARKED_AT_ONCE]:
                if isinstance(made, Turn):
                    self.coaching.with_verdict(viewed, made)
                else:
                    self.coaching.with_cube_verdict(viewed, made)

    def resignation_terms(self, learner: str, game_id: str) -> ResignationTerms:
        """What it would cost to give the game up now."""
        return resignation_terms(self.log.view(learner, game_id), self.advisor)

    def _with_verdict(self, viewed: ViewedGame, seq: int) -> News:
        """A verdict, and the computer's step too if that is made at about the same time."""
        step = self.computer.prompt(viewed) if viewed.awaits_computer else None
        verdict = self.coaching.verdict(viewed, seq)
        if step and (record := _made_promptly(step)):
            return News(self._set_going(_brought_to(verdict.viewed, record)), verdict)
        return News(verdict.viewed, verdict)

    def _set_going(self, viewed: ViewedGame, just_stored: StoredGame | None = None) -> ViewedGame:
        now = viewed.game.record.game
        if viewed.game.is_finished or viewed.is_coach_barred or viewed.viewer.is_watching:
            return viewed
        if viewed.awaits_computer:
            self.computer.prompt(viewed, just_stored)
        if now.may_double or viewed.viewer.holds(now.turn):
            # So that the hint and the verdict are ready by the time they are wanted.
            self.advisor.prepare(now)
        is_cube_choice = now.may_double or now.phase is Phase.DOUBLED
        if is_cube_choice and viewed.viewer.holds(now.actor):
            self.advisor.prepare_cube_comment(now)
        return viewed

    def _played_on(self, viewed: ViewedGame) -> ViewedGame:
        game, turn = viewed.game, viewed.retriable_turn
        if turn is None:
            return viewed
        self.log.waive(game.id, turn.seq)
        self.log.announce(game)
        return replace(viewed, game=replace(game, waived=game.waived | {turn.seq}))

    def _after(self, stored: StoredGame, viewed: ViewedGame, command: commands.Command) -> Record:
        match command:
            case commands.Resign():
                return stored.record.after(self._resigned(viewed, command.level))
            case commands.AnswerOffer():
                raise IllegalError("illegal_action.no_offer")
            case commands.TryAgain():
                _require_scored_error(viewed)
                return stored.record.after(TookBack())
            case commands.RollDice():
                return _rolled(stored, viewed, command.dice)
        _require_turn(viewed)
        match command:
            case commands.MakePlay():
                return stored.record.after(Moved(tuple(command.moves)))
            case commands.UseCube():
                return stored.record.after(CubeAction(command.kind))
        return self._played_for_them(stored, viewed)

    def _resigned(self, viewed: ViewedGame, level: int | None) -> Resigned:
        terms = resignation_terms(viewed, self.advisor)
        if level and level < terms.least_level:
            raise IllegalError("illegal_action.resigned_too_little", side=terms.winner.title())
        return Resigned(terms.fair.side, level or terms.fair.level)

    def _played_for_them(self, stored: StoredGame, viewed: ViewedGame) -> Record:
        now = stored.record.game
        if not viewed.routines:
            raise IllegalError("illegal_action.not_routine")
        if viewed.game.options.own_dice and not now.roll:
            raise IllegalError("illegal_action.roll_not_entered")
        record, roll = throws.with_dice(stored)
        self.log.mark_hinted(stored.id, record.seq)
        advice = self.advisor.assessment(now.position, roll, now.movers_stakes)
        return record.after(Moved(advice.best.moves))


def _made_promptly(step: Future[Record | None]) -> Record | None:
    """The log after the computer's step. One that is slow or has failed is left to later news."""
    is_made = wait([step], _STEP_WAIT_SECONDS).done and not step.exception()
    return step.result() if is_made else None


def _brought_to(viewed: ViewedGame, record: Record) -> ViewedGame:
    return replace(viewed, game=replace(viewed.game, record=record, offers=()))


def _rolled(stored: StoredGame, viewed: ViewedGame, pair: tuple[int, int] | None) -> Record:
    if not viewed.game.options.own_dice:
        if pair:
            raise IllegalError("illegal_action.dice_are_ours")
        _require_turn(viewed)
        return throws.thrown(stored)
    if not pair:
        raise IllegalError("illegal_action.dice_are_yours")
    if viewed.awaits_computer:
        raise IllegalError("illegal_action.computers_turn")
    return throws.entered(stored.record, pair)


def _require_turn(viewed: ViewedGame) -> None:
    now = viewed.game.record.game
    if now.phase not in (Phase.OPENING, Phase.OVER) and not viewed.viewer.holds(now.actor):
        raise IllegalError("illegal_action.computers_turn")


def _require_scored_error(viewed: ViewedGame) -> None:
    turn = viewed.game.record.fresh_turn
    verdict = viewed.game.verdicts.get(turn.seq) if turn else None
    if not (turn and viewed.viewer.holds(turn.side) and verdict and verdict.grade.is_error):
        raise IllegalError("illegal_action.no_error")
