"""This module holds a choice with the cube, and the engine's figures as sentences quote them."""

from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from goldpoint.coach.cube_reasons.market import market_losers
from goldpoint.coach.grading.cube import PASS, CubeVerdict, ProperAction, gain_from_doubling
from goldpoint.coach.positions.shots import danger, ways
from goldpoint.engine.protocol import CUBE_DEPTH, CubeValues, Evaluator
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import HOME, Side, opposite
from goldpoint.rules.stakes import Stakes

TWIN_DEPTH = 2
"""A full search costs eight times as much, so a twin has to be clear at this depth instead."""
_FAR_FROM_A_PASS, _FAR_FROM_A_TAKE = 0.4, 1.4
"""These limits apply to the doubler's equity after a take."""
USUAL_TAKE_POINT, NOTABLE_SHIFT = 25, 3


class CubeOption(Enum):
    NO_DOUBLE = auto()
    DOUBLE = auto()
    TOO_GOOD = auto()
    TAKE = auto()
    PASS = auto()

    @property
    def shows_strength(self) -> bool:
        """Tell whether the mover's advantages argue for this choice, and not the opponent's."""
        return self not in (CubeOption.NO_DOUBLE, CubeOption.TAKE)


class Ruling(NamedTuple):
    """A `Ruling` is the right choice, and what the wrong one loses."""

    choice: CubeOption
    margin: float

    @classmethod
    def of(cls, values: CubeValues, is_answer: bool) -> "Ruling":
        if is_answer:
            answer = CubeOption.TAKE if values.double_take < PASS else CubeOption.PASS
            return cls(answer, abs(values.double_take - PASS))
        rolling = {
            ProperAction.NO_DOUBLE: CubeOption.NO_DOUBLE,
            ProperAction.TOO_GOOD: CubeOption.TOO_GOOD,
        }
        choice = rolling.get(ProperAction.of(values), CubeOption.DOUBLE)
        return cls(choice, abs(gain_from_doubling(values)))


class CubeFacts:
    """`CubeFacts` holds what is known of one choice with the cube.

    Its figures are in 100 games, and are rounded once so that they agree.
    """

    def __init__(self, verdict: CubeVerdict, evaluator: Evaluator) -> None:
        self.game, self.values, self.is_answer = verdict.game, verdict.values, verdict.is_answer
        self._evaluator = evaluator
        self.position, self.stakes = self.game.position, self.game.movers_stakes
        self.choice, self.margin = Ruling.of(self.values, self.is_answer)
        self.depth = min(max(self.values.depth, TWIN_DEPTH), CUBE_DEPTH)
        """The same board is searched to this depth at other stakes."""
        chances = self.values.chances
        self.wins = round(100 * chances.win)
        self.losses = 100 - self.wins
        self.gammons = min(round(100 * chances.win_gammon), self.wins)
        self.gammons_lost = min(round(100 * chances.lose_gammon), self.losses)
        self.take_point = round(100 * self.values.take_point)
        self.stake = self.stakes.points(1)
        self.mover_away, self.opponent_away = map(self.stakes.away, (Side.WHITE, Side.BLACK))

    @property
    def is_pass(self) -> bool:
        """Tell whether a double should be passed, whichever side is choosing."""
        return self.values.double_take >= PASS

    @property
    def is_far_from_a_pass(self) -> bool:
        """Tell whether a take is so easy that the finer points of the board do not matter."""
        return self.values.double_take < _FAR_FROM_A_PASS

    @property
    def is_far_from_a_take(self) -> bool:
        return self.values.double_take >= _FAR_FROM_A_TAKE

    @property
    def is_redouble(self) -> bool:
        return bool(self.stakes.cube and self.stakes.cube.owner)

    @property
    def is_under_jacoby(self) -> bool:
        """Tell whether gammons count for nothing until the cube is turned."""
        return self.stakes.points(2) == self.stake

    @property
    def is_dead_after_take(self) -> bool:
        """Tell whether a doubled win gives the opponent the match, leaving the cube no use."""
        return 0 < self.opponent_away <= 2 * self.stake

    @property
    def do_doubled_gammons_count(self) -> bool:
        """Tell whether, after a take, a gammon does more for the mover than a plain win."""
        return not 0 < self.mover_away <= 2 * self.stake

    @property
    def is_redouble_automatic(self) -> bool:
        """Tell whether a taker would redouble at once at no risk, which `take_point` ignores."""
        return not self.do_doubled_gammons_count and not self.is_dead_after_take

    @property
    def is_take_point_unusual(self) -> bool:
        """Tell whether the score moves the wins that a take needs well away from one in four."""
        is_shifted = abs(self.take_point - USUAL_TAKE_POINT) >= NOTABLE_SHIFT
        return bool(self.stakes.length) and (is_shifted or self.is_redouble_automatic)

    @property
    def are_usual_leads_wrong(self) -> bool:
        """Tell whether the score changes the race leads that usually make a double or a pass."""
        return self.is_take_point_unusual or self.is_dead_after_take

    @cached_property
    def outfield_shots(self) -> int:
        """Count the throws that hit outside the mover's home.

        A hit there costs the opponent most, and risks least.
        """
        hitting = danger(self.position.flipped()).rolls.items()
        return ways({roll for at, rolls in hitting if opposite(at) not in HOME for roll in rolls})

    @cached_property
    def market_losers(self) -> int:
        return market_losers(self.position, self.stakes, self.values.take_point, self._evaluator)

    @property
    def plain_game(self) -> Game:
        """Return the same board and cube in unlimited play, without the Jacoby rule."""
        return replace(self.game, stakes=Stakes(self.game.stakes.cube))

    @cached_property
    def plain_values(self) -> CubeValues:
        """Value the cube in `plain_game`, at the same depth so that only the stakes differ."""
        twin = self.plain_game
        if not (self.stakes.length or self.is_under_jacoby):
            return self.values
        return self._evaluator.cube(twin.position, twin.movers_stakes, self.depth)

    @property
    def plain_ruling(self) -> Ruling:
        return Ruling.of(self.plain_values, self.is_answer)

    def answer(self) -> "CubeFacts":
        """Return the facts of the opponent's choice, if the mover doubles."""
        doubled = CubeVerdict.advised(replace(self.game, phase=Phase.DOUBLED), self.values)
        answer = CubeFacts(doubled, self._evaluator)
        answer.plain_values = self.plain_values
        return answer

    def ruling_in(self, twin: Game, depth: int = TWIN_DEPTH) -> Ruling:
        """Ask the engine the same question about the cube in another game."""
        values = self._evaluator.cube(twin.position, twin.movers_stakes, depth)
        return Ruling.of(values, self.is_answer)
