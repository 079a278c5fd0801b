"""The search looks ahead by taking the mean, over the 21 rolls, of each one's best play.

The small network sees every play, the medium one those that may be best, and the large one the
one or two that are left. Each pass is one batch, whatever the number of boards.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from goldpoint.engine.neural.boards import Boards, Flags, Floats, Indexes, is_lost
from goldpoint.engine.neural.cube_models import cube_models, cubeless_equity
from goldpoint.engine.neural.glances import Glances
from goldpoint.engine.neural.judges import Judge
from goldpoint.engine.neural.moves import Plays
from goldpoint.engine.neural.networks import Estimates
from goldpoint.engine.protocol import GLANCE
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes


class _Cut(NamedTuple):
    """A `_Cut` says which of a turn's plays go on to a better judge."""

    most: int
    margin: float


_AFTER_SMALL, _AFTER_MEDIUM, _AFTER_LARGE = _Cut(3, 0.05), _Cut(2, 0.005), _Cut(1, 0)
_AT_A_GLANCE = _Cut(2, 0.02)
_BOARDS_AT_ONCE = 12
"""A freak board has ten thousand plays over its rolls, so small batches bound the memory."""
_TIE_BREAK = 0.01
"""Of plays that all lead to a pass, the one with the best chances is taken."""
ROLL_SHARES = np.array([roll.ways / 36 for roll in ROLLS], np.float32)


class Values(NamedTuple):
    """`Values` are for the side that is about to roll, if it rolls without doubling."""

    chances: Floats
    equities: Floats
    """The equities have the columns of the side's `CubeModel`."""


class BestPlays(NamedTuple):
    """`BestPlays` has each turn's best play, in order, seen by the opponent who rolls next."""

    results: Boards
    chances: Floats
    equities: Floats
    """The equities assume the opponent's best cube action."""


class LikelyPlays(NamedTuple):
    """`LikelyPlays` are each turn's few likeliest plays, seen by the opponent who rolls next."""

    results: Boards
    turns: Indexes
    chances: Floats
    equities: Floats
    """The equities assume the opponent's best cube action."""

    @property
    def least(self) -> Floats:
        """Find each turn's lowest equity for the opponent, in each state of the cube separately."""
        least: Floats = np.minimum.reduceat(self.equities, _starts(self.turns))
        return least

    def best(self, columns: Indexes | None = None) -> Indexes:
        """Find the row of each turn's best play, in its column or else at the present cube."""
        rows = np.arange(len(self.turns))
        own = self.equities[:, 0] if columns is None else self.equities[rows, columns[self.turns]]
        scores = own + _TIE_BREAK * cubeless_equity(self.chances)
        best: Indexes = np.lexsort((scores, self.turns))[_starts(self.turns)]
        return best


class Judges(NamedTuple):
    small: Judge
    medium: Judge
    large: Judge
    glances: Glances

    def without_large(self) -> "Judges":
        """Return these judges with the medium network in the large one's place."""
        return self._replace(large=self.medium)


