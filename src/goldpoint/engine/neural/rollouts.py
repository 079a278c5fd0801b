"""A rollout plays a position out many times at once, and takes the luck out of the results.

The search values all 21 rolls at each turn, so it knows how much better than average the one that
came was. That luck is nothing on average, and taking it off the result removes most of the noise.
"""

from itertools import count

import numpy as np

from goldpoint.engine.neural.boards import Boards, Flags, Floats, Indexes, is_lost
from goldpoint.engine.neural.cube_models import CubeModel
from goldpoint.engine.neural.search import ROLL_SHARES, Judges, Search, for_the_other_side
from goldpoint.engine.protocol import GLANCE, CubeStart
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes

THROWS = np.repeat(np.arange(len(ROLLS)), [roll.ways for roll in ROLLS])
"""Each of the 36 ways that two dice can fall is mapped to the index of its roll in `ROLLS`."""
_ROUNDING = 1e-6


class Rollout:
    """A `Rollout` plays games from one board with White on roll, and keeps White's results."""

    def __init__(self, judges: Judges, stakes: Stakes, board: Boards, games: int) -> None:
        self._judges, self._stakes, self._side = judges, stakes, Side.WHITE
        self.chances, self.equities = np.zeros((games, 5)), np.zeros(games)
        # These four have a row for each game that is still going.
        self._games = np.arange(games)
        self._boards = np.repeat(board, games, 0)
        self._columns = np.zeros(games, np.intp)
        self._scales = np.ones(games)

    def play(self, start: CubeStart, seed: int, turns: int | None) -> None:
        """Play every game to its end, or for some turns and then let the large network score it.

        A game's dice depend only on the seed, its number and the turn.
        """
        dice = np.random.default_rng(seed)
        for turn in count():
            rolls = dice.choice(THROWS, len(self.equities))
            self._score(is_lost(self._boards) | (turn == turns))
            if not len(self._games):
                return
            self._take_turn(rolls[self._games], start if turn == 0 else CubeStart.FREE)

    def _search(self) -> Search:
        model = Search(self._judges, self._stakes, self._side).models[self._side]
        columns = {*self._columns.tolist(), *model.after_double[self._columns].tolist()}
        return Search(self._judges, self._stakes, self._side, columns)

    def _score(self, has_ended: Flags) -> None:
        if has_ended.any():
            search = self._search()
            chances, equities = search.values(self._boards[has_ended], self._side, 1)
            with_the_cube = search.models[self._side].best(equities)
            own = with_the_cube[np.arange(len(equities)), self._columns[has_ended]]
            self._add(
                has_ended, chances if self._side is Side.WHITE else for_the_other_side(chances), own
            )
            self._keep(~has_ended)

    def _take_turn(self, rolls: Indexes, start: CubeStart) -> None:
        search, rows = self._search(), np.arange(len(rolls))
        options = search.options(self._boards, self._side, GLANCE)
        by_roll = -options.least.reshape(len(rows), len(ROLLS), -1)
        expected = ROLL_SHARES @ by_roll
        model = search.models[self._side]
        doubles, is_passed = self._cube_actions(model, expected, start)
        cashed = model.best(expected)[rows, self._columns]
        is_taken = doubles & ~is_passed
        self._columns = np.where(is_taken, model.after_double[self._columns], self._columns)
        self._scales = np.where(is_taken, model.growth * self._scales, self._scales)

        best = options.best(self._columns.repeat(len(ROLLS))).reshape(len(rows), len(ROLLS))
        is_white = self._side is Side.WHITE
        chances = (for_the_other_side(options.chances) if is_white else options.chances)[best]
        mean_chances = ROLL_SHARES @ chances
        luck = by_roll[rows, rolls, self._columns] - expected[rows, self._columns]
        goes_on = ~is_passed
        self._add(is_passed, mean_chances[is_passed], cashed[is_passed])
        self._add(goes_on, (mean_chances - chances[rows, rolls])[goes_on], -luck[goes_on])
        self._boards = options.results[best[rows, rolls]]
        self._keep(goes_on)
        self._side = self._side.opponent

    def _cube_actions(
        self, model: CubeModel, rolling_on: Floats, start: CubeStart
    ) -> tuple[Flags, Flags]:
        """Tell in which games the side on roll doubles, and in which that double is passed."""
        own = np.arange(len(rolling_on)), self._columns
        if start is not CubeStart.FREE:
            never = np.zeros(len(rolling_on), bool)
            return ~never if start is CubeStart.TAKEN else never, never
        best = model.best(rolling_on)[own]
        taken = np.broadcast_to(model.taken(rolling_on), rolling_on.shape)[own]
        doubles = best > rolling_on[own] + _ROUNDING
        return doubles, doubles & (taken > best + _ROUNDING)

    def _add(self, rows: Flags, chances: Floats, equities: Floats) -> None:
        """Add White's chances, and the equities of the side on roll, to some games' results."""
        sign, games = (1 if self._side is Side.WHITE else -1), self._games[rows]
        self.chances[games] += chances
        self.equities[games] += sign * self._scales[rows] * equities

    def _keep(self, rows: Flags) -> None:
        self._games, self._boards = self._games[rows], self._boards[rows]
        self._columns, self._scales = self._columns[rows], self._scales[rows]
