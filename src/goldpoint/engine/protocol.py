"""This protocol is what Goldpoint needs of an engine, which scores but never decides legality."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import GoldpointError
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import NO_CUBE, Stakes

GLANCE = 0
"""A glance is the depth of a quick, rough estimate. Depth 1 is a careful one, and each further
depth looks a roll ahead."""
CUBE_DEPTH = 3
SHORT_ROLLOUT = 10
"""A rollout plays this many turns, unless it goes to the end of the game."""


class EngineError(GoldpointError):
    """The engine cannot answer."""


class Chances(NamedTuple):
    """`Chances` are for the side that has just moved. Gammons include backgammons."""

    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float
    cubeful: float | None = None
    """The cubeful equity counts the cube and the score, and 1 is the cube's present value."""

    @property
    def equity(self) -> float:
        return self.cubeless if self.cubeful is None else self.cubeful

    @property
    def cubeless(self) -> float:
        """Give the points that this side wins in an average game, with no cube."""
        bonus = self.win_gammon + self.win_backgammon - self.lose_gammon - self.lose_backgammon
        return 2 * self.win - 1 + bonus

    def flipped(self) -> "Chances":
        """Return the same chances as the other side sees them."""
        return Chances(
            1 - self.win,
            self.lose_gammon,
            self.lose_backgammon,
            self.win_gammon,
            self.win_backgammon,
            self.cubeful and -self.cubeful,
        )


class BestPlay(NamedTuple):
    result: Position
    chances: Chances


class CubeValues(NamedTuple):
    """`CubeValues` are for the side on roll, in equity where a passed double is worth 1."""

    no_double: float
    double_take: float
    chances: Chances
    take_point: float
    """The take point is the wins that a take needs at this score, with no gammons or redouble."""
    depth: int = CUBE_DEPTH


class Continuations(NamedTuple):
    """`Continuations` are games that were played on for a few turns from the result of a play."""

    boards: NDArray[np.int8]
    """The index is `boards[game, moment, side, place]`, where side 0 made the play.
    Moment 0 is its result, and each later one follows a roll, the opponent's first. A
    game that is over keeps its board."""
    rolls: NDArray[np.intp]
    """`rolls[game, moment]` is the index in `ROLLS` of the roll that comes after that moment."""
    equities: NDArray[np.floating[Any]]
    """Each equity is what a game's last board is worth to the side that made the play."""


class Evaluator(Protocol):
    """An `Evaluator` scores positions, with the mover as White. It may raise `EngineError`."""

    def evaluate(
        self, results: Sequence[Position], depth: int, stakes: Stakes = NO_CUBE
    ) -> list[Chances]:
        """Estimate the mover's chances in each result of a play, with the opponent to roll.

        Values compare only with others of the same `depth` and `stakes`.
        """

    def rolls(self, position: Position, stakes: Stakes, depth: int = 1) -> dict[Roll, BestPlay]:
        """Find the best play of each roll, with the mover's chances after it."""

    def cube(self, position: Position, stakes: Stakes, depth: int = CUBE_DEPTH) -> CubeValues:
        """Value doubling and not doubling, in a position where the mover may double."""

    def play_on(
        self, result: Position, stakes: Stakes, turns: int, games: int, seed: int
    ) -> Continuations:
        """Play on from a play's result for some turns each, quickly and without doubling.

        The dice depend only on `turns`, `games` and `seed`, so two plays can be given the same.
        """


class CubeStart(Enum):
    """A `CubeStart` says what the side on roll does with the cube as a rollout starts."""

    FREE = auto()
    ROLLING_ON = auto()
    TAKEN = auto()


class RolloutEvaluator(Evaluator, Protocol):
    def roll_out(
        self,
        position: Position,
        stakes: Stakes,
        start: CubeStart,
        seed: int,
        games: int,
        turns: int | None = SHORT_ROLLOUT,
    ) -> list[Chances]:
        """Play games out, and return each one's result for the side on roll, less its luck.

        A game that is still going after `turns` is estimated; with None, each is played to its
        end. Games with the same seed and number have the same dice.
        """


class EvaluatorClass(Protocol):
    """A worker process calls an `EvaluatorClass` to make its evaluator."""

    @property
    def name(self) -> str:
        """Give the evaluator's name and version, as stored verdicts record it."""

    def __call__(self) -> Evaluator: ...
