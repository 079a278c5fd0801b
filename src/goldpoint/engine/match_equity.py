"""This module gives the chance of winning a match from any score, by the Kazaross XG2 table."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("match_equity.toml").read_text("utf-8"))


def match_wins(stakes: Stakes, points: int) -> float:
    """Find White's chance of the match after this game. Negative `points` are a loss."""
    after = stakes.following(
        stakes.white_score + max(points, 0), stakes.black_score - min(points, 0)
    )
    if after is None:
        return float(points > 0)
    return match_equity(after.away(Side.WHITE), after.away(Side.BLACK), after.crawford)


def match_equity(own: int, other: int, is_crawford: bool) -> float:
    """Look up a side's chance of the match as a game begins, by the points that each side needs."""
    if is_crawford or 1 not in (own, other):
        return float(_table()["before_crawford"][own - 1][other - 1])
    trailers_chance = float(_table()["after_crawford"][max(own, other) - 1])
    return trailers_chance if own > other else 1 - trailers_chance


@lru_cache(4096)
def worth(stakes: Stakes, points: int) -> float:
    """Value a win or loss of `points` for White, where a plain win now is worth 1."""
    single = stakes.points(1)
    if not stakes.length:
        return points / single
    won, least, lost = (match_wins(stakes, each) for each in (points, single, -single))
    return 2 * (won - lost) / (least - lost) - 1


def take_point(stakes: Stakes) -> float:
    """Find the winning chance that Black needs to take a double, with no gammons or redouble."""
    single = stakes.points(1)
    passed, won, lost = (worth(stakes, times * single) for times in (1, 2, -2))
    return (won - passed) / (won - lost)
