"""This module values the cube at a match score, which the networks know nothing of.

As in Janowski's model, an equity lies between that with a dead cube, which is never turned, and
that with a live one, which is always turned just as the opponent must pass. How far between is read
from the networks' money equities for the same board.
"""

import numpy as np

from goldpoint.engine.match_equity import worth
from goldpoint.engine.neural.boards import Floats, Indexes
from goldpoint.engine.neural.networks import Estimates
from goldpoint.rules.actions import WIN_LEVELS
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes

USUAL_EFFICIENCY = 0.72
_TELLING_GAIN = 0.02
"""Where a live cube would gain much less than this for money, the usual efficiency is assumed."""
_TRUST = 0.4
"""A board's own efficiency for money has this weight at a score. It is tuned on real decisions."""
_FEW_GAMMONS = 0.05
"""Below this chance of a gammon, the score matters less, so trust in a board's efficiency rises."""
_EDGE = np.float32(1e-6)


class MatchCube:
    """This `CubeModel` is for a match. It has a column for each state that the cube can reach."""

    growth = 1

    def __init__(self, stakes: Stakes, side: Side) -> None:
        """Build the model for `side`, about to roll. A plain win at the present stakes is 1."""
        states = _reachable(stakes)
        sign, columns = (1 if side is Side.WHITE else -1), range(len(states))

        def worths(outcome: int) -> Floats:
            points = [[outcome * each.points(level) for each in states] for level in WIN_LEVELS]
            found = [[sign * worth(stakes, sign * each) for each in row] for row in points]
            return np.array(found, np.float32)

        def after_double(doubler: Side) -> list[int]:
            return [
                states.index(each.doubled(doubler.opponent)) if each.may_double(doubler) else column
                for column, each in enumerate(states)
            ]

        wins, losses = worths(1), worths(-1)
        self._cashed, self._dropped = wins[0], losses[0]
        self._gammon_gains, self._gammon_losses = np.diff(wins, axis=0), np.diff(losses, axis=0)
        self.after_double: Indexes = np.array(after_double(side))
        self._after_their = np.array(after_double(side.opponent))
        self._may_double = self.after_double != columns
        self._may_be_doubled = self._after_their != columns
        self._doubles_left = len({each.points(1) for each in states}) - 1
        self.doubled = int(self.after_double[0])

    def rolling_on(self, estimates: Estimates) -> Floats:
        chances = estimates.chances
        wins = np.minimum(np.maximum(chances[:, :1], _EDGE), 1 - _EDGE)
        win_shares, loss_shares = chances[:, 1:3] / wins, chances[:, 3:] / (1 - wins)
        won = self._cashed + np.matmul(win_shares, self._gammon_gains, order="F")
        lost = self._dropped + np.matmul(loss_shares, self._gammon_losses, order="F")
        dead: Floats = lost + wins * (won - lost)
        if not self._doubles_left:
            return dead
        take_point, cash_point = self._turning_points(won, lost)
        low = np.where(self._may_be_doubled, self._dropped, lost)
        high = np.where(self._may_double, self._cashed, won)
        theirs_only = _live(wins, lost, (take_point, low), (1, won), won)
        live = _live(wins, lost, (take_point, low), (cash_point, high), won)
        theirs, own, own_centred = _efficiencies(
            wins, win_shares, loss_shares, estimates.cube_gains
        )
        own = np.where(self._may_be_doubled, own_centred, own)
        equities = dead + theirs * (theirs_only - dead) + own * (live - theirs_only)
        # An opponent who has nothing to lose by it, as after the Crawford game, doubles at once.
        doubled = np.maximum(equities[:, self._after_their], self._dropped)
        bounded: Floats = np.minimum(equities, doubled)
        return bounded

    def taken(self, rolling_on: Floats) -> Floats:
        return rolling_on[:, self.after_double]

    def best(self, rolling_on: Floats) -> Floats:
        best: Floats = np.maximum(rolling_on, np.minimum(self.taken(rolling_on), self._cashed))
        return best

    def _turning_points(self, won: Floats, lost: Floats) -> tuple[Floats, Floats]:
        """Find the side's take point and cash point with a live cube, as winning chances.

        The side must pass below the first, and the opponent above the second. They are 0 and 1
        where no double is possible. Each follows from those of the next cube up.
        """
        ours, theirs = self.after_double, self._after_their
        # A taker's equity is a straight line, from a sure loss to the point of cashing a redouble.
        low = np.where(self._may_be_doubled, self._dropped, lost)[:, ours]
        high = np.where(self._may_double, self._cashed, won)[:, theirs]
        to_take = (
            (self._dropped - lost[:, theirs]) / (high - lost[:, theirs]) * self._may_be_doubled
        )
        to_cash = (won[:, ours] - self._cashed) / (won[:, ours] - low) * self._may_double
        take_point, cash_point = to_take, 1 - to_cash
        for _ in range(self._doubles_left - 1):
            take_point, cash_point = (
                to_take * cash_point[:, theirs],
                1 - to_cash * (1 - take_point[:, ours]),
            )
        return take_point, cash_point


