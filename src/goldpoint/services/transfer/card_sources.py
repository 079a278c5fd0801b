"""This module finds the games that a card came from.

A card does not say, since one position is one card.
"""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection

from goldpoint.coach.reviews.review import Decision
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.play.reading import readable_games, seated
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.store.errors import DamagedError
from goldpoint.store.play import verdicts


def own_mistakes(game: SeatedGame, learner: str) -> list[Decision]:
    """List the decisions that a game's review makes into cards for a learner."""
    if not game.is_fully_judged:
        return []
    mistakes = (each for each in game.decisions if each.is_mistake)
    return [each for each in mistakes if game.seats[each.side].learner == learner]


def made_nowhere_else(
    connection: Connection, learner: str, mistakes: list[Decision], skipped: Collection[str]
) -> set[str]:
    """Find the problems of those mistakes that the learner made only in the `skipped` games."""
    problems = [Problem.of(mistake.verdict) for mistake in mistakes]
    left = {problem.text for problem in problems}
    found = verdicts.games_that_may_hold(connection, learner, [each.key for each in problems])
    for stored in readable_games(connection, learner, [one for one in found if one not in skipped]):
        with suppress(DamagedError):
            left -= {
                Problem.of(each.verdict).text for each in own_mistakes(seated(stored), learner)
            }
        if not left:
            break
    return left
