"""This module carries out a player's commands in a game."""

from dataclasses import dataclass

from goldpoint.rules.actions import CubeAction, Moved, Resigned, TookBack
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Phase
from goldpoint.rules.record import Record, Turn
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.permissions import Right
from goldpoint.services.play import commands, throws
from goldpoint.services.play.friend_rules import FriendRules
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.resignation import ResignationTerms, resignation_terms
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.threads import in_thread
from goldpoint.store.play.games import StoredGame
from goldpoint.words.phrases import side_name

MOST_ACTIONS = 2000
"""One game's log may hold this many actions. A long game has three hundred."""


@dataclass(frozen=True)
class Games:
    """`Games` opens games and takes commands.

    Each method raises `NotFoundError` for another's game.
    """

    log: GameLog
    advisor: Advisor
    friend_rules: FriendRules

    def open(self, learner: str, game_id: str) -> ViewedGame:
        """Read a game as it stands, for a player or for whoever may watch it."""
        return self.log.view(learner, game_id, Right.VIEW)

    async def act(self, actor: str, game_id: str, command: commands.Command) -> int:
        """Store a command, and return a revision of the game that shows it.

        A stale or repeated one changes nothing. Raises an `InputError` if the rules or the actor's
        seat do not allow it.
        """
        stored, viewed = await in_thread(self.log.read, actor, game_id)
        if viewed.game.is_imported:
            raise IllegalError("illegal_action.imported")
        if viewed.game.has_friend_left:
            raise IllegalError("illegal_action.friend_has_left")
        if command.seq != stored.record.seq:
            return viewed.game.revision
        if viewed.game.agreement and await self.friend_rules.settle(stored, viewed, command):
            return await in_thread(self.log.revision, game_id)
        if isinstance(command, commands.PlayOn):
            return await in_thread(self._store, stored, None, viewed.game, viewed.retriable_turn)
        if command.seq >= MOST_ACTIONS and not isinstance(command, commands.Resign):
            raise IllegalError("illegal_action.log_is_full", most=MOST_ACTIONS)
        record = await self._after(stored, viewed, command)
        # Two players may go straight past a pause, which is to play on.
        let_go = None if isinstance(command, commands.TryAgain) else viewed.paused_turn
        return await in_thread(self._store, stored, record, viewed.game, let_go)

    async def resignation_terms(self, learner: str, game_id: str) -> ResignationTerms:
        """Work out what it would cost to give the game up now."""
        viewed = await in_thread(self.log.view, learner, game_id)
        return await resignation_terms(viewed, self.advisor)

    def _store(
        self, stored: StoredGame, record: Record | None, game: SeatedGame, let_go: Turn | None
    ) -> int:
        """Store any new actions, and any second try that is let go. Returns the revision."""
        if record:
            self.log.append(stored, record)
        if let_go:
            self.log.waive(game, let_go.seq)
        return self.log.revision(game.id)

    async def _after(
        self, stored: StoredGame, viewed: ViewedGame, command: commands.Command
    ) -> Record:
        match command:
            case commands.Resign():
                return stored.record.after(await self._resigned(viewed, command.level))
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
        return await self._played_for_them(stored, viewed)

    async def _resigned(self, viewed: ViewedGame, level: int | None) -> Resigned:
        terms = await resignation_terms(viewed, self.advisor)
        if level and level < terms.least_level:
            raise IllegalError("illegal_action.resigned_too_little", side=side_name(terms.winner))
        return Resigned(terms.fair.side, level or terms.fair.level)

    async def _played_for_them(self, stored: StoredGame, viewed: ViewedGame) -> Record:
        now = stored.record.game
        if not viewed.routines:
            raise IllegalError("illegal_action.not_routine")
        if viewed.game.options.own_dice and not now.roll:
            raise IllegalError("illegal_action.roll_not_entered")
        record, roll = throws.with_dice(stored)
        await in_thread(self.log.mark_hinted, viewed.game, record.seq)
        advice = await self.advisor.assessment(now.position, roll, now.movers_stakes)
        return record.after(Moved(advice.best.moves))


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
