"""This module lists what a principle may ask of the engine and the stakes, like `engine.wins`."""

from collections.abc import Callable

from goldpoint.coach.grading.verdict import Verdict
from goldpoint.rules.position import Side


def _in_100(share: float) -> int:
    return round(100 * share)


FIGURES: dict[str, Callable[[Verdict], int]] = {
    "wins": lambda worse: _in_100(worse.best_chances.win),
    "gammons": lambda worse: _in_100(worse.best_chances.win_gammon),
    "gammons_lost": lambda worse: _in_100(worse.best_chances.lose_gammon),
    "worse_wins": lambda worse: _in_100(worse.chances.win),
    "more_wins": lambda worse: _in_100(worse.best_chances.win - worse.chances.win),
    "fewer_wins": lambda worse: _in_100(worse.chances.win - worse.best_chances.win),
    "more_gammons": lambda worse: _in_100(worse.best_chances.win_gammon - worse.chances.win_gammon),
    "more_gammons_lost": lambda worse: _in_100(
        worse.best_chances.lose_gammon - worse.chances.lose_gammon
    ),
    "fewer_gammons_lost": lambda worse: _in_100(
        worse.chances.lose_gammon - worse.best_chances.lose_gammon
    ),
    "fewer_backgammons_lost": lambda worse: _in_100(
        worse.chances.lose_backgammon - worse.best_chances.lose_backgammon
    ),
    "gammon_gains": lambda worse: int(worse.stakes.gammon_matters(Side.WHITE)),
    "gammon_costs": lambda worse: int(worse.stakes.gammon_matters(Side.BLACK)),
    "may_double": lambda worse: int(worse.stakes.may_double(Side.WHITE)),
    "they_may_double": lambda worse: int(worse.stakes.may_double(Side.BLACK)),
}
"""Chances are in games of 100, after the better play unless the name says otherwise."""
