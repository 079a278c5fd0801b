"""This module simulates players, with or without a planted leak, and grades their decisions."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Protocol

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.cube import PASS, CubeVerdict, gain_from_doubling, screen_cube
from goldpoint.coach.positions.shots import danger
from goldpoint.coach.reviews.breakdown import Breakdown, add_up, break_down
from goldpoint.coach.reviews.leaks import Leak, find_leaks
from goldpoint.coach.reviews.review import Decision, is_cube_decision
from goldpoint.engine.protocol import CubeValues
from goldpoint.opponents.computer import choose_play, wants_to_double, wants_to_take
from goldpoint.opponents.levels import LEVELS, Level
from goldpoint.rules.actions import CubeAction, Moved, Opened, Rolled
from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import BAR, Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.sparring import engine


class Player(Protocol):
    def play(self, game: Game, roll: Roll, chance: Random) -> Play: ...
    def doubles(self, values: CubeValues, chance: Random) -> bool: ...
    def takes(self, values: CubeValues, chance: Random) -> bool: ...


@dataclass(frozen=True)
class Computer:
    """This player is one of the site's own levels."""

    level: Level

    def play(self, game, roll, chance):
        return choose_play(game.position, roll, self.level, engine(), chance, game.movers_stakes)

    def doubles(self, values, chance):
        return wants_to_double(values, self.level, chance)

    def takes(self, values, chance):
        return wants_to_take(values, self.level, chance)


class EvenHanded(Computer):
    """This player errs with the cube as widely as its level, but both ways, as people do."""

    def doubles(self, values, chance):
        gain = gain_from_doubling(values)
        return (gain >= 0) != (abs(gain) < self.level.alarm * chance.random() / 2)

    def takes(self, values, chance):
        gain = PASS - values.double_take
        return (gain > 0) != (abs(gain) < self.level.alarm * chance.random())


@dataclass(frozen=True)
class Person:
    """This player misjudges every choice at random, and some with a bias. All are in equity."""

    noise: float
    fear_of_hitting: float = 0
    fear_of_a_shot: float = 0
    lateness: float = 0
    timidity: float = 0

    def play(self, game, roll, chance):
        plays = legal_plays(game.position, roll) or [Play((), game.position)]
        scores = engine().evaluate([play.result for play in plays], 1, game.movers_stakes)
        felt = {
            play: chance.gauss(score.equity - self._fear(play), self.noise)
            for play, score in zip(plays, scores, strict=True)
        }
        return max(plays, key=felt.__getitem__)

    def doubles(self, values, chance):
        return chance.gauss(gain_from_doubling(values), self.noise) >= self.lateness

    def takes(self, values, chance):
        return chance.gauss(values.double_take, 2 * self.noise) < PASS - self.timidity

    def _fear(self, play):
        shots = danger(play.result).total if self.fear_of_a_shot else 0
        return self.fear_of_hitting * play.result.other[BAR] + self.fear_of_a_shot * shots


_OPPONENT = Computer(LEVELS[4])


def decisions_of(player: Player, chance: Random) -> Iterator[Decision]:
    """Yield White's graded decisions in one game with the cube, at some score of a match to 7."""
    scores = chance.randrange(5), chance.randrange(5)
    game = Game(stakes=Stakes(Cube(), 7, *scores)).after(Opened(*chance.sample(FACES, 2)))
    while game.phase is not Phase.OVER:
        side = game.actor
        who = player if side is Side.WHITE else _OPPONENT
        if game.roll:
            play = who.play(game, game.roll, chance)
            if side is Side.WHITE and play.steps:
                found = analyse(game.position, game.roll, engine(), game.movers_stakes)
                if found.is_decision:
                    yield Decision(0, side, found.judge(play, engine()), had_help=False)
            game = game.after(Moved(tuple(play.moves)))
            continue
        action = None
        if game.may_double or game.phase is Phase.DOUBLED:
            values = screen_cube(game.position, game.movers_stakes, engine())
            action = _cube_action(who, game, values, chance)
            verdict = CubeVerdict(game, values, action)
            if side is Side.WHITE and is_cube_decision(verdict):
                yield Decision(0, side, verdict, had_help=False)
        game = game.after(action or Rolled(Roll.of(*chance.choices(FACES, k=2))))


def games_of(player: Player, count: int, chance: Random) -> list[Breakdown]:
    return [break_down(decisions_of(player, chance)) for _ in range(count)]


def leaks_in(games: list[Breakdown]) -> list[Leak]:
    slips = (slip.tendencies for game in games for slip in game.slips)
    return find_leaks(add_up(game.sums for game in games), slips)


def _cube_action(who, game, values, chance):
    if game.phase is Phase.DOUBLED:
        return CubeAction.TAKE if who.takes(values, chance) else CubeAction.PASS
    return CubeAction.DOUBLE if who.doubles(values, chance) else None
