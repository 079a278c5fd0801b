"""Grading a choice with the doubling cube."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from goldpoint.coach.grades import LOSS_DIGITS, Grade
from goldpoint.engine.protocol import GLANCE, CubeValues, Evaluator
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Position
from goldpoint.rules.record import CubeTurn
from goldpoint.rules.stakes import Stakes

PASS = 1.0
_FAR_FROM_DOUBLING = {GLANCE: 0.4, 1: 0.12, 2: 0.05}
"""For each depth, how much a double must lose to need no deeper search."""
_TEMPTING = 0.25


class ProperAction(StrEnum):
    NO_DOUBLE = "no_double"
    DOUBLE_TAKE = "double_take"
    DOUBLE_PASS = "double_pass"
    TOO_GOOD = "too_good"

    @classmethod
    def of(cls, values: CubeValues) -> "ProperAction":
        is_take = values.double_take < PASS
        if gain_from_doubling(values) >= 0:
            return cls.DOUBLE_TAKE if is_take else cls.DOUBLE_PASS
        return cls.NO_DOUBLE if is_take else cls.TOO_GOOD


def gain_from_doubling(values: CubeValues) -> float:
    """Against the best answer; negative if it is better to roll."""
    return round(min(values.double_take, PASS) - values.no_double, LOSS_DIGITS)


def search_cube(position: Position, stakes: Stakes, evaluator: Evaluator) -> CubeValues:
    return evaluator.cube(position, stakes)


def screen_cube(position: Position, stakes: Stakes, evaluator: Evaluator) -> CubeValues:
    """Most chances to double are nowhere near one, and a shallow search is enough to show it."""
    for depth, margin in _FAR_FROM_DOUBLING.items():
        shallow = evaluator.cube(position, stakes, depth)
        if gain_from_doubling(shallow) < -margin:
            return shallow
    return evaluator.cube(position, stakes)


def is_near_a_double(values: CubeValues) -> bool:
    """Whether doubling is right, or near enough to tempt a player."""
    return gain_from_doubling(values) >= -_TEMPTING


def cube_task(turn: CubeTurn) -> partial[CubeValues]:
    """The engine's task for grading a choice. A double and its answer have the same one."""
    search = search_cube if turn.action else screen_cube
    return partial(search, turn.game.position, turn.game.movers_stakes)


@dataclass(frozen=True, slots=True)
class CubeVerdict:
    game: Game
    """As it stood before the choice."""
    values: CubeValues
    action: CubeAction | None
    """None for rolling instead of doubling."""

    @classmethod
    def advised(cls, game: Game, values: CubeValues) -> "CubeVerdict":
        return cls(game, values, cls(game, values, None).best)

    @property
    def is_answer(self) -> bool:
        return self.game.phase is Phase.DOUBLED

    @property
    def best(self) -> CubeAction | None:
        if self.is_answer:
            return CubeAction.TAKE if self.values.double_take < PASS else CubeAction.PASS
        return CubeAction.DOUBLE if gain_from_doubling(self.values) >= 0 else None

    @property
    def margin(self) -> float:
        """What the wrong choice loses."""
        gap = self.values.double_take - PASS if self.is_answer else gain_from_doubling(self.values)
        return round(abs(gap), LOSS_DIGITS)

    @property
    def loss(self) -> float:
        is_beaver = self.action in (CubeAction.BEAVER, CubeAction.RACCOON)
        action = CubeAction.TAKE if is_beaver else self.action
        return 0.0 if action is self.best else self.margin

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)
