"""What a board and its stakes leave possible, so that no estimate is shown outside it."""

from typing import NamedTuple

from goldpoint.engine.match_equity import worth
from goldpoint.engine.protocol import Chances
from goldpoint.rules.position import HOME, OFF, Position, Side, opposite, rearmost
from goldpoint.rules.stakes import Stakes


class Range(NamedTuple):
    least: float
    most: float

    def nearest(self, value: float) -> float:
        """The value itself if it lies in the range, or else the end that it has passed."""
        return min(max(value, self.least), self.most)


def best_win(position: Position) -> int:
    """The most that `own` can still win: 1, 2 for a gammon, or 3 for a backgammon."""
    if position.other[OFF]:
        return 1
    return 3 if position.has_contact or rearmost(position.other) >= opposite(HOME[-1]) else 2


def equity_range(position: Position, stakes: Stakes, is_taken: bool = False) -> Range:
    """The equities that `own`, who is White in the stakes, can have, whoever is on roll.

    Any later double can be passed, so the cube widens the range only if `is_taken` says that
    White's double has just been taken. The unit is then still the cube's value before it.
    """
    played_for = stakes.doubled(Side.BLACK) if is_taken else stakes
    lost, won = (played_for.points(best_win(each)) for each in (position.flipped(), position))
    return Range(worth(stakes, -lost), worth(stakes, won))


def possible(chances: Chances, position: Position, stakes: Stakes) -> Chances:
    """The nearest chances that `own`, who is White in the stakes, can have on this board.

    Rounding in a search, and the luck that a rollout takes out, can both lead a little outside.
    """
    win = Range(0.0, 1.0).nearest(chances.win)
    gammons = _gammons(win, chances.win_gammon, chances.win_backgammon, position)
    losses = _gammons(1 - win, chances.lose_gammon, chances.lose_backgammon, position.flipped())
    cubeful = chances.cubeful and equity_range(position, stakes).nearest(chances.cubeful)
    return Chances(win, *gammons, *losses, cubeful)


def _gammons(win: float, gammon: float, backgammon: float, seen: Position) -> tuple[float, float]:
    """The chances of a gammon and a backgammon by `own`, each no more than the one before."""
    level = best_win(seen)
    gammon = Range(0.0, win if level >= 2 else 0.0).nearest(gammon)
    return gammon, Range(0.0, gammon if level == 3 else 0.0).nearest(backgammon)
