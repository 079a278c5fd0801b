"""This module keeps estimates within what a board and its stakes leave possible."""

from functools import lru_cache
from typing import NamedTuple

from goldpoint.engine.match_equity import worth
from goldpoint.engine.protocol import Chances
from goldpoint.rules.position import HOME, OFF, Position, Side, opposite
from goldpoint.rules.stakes import Stakes


class Range(NamedTuple):
    least: float
    most: float

    def nearest(self, value: float) -> float:
        """Clamp a value to the range."""
        return min(max(value, self.least), self.most)


_SHARES = Range(0.0, 1.0)
_FAR_HOME = slice(opposite(HOME[-1]), None)
"""The slice covers the opponent's home and the bar."""


def best_win(position: Position) -> int:
    """Find the most that `own` can still win: 1, 2 for a gammon, or 3 for a backgammon."""
    if position.other[OFF]:
        return 1
    return 3 if any(position.other[_FAR_HOME]) or position.has_contact else 2


def equity_range(position: Position, stakes: Stakes, is_taken: bool = False) -> Range:
    """Find the range of equity for `own`, who is White in the stakes, whoever is on roll.

    Any later double can be passed, so the cube widens the range only if `is_taken` says that
    White's double has just been taken. The unit is then still the cube's value before it.
    """
    return _equity_range(stakes, best_win(position), best_win(position.flipped()), is_taken)


def possible(chances: Chances, position: Position, stakes: Stakes) -> Chances:
    """Clamp chances to what `own`, who is White in the stakes, can have on this board.

    Rounding in a search, and the luck that a rollout takes out, can both lead a little outside.
    """
    most_won, most_lost = best_win(position), best_win(position.flipped())
    win = _SHARES.nearest(chances.win)
    gammons = _gammons(win, chances.win_gammon, chances.win_backgammon, most_won)
    losses = _gammons(1 - win, chances.lose_gammon, chances.lose_backgammon, most_lost)
    within = _equity_range(stakes, most_won, most_lost)
    return Chances(win, *gammons, *losses, chances.cubeful and within.nearest(chances.cubeful))


@lru_cache(1024)
def _equity_range(stakes: Stakes, most_won: int, most_lost: int, is_taken: bool = False) -> Range:
    played_for = stakes.doubled(Side.BLACK) if is_taken else stakes
    lost, won = played_for.points(most_lost), played_for.points(most_won)
    return Range(worth(stakes, -lost), worth(stakes, won))


def _gammons(win: float, gammon: float, backgammon: float, most: int) -> tuple[float, float]:
    """Limit the chance of a gammon to that of a win, and a backgammon's to that of a gammon."""
    gammon = min(max(gammon, 0.0), win) if most >= 2 else 0.0
    return gammon, min(max(backgammon, 0.0), gammon) if most == 3 else 0.0
