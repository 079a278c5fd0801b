"""A learner's standard, day by day, and the computer level that suits it."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta, tzinfo
from statistics import fmean
from typing import NamedTuple

from goldpoint.coach.review import Tally, total
from goldpoint.coach.standards import FEWEST_RANKED, height_of_pr, height_of_puzzle_rating
from goldpoint.opponents.levels import GENTLEST, LEVELS, STRONGEST
from goldpoint.services.review.history import PastGame
from goldpoint.services.training.rows import PuzzleAttemptRow

CHARTED = timedelta(days=90)
_GAMES_AVERAGED = 5
_MOST_DOUBT = 165
"""About ten puzzles bring a new learner's down to this."""
_GAMES_TO_MOVE_UP, _DECISIONS_TO_MOVE_UP = 3, 50


class Opponent(NamedTuple):
    level: int
    is_a_step_up: bool


def heights_by_day(
    games: Sequence[PastGame], attempts: Iterable[PuzzleAttemptRow], zone: tzinfo
) -> dict[date, float]:
    """In order. Each is the mean of what the latest games and the latest puzzles say, by then."""
    of_games = {}
    for count, game in enumerate(games, 1):
        tally = _total(games[:count][-_GAMES_AVERAGED:])
        if tally.rating is not None and tally.decisions >= FEWEST_RANKED:
            of_games[game.played_at.astimezone(zone).date()] = height_of_pr(tally.rating)
    of_puzzles = {
        each.day: height_of_puzzle_rating(each.rating)
        for each in attempts
        if each.doubt <= _MOST_DOUBT
    }
    latest, heights = {}, {}
    for day in sorted({*of_games, *of_puzzles}):
        for source, found in (("games", of_games), ("puzzles", of_puzzles)):
            if day in found:
                latest[source] = found[day]
        heights[day] = fmean(latest.values())
    return heights


def next_opponent(games: Sequence[PastGame]) -> Opponent:
    """The level that was played last; or the next, if the learner has lately made fewer errors."""
    played = [(seat.level, game) for game in games if (seat := game.viewer.opponent) and seat.level]
    if not played:
        return Opponent(GENTLEST, False)
    level = played[-1][0]
    lately = [game for other, game in played[-_GAMES_AVERAGED:] if other == level]
    tally = _total(lately)
    is_enough = len(lately) >= _GAMES_TO_MOVE_UP and tally.decisions >= _DECISIONS_TO_MOVE_UP
    if is_enough and level < STRONGEST and (tally.rating or 0) < LEVELS[level].rating:
        return Opponent(level + 1, True)
    return Opponent(level, False)


def _total(games: Iterable[PastGame]) -> Tally:
    return total(game.tally for game in games if game.tally)
