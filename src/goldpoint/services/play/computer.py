"""The server makes the computer's plays and cube decisions."""

from dataclasses import dataclass
from functools import partial
from random import Random

from goldpoint.opponents.computer import choose_play, wants_to_double, wants_to_take
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.actions import CubeAction, Moved
from goldpoint.rules.game import Phase
from goldpoint.rules.record import Record
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play import throws
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.threads import in_thread
from goldpoint.store.play.games import StoredGame


@dataclass(frozen=True)
class ComputerPlayer:
    log: GameLog
    advisor: Advisor

    async def take_step(self, stored: StoredGame, viewed: ViewedGame) -> None:
        """Make and store the step that a game awaits, unless another page has had it made."""
        if record := await self._choice(stored, viewed.game.options.own_dice):
            await in_thread(self.log.append, stored, record)
        else:
            await in_thread(self.log.waive, viewed.game, stored.record.seq)

    async def _choice(self, stored: StoredGame, own_dice: bool) -> Record | None:
        """Return the log after the computer's answer, double or play.

        Returns None if its dice must first be entered.
        """
        record, game, advisor = stored.record, stored.record.game, self.advisor
        number = stored.match.seats[game.actor].level
        assert number is not None
        # What it overlooks depends on the game's public id, and so not on the dice's seed.
        chance, level = Random(f"{stored.id} {record.seq}"), LEVELS[number]
        if game.phase is Phase.DOUBLED:
            takes = wants_to_take(await advisor.cube(game), level, chance)
            return record.after(CubeAction.TAKE if takes else CubeAction.PASS)
        if game.may_double and wants_to_double(await advisor.screened_cube(game), level, chance):
            return record.after(CubeAction.DOUBLE)
        if own_dice and not game.roll:
            return None
        record, roll = throws.with_dice(stored)
        task = partial(
            choose_play, game.position, roll, level, chance=chance, stakes=game.movers_stakes
        )
        return record.after(Moved((await advisor.run(task)).moves))
