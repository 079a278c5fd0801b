"""This module grades a choice with the doubling cube."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from goldpoint.coach.grading.grades import LOSS_DIGITS, Grade
from goldpoint.engine.protocol import GLANCE, CubeValues, Evaluator
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Position
from goldpoint.rules.record import CubeTurn
from goldpoint.rules.stakes import Stakes

PASS = 1.0
OBVIOUS = 0.2
"""Rolling on is no decision where a double would lose more than this."""
_DOUBT = {GLANCE: 0.4, 1: 0.12, 2: 0.05}
"""A double may gain this much more in a full search than it does at each shallow depth."""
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
    """Work out what a double gains against the best answer. It is negative if rolling is better."""
    return round(min(values.double_take, PASS) - values.no_double, LOSS_DIGITS)


def search_cube(position: Position, stakes: Stakes, evaluator: Evaluator) -> CubeValues:
    return evaluator.cube(position, stakes)


def screen_cube(position: Position, stakes: Stakes, evaluator: Evaluator) -> CubeValues:
    """Search the cube in full, unless a shallow search shows that rolling on is obvious.

    So whatever counts as a decision has the values of `search_cube`.
    """
    for depth, doubt in _DOUBT.items():
        shallow = evaluator.cube(position, stakes, depth)
        if gain_from_doubling(shallow) < -OBVIOUS - doubt:
            return shallow
    return evaluator.cube(position, stakes)


def is_near_a_double(values: CubeValues) -> bool:
    """Tell whether doubling is right, or near enough to tempt a player."""
    return gain_from_doubling(values) >= -_TEMPTING


def cube_task(turn: CubeTurn) -> partial[CubeValues]:
    """Make the engine's task for grading a choice. A double and its answer have the same task."""
    search = search_cube if turn.action else screen_cube
    return partial(search, turn.game.position, turn.game.movers_stakes)


@dataclass(frozen=True, slots=True)
class CubeVerdict:
    game: Game
    """This is the game as it stood before the choice."""
    values: CubeValues
    action: CubeAction | None
    """The action is None for rolling instead of doubling."""

    @classmethod
    def advised(cls, game: Game, values: CubeValues) -> "CubeVerdict":
        return cls(game, values, cls(game, values, None).best)

    @property
    def is_answer(self) -> bool:
        return self.game.phase is Phase.DOUBLED

    @property
    def is_a_redoubling(self) -> bool:
        """Tell whether the choice was a beaver or a raccoon, which only a recorded game holds."""
        return self.action in (CubeAction.BEAVER, CubeAction.RACCOON)

    @property
    def best(self) -> CubeAction | None:
        options = self._options
        return max(options, key=options.__getitem__)

    @property
    def margin(self) -> float:
        """Return what a wrong choice loses or, for a right one, what the next best would lose."""
        first, second, *_ = sorted(self._options.values(), reverse=True)
        return self.loss or round(first - second, LOSS_DIGITS)

    @property
    def loss(self) -> float:
        options = self._options
        return round(options[self.best] - options[self.action], LOSS_DIGITS)

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)

    @property
    def _options(self) -> dict[CubeAction | None, float]:
        """Value each choice for whoever makes it. Of two that tie, the first is advised.

        Beavers cannot be played here, so nobody is marked down for missing one.
        """
        taken = self.values.double_take
        if self.action is CubeAction.RACCOON:
            return {CubeAction.RACCOON: 4 * taken, CubeAction.TAKE: 2 * taken}
        if not self.is_answer:
            return {CubeAction.DOUBLE: gain_from_doubling(self.values), None: 0.0}
        options: dict[CubeAction | None, float] = {CubeAction.PASS: -PASS, CubeAction.TAKE: -taken}
        if self.action is CubeAction.BEAVER:
            options[CubeAction.BEAVER] = -2 * taken
        return options
