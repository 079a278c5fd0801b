"""Playing a friend adds two things to the commands: waiting one's turn, and offers to resign."""

from contextlib import suppress
from dataclasses import dataclass

from goldpoint.engine.protocol import EngineError
from goldpoint.rules.actions import Resigned
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import game_over
from goldpoint.services.play import commands
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.resignation import ample_level
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.threads import in_thread
from goldpoint.store.play import offers
from goldpoint.store.play.games import StoredGame
from goldpoint.store.play.offers import Offer


@dataclass(frozen=True)
class FriendRules:
    log: GameLog
    coaching: Coaching

    async def settle(
        self, stored: StoredGame, viewed: ViewedGame, command: commands.Command
    ) -> bool:
        """Apply the rules between friends to a command, and say whether that has dealt with it.

        Raises `IllegalError` if it is not the viewer's to give now.
        """
        if viewed.game.is_finished:
            raise game_over()
        if _is_repeated(viewed, command):
            return True
        awaited = viewed.awaited_side
        if awaited and not viewed.viewer.holds(awaited):
            raise IllegalError("illegal_action.not_your_turn")
        if isinstance(command, commands.AnswerOffer):
            await in_thread(self._answer, stored, viewed, command)
            return True
        if viewed.game.offer:
            raise IllegalError("illegal_action.answer_the_offer")
        if await self._has_just_paused(viewed):
            return True
        if isinstance(command, commands.TryAgain | commands.PlayOn) and not viewed.paused_turn:
            raise IllegalError("illegal_action.no_error")
        if isinstance(command, commands.Resign):
            await in_thread(self._offer, stored, viewed, command.level or 1)
            return True
        return False

    async def _has_just_paused(self, viewed: ViewedGame) -> bool:
        """Judge the last play if it may earn another try, and tell whether the game now pauses.

        Nobody may act before that verdict.
        """
        if turn := viewed.unjudged_retriable_turn:
            with suppress(EngineError):
                return (await self.coaching.with_verdict(viewed, turn)).paused_turn is not None
        return False

    def _offer(self, stored: StoredGame, viewed: ViewedGame, level: int) -> None:
        record, side = stored.record, viewed.viewer.side
        assert side
        if level >= (ample := ample_level(record.game, side)):
            self.log.append(stored, record.after(Resigned(side, ample)))
            return
        if Offer(record.seq, side, level, is_declined=True) in viewed.game.offers:
            raise IllegalError("illegal_action.offer_was_declined")
        with self.log.changing(stored.match.id) as connection:
            offers.add(connection, stored.id, Offer(record.seq, side, level))

    def _answer(self, stored: StoredGame, viewed: ViewedGame, answer: commands.AnswerOffer) -> None:
        offer = viewed.game.offer
        if offer is None or offer.level != answer.level:
            raise IllegalError("illegal_action.no_offer")
        if answer.kind == "accept":
            self.log.append(stored, stored.record.after(Resigned(offer.side, offer.level)))
            return
        with self.log.changing(stored.match.id) as connection:
            offers.decline(connection, stored.id, offer)


def _is_repeated(viewed: ViewedGame, command: commands.Command) -> bool:
    """Tell whether a command that adds nothing to the log has been carried out already.

    Its `seq` cannot show that.
    """
    game, side = viewed.game, viewed.viewer.side
    assert side
    match command:
        case commands.PlayOn():
            turn = game.record.fresh_turn
            return turn is not None and turn.side is side and turn.seq in game.waived
        case commands.Resign():
            return game.offer == Offer(command.seq, side, command.level or 1)
        case commands.AnswerOffer(kind="decline"):
            return Offer(command.seq, side.opponent, command.level, True) in game.offers
    return False