class Search:
    """A `Search` values boards at one set of stakes."""

    def __init__(
        self, judges: Judges, stakes: Stakes, on_roll: Side, columns: Collection[int] = ()
    ) -> None:
        """Prepare a search that must be accurate in the cube model's `columns`.

        By default they are the present cube and the cube after `on_roll` doubles.
        """
        self._judges, self.models = judges, cube_models(stakes)
        self._columns = sorted(columns or {0, self.models[on_roll].doubled})

    def values(self, boards: Boards, side: Side, depth: int) -> Values:
        """Value boards by the small network at depth 0, the large at 1, or by looking ahead."""
        if depth < 2:
            judge = self._judges.large if depth else self._judges.small
            return self._valued(judge.estimate(boards), side)
        goes_on = ~is_lost(boards)
        if goes_on.all():
            return self._looked_ahead(boards, side, depth)
        values = self.values(boards, side, GLANCE)
        if goes_on.any():
            ahead = self._looked_ahead(boards[goes_on], side, depth)
            values.chances[goes_on], values.equities[goes_on] = ahead
        return values

    def best_plays(self, boards: Boards, side: Side, depth: int) -> BestPlays:
        """Find each roll's best play from each board."""
        options = self.options(boards, side, depth)
        best = options.best()
        return BestPlays(options.results[best], options.chances[best], options.least)

    def options(self, boards: Boards, side: Side, depth: int) -> LikelyPlays:
        """Value the likely plays of each roll from each board.

        At a glance it is the medium network that values them.
        """
        plays = self._contenders(boards, side, _AT_A_GLANCE if depth == GLANCE else _AFTER_SMALL)
        medium, large = self._judges.medium, self._judges.large
        if depth > GLANCE and large is not medium:
            plays = self._narrowed(plays, medium, side.opponent, _AFTER_MEDIUM)
        if depth > 1:
            plays = self._narrowed(plays, large, side.opponent, _AFTER_LARGE)
            values = self.values(plays.results, side.opponent, depth)
        else:
            estimates = (large if depth else medium).estimate_once_each(plays.results)
            values = self._valued(estimates, side.opponent)
        equities = self.models[side.opponent].best(values.equities)
        return LikelyPlays(plays.results, plays.turns, values.chances, equities)

    def _looked_ahead(self, boards: Boards, side: Side, depth: int) -> Values:
        _, chances, equities = self.best_plays(boards, side, depth - 1)
        theirs = ROLL_SHARES @ chances.reshape(len(boards), len(ROLLS), -1)
        by_roll = equities.reshape(len(boards), len(ROLLS), -1)
        return Values(for_the_other_side(theirs), -(ROLL_SHARES @ by_roll))

    def _contenders(self, boards: Boards, side: Side, cut: _Cut) -> Plays:
        batches = []
        for start in range(0, len(boards), _BOARDS_AT_ONCE):
            every, estimates = self._judges.glances.at(boards[start : start + _BOARDS_AT_ONCE])
            is_kept = self._leading(estimates, every.turns, side.opponent, cut)
            batches.append(Plays(every.results[is_kept], every.turns[is_kept] + start * len(ROLLS)))
        return Plays(*map(np.concatenate, zip(*batches, strict=True)))

    def _narrowed(self, plays: Plays, judge: Judge, next_side: Side, cut: _Cut) -> Plays:
        """Keep the plays that a judge puts near their turn's best. A lone play is not judged."""
        is_kept = np.bincount(plays.turns)[plays.turns] == 1
        if len(rivals := np.flatnonzero(~is_kept)):
            estimates = judge.estimate_once_each(plays.results[rivals])
            is_kept[rivals] = self._leading(estimates, plays.turns[rivals], next_side, cut)
        return Plays(plays.results[is_kept], plays.turns[is_kept])

    def _leading(self, estimates: Estimates, turns: Indexes, next_side: Side, cut: _Cut) -> Flags:
        """Tell whether each play makes the cut in any state of the cube that the search needs."""
        model = self.models[next_side]
        equities = model.best(model.rolling_on(estimates))
        tie_break = _TIE_BREAK * cubeless_equity(estimates.chances)
        is_leading = np.zeros(len(turns), bool)
        for column in self._columns:
            is_leading[_leaders(equities[:, column] + tie_break, turns, cut)] = True
        return is_leading

    def _valued(self, estimates: Estimates, side: Side) -> Values:
        return Values(estimates.chances, self.models[side].rolling_on(estimates))


def for_the_other_side(chances: Floats) -> Floats:
    theirs = chances[:, [0, 3, 4, 1, 2]]
    theirs[:, 0] = 1 - theirs[:, 0]
    return theirs


def _starts(turns: Indexes) -> Indexes:
    """Find the row at which each turn's plays begin."""
    return np.flatnonzero(np.diff(turns, prepend=-1))


def _leaders(scores: Floats, turns: Indexes, cut: _Cut) -> Indexes:
    """Find the indexes of the lowest few scores of each turn."""
    least = np.full(turns[-1] + 1, np.inf, scores.dtype)
    np.minimum.at(least, turns, scores)
    near = np.flatnonzero(scores <= least[turns] + cut.margin)
    near_turns = turns[near]
    ranks = np.arange(len(near)) - np.searchsorted(near_turns, near_turns)
    leaders: Indexes = near[np.lexsort((scores[near], near_turns))[ranks < cut.most]]
    return leaders