def _reachable(stakes: Stakes) -> list[Stakes]:
    states = [stakes]
    for state in states:
        following = (state.doubled(side.opponent) for side in Side if state.may_double(side))
        states += [each for each in following if each not in states]
    return states


def _live(
    wins: Floats,
    lost: Floats,
    low: tuple[Floats | float, Floats | float],
    high: tuple[Floats | float, Floats | float],
    won: Floats,
) -> Floats:
    """Interpolate the equity from a sure loss, through two turning points, to a sure win."""
    (take_point, dropped), (cash_point, cashed) = low, high
    below = np.minimum(wins / (take_point + _EDGE), 1)
    between = (np.minimum(np.maximum(wins, take_point), cash_point) - take_point) / (
        cash_point - take_point + _EDGE
    )
    above = np.maximum(wins - cash_point, 0) / (1 - cash_point + _EDGE)
    rise: Floats = below * (dropped - lost) + between * (cashed - dropped) + above * (won - cashed)
    return lost + rise


def _efficiencies(
    wins: Floats, win_shares: Floats, loss_shares: Floats, cube_gains: Floats
) -> tuple[Floats, Floats, Floats]:
    """Find what share of a live cube's gain these boards really give in money play.

    The three shares are for the opponent's use of the cube, for the side's own use, and for its own
    use when the cube is centred.
    """
    won = 1 + win_shares[:, :1] + win_shares[:, 1:]
    lost = -1 - loss_shares[:, :1] - loss_shares[:, 1:]
    spread = won - lost + 0.5
    take_point, cash_point = (-0.5 - lost) / spread, (1 - lost) / spread
    # Each live line is the dead one plus a tent, whose peak is at the turning point.
    their_gain = -0.5 * np.minimum(1 - wins, wins * (1 - take_point) / take_point)
    own_gain = 0.5 * np.minimum(wins, (1 - wins) * cash_point / (1 - cash_point))
    dead = lost + wins * (won - lost)
    centred_gain = _live(wins, lost, (take_point, -1), (cash_point, 1), won) - dead
    live = np.hstack([their_gain, own_gain, centred_gain - their_gain])
    real = cube_gains[:, [2, 1, 0]]
    real[:, 2] -= real[:, 0]
    surplus = (real - USUAL_EFFICIENCY * live) * live / (live * live + _TELLING_GAIN**2)
    gammons = wins * win_shares[:, :1] + (1 - wins) * loss_shares[:, :1]
    trust = np.maximum(1 - (1 - _TRUST) * gammons / _FEW_GAMMONS, _TRUST)
    shares = np.minimum(np.maximum(USUAL_EFFICIENCY + trust * surplus, 0), 1)
    return shares[:, :1], shares[:, 1:2], shares[:, 2:]
