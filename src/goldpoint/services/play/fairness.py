"""This module checks the dice: one game's against its seed, and many games' against the odds."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.rules.actions import Action, Opened, Rolled
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.services.permissions import Right
from goldpoint.services.play import dice
from goldpoint.services.play.options import Options
from goldpoint.services.play.reading import read_game, seated
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.store.database import Database
from goldpoint.store.errors import DamagedError, decoding_game
from goldpoint.store.play import games as store
from goldpoint.store.review import history

RECENT_GAMES = 100

Rolls = dict[Side, list[Roll]]


class Throw(NamedTuple):
    side: Side | None
    """The side is None for an opening throw, of one die each."""
    played: Roll
    derived: tuple[int, int]
    matches: bool


@dataclass(frozen=True, slots=True)
class Audit:
    game: SeatedGame
    rolls: Rolls
    recent_rolls: Rolls
    """The recent rolls are those that Goldpoint has made in the learner's latest games."""
    seed: str | None
    """The seed and the throws are known only once the game is over."""
    throws: list[Throw]
    unchecked: int = 0
    """This many throws came before the game was restored from a backup, with a new seed."""


@dataclass(frozen=True)
class Fairness:
    database: Database

    def audit(self, learner: str, game_id: str) -> Audit:
        with self.database.reading() as connection:
            stored = read_game(connection, learner, game_id, right=Right.VIEW)
        game, record, recent = seated(stored), stored.record, self._recent_rolls(learner)
        thrown = list(_throws(record.start, record.actions))
        is_over = record.game.phase is Phase.OVER or game.has_friend_left
        if not is_over or game.options.own_dice:
            return Audit(game, _by_side(thrown), recent, None, [])
        throws = []
        for number, (side, pair) in enumerate(thrown[stored.resealed_at :], stored.resealed_at + 1):
            derived = dice.throw(stored.seed, number)
            matches = Roll.of(*pair) == Roll.of(*derived) if side else pair == derived
            throws.append(Throw(side, Roll.of(*pair), derived, matches))
        return Audit(game, _by_side(thrown), recent, stored.seed, throws, stored.resealed_at)

    def _recent_rolls(self, learner: str) -> Rolls:
        with self.database.reading() as connection:
            recent = history.recent_ids(connection, learner, RECENT_GAMES)
            logs = list(store.logs(connection, recent))
        found = []
        for options, start, actions in logs:
            with suppress(DamagedError), decoding_game():
                if not Options(**options).own_dice:
                    found.append(_by_side(_throws(start, actions)))
        return {side: [roll for rolls in found for roll in rolls[side]] for side in Side}


def _throws(
    start: Game, actions: Iterable[Action]
) -> Iterable[tuple[Side | None, tuple[int, int]]]:
    side = start.turn.opponent if start.roll else start.turn
    for action in actions:
        match action:
            case Opened(white, black):
                yield None, (white, black)
                side = Side.BLACK if white > black else Side.WHITE
            case Rolled(roll):
                yield side, (roll.high, roll.low)
                side = side.opponent


def _by_side(throws: Iterable[tuple[Side | None, tuple[int, int]]]) -> Rolls:
    """Sort throws by side, leaving out the opening throw: it is nobody's, and never a double."""
    rolls: Rolls = {side: [] for side in Side}
    for side, pair in throws:
        if side:
            rolls[side].append(Roll.of(*pair))
    return rolls
