"""These helpers read a learner's past games, as the Review pages list them."""

from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.review.past_matches import MatchFilter
from goldpoint.store.review.history import played_here


def listed_games(services, learner=PERSONAL):
    """List a learner's games, the latest first, without the damaged ones."""
    return [game for match in _matches(services, learner) for game in reversed(match.games)]


def damaged_games(services, learner=PERSONAL):
    return [game.id for match in _matches(services, learner) for game in match.damaged]


def last_played(services, learner=PERSONAL):
    """Find the id of the latest game that was neither imported nor played by link."""
    with services.access.database.reading() as connection:
        return next(played_here(connection, learner), None)


def _matches(services, learner):
    """Yield each match from its report, which checks every game for damage, not just the last."""
    for match in services.past_matches.page(learner, MatchFilter(), 0).matches:
        yield services.past_matches.report(learner, match.id).match if match.games else match
