"""This module plays seeded games between two good club players, like those that people review."""

from collections.abc import Iterator
from itertools import count
from random import Random

from goldpoint.coach.grading.cube import screen_cube
from goldpoint.opponents.computer import choose_play, wants_to_double, wants_to_take
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.actions import Action, CubeAction, Moved, Opened, Rolled
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Stakes
from harness.sparring import engine

_PLAYER = LEVELS[4]


def session(stakes: Stakes, seed: str) -> Iterator[Record]:
    """Yield game after game, until the match is won or for ever in unlimited play."""
    for number in count():
        chance, record = Random(f"benchmark {seed} {number}"), Record.of(Game(stakes=stakes))
        while record.game.phase is not Phase.OVER:
            record = record.after(_next_action(record.game, chance))
        yield record
        if not (following := record.game.next_stakes):
            return
        stakes = following


def _next_action(game: Game, chance: Random) -> Action:
    position, stakes = game.position, game.movers_stakes
    if game.roll:
        return Moved(choose_play(position, game.roll, _PLAYER, engine(), chance, stakes).moves)
    if game.phase is Phase.DOUBLED:
        takes = wants_to_take(engine().cube(position, stakes), _PLAYER, chance)
        return CubeAction.TAKE if takes else CubeAction.PASS
    if game.may_double and wants_to_double(
        screen_cube(position, stakes, engine()), _PLAYER, chance
    ):
        return CubeAction.DOUBLE
    dice = chance.randint(1, 6), chance.randint(1, 6)
    return Opened(*dice) if game.phase is Phase.OPENING else Rolled(Roll.of(*dice))
