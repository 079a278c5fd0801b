"""This module rates a learner's standard day by day, and finds the computer level that suits it."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

from goldpoint.coach.reviews.review import Tally, total
from goldpoint.coach.reviews.standards import FEWEST_RANKED, height_of_pr, height_of_puzzle_rating
from goldpoint.opponents.levels import GENTLEST, LEVELS, STRONGEST
from goldpoint.services.review.history import PastGame
from goldpoint.services.training.rows import PuzzleAttemptRow

CHARTED = timedelta(days=90)
_GAMES_AVERAGED = 5
_GAMES_TO_MOVE_UP, _DECISIONS_TO_MOVE_UP = 3, 50


class Opponent(NamedTuple):
    level: int
    is_a_step_up: bool


def heights_of_games(games: Sequence[PastGame]) -> dict[date, float]:
    """Rate the learner at the end of each day on which they played, by their last few games."""
    heights = {}
    for count, game in enumerate(games, 1):
        tally = _total(games[:count][-_GAMES_AVERAGED:])
        if tally.rating is not None and tally.decisions >= FEWEST_RANKED:
            heights[game.played_at.date()] = height_of_pr(tally.rating)
    return heights


def heights_of_puzzles(last_of_each_day: Iterable[PuzzleAttemptRow]) -> dict[date, float]:
    settled = (each for each in last_of_each_day if not each.rated.is_provisional)
    return {each.day: height_of_puzzle_rating(each.rating) for each in settled}


def mean_heights(*sources: Mapping[date, float]) -> dict[date, float]:
    """Average, for each day in order, the latest height that each source had given by then.

    A source's first height stands for the days before it too, or its arrival would look like a
    rise or a dip.
    """
    latest = {index: source[min(source)] for index, source in enumerate(sources) if source}
    heights = {}
    for day in sorted({day for source in sources for day in source}):
        latest |= {index: source[day] for index, source in enumerate(sources) if day in source}
        heights[day] = fmean(latest.values())
    return heights


def next_opponent(games: Sequence[PastGame], equal: int = GENTLEST) -> Opponent:
    """Suggest the level played last, or the next if the learner has beaten or outplayed it.

    A learner who came as the `equal` of a level starts with that one.
    """
    if not has_met(equal, games):
        return Opponent(equal, False)
    played = _with_levels(games)
    level, last = played[-1]
    lately = [game for other, game in played[-_GAMES_AVERAGED:] if other == level]
    tally = _total(lately)
    is_enough = len(lately) >= _GAMES_TO_MOVE_UP and tally.decisions >= _DECISIONS_TO_MOVE_UP
    has_outplayed_it = is_enough and (tally.rating or 0) < LEVELS[level].rating
    if level < STRONGEST and (has_outplayed_it or last.is_a_victory):
        return Opponent(level + 1, True)
    return Opponent(level, False)


def has_met(level: int, games: Sequence[PastGame]) -> bool:
    """Tell whether any of the games was against that level, or a higher one."""
    return any(other >= level for other, _ in _with_levels(games))


def _with_levels(games: Sequence[PastGame]) -> list[tuple[int, PastGame]]:
    return [(seat.level, game) for game in games if (seat := game.viewer.opponent) and seat.level]


def _total(games: Iterable[PastGame]) -> Tally:
    return total(game.tally for game in games if game.tally)
