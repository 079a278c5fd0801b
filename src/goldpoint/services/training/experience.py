"""A learner's placement or imported matches show what they knew before they came."""

from datetime import UTC
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.reviews.review import total
from goldpoint.coach.reviews.standards import (
    FEWEST_RANKED,
    Standard,
    height_of_pr,
    puzzle_rating_at,
)
from goldpoint.course.lesson_files import Part
from goldpoint.course.puzzles.ratings import Rating, known_rating
from goldpoint.opponents.levels import GENTLEST
from goldpoint.rules.stakes import LONGEST_MATCH
from goldpoint.services.people.beginners import placed_at
from goldpoint.services.play.options import Options
from goldpoint.services.review.history import RECENT, past_games
from goldpoint.store.review import history

_DECISIONS_ABOVE_A_PLACEMENT = 100
"""This many decisions in real games say more than a placement does."""
_FIRST_PART = {
    Standard.STILL_LEARNING: Part.IDEAS,
    Standard.CASUAL: Part.IDEAS,
    Standard.STEADY: Part.SKILLS,
    Standard.STRONG: Part.PLANS,
    Standard.WORLD_CLASS: Part.DOUBLING,
}
_USUAL_MATCH = 5


class Experience(NamedTuple):
    """This is what is known of a learner's earlier play. The defaults say that nothing is."""

    has_played_before: bool = False
    standard: Standard | None = None
    """The standard is also None until enough of what was imported is reviewed."""
    puzzle_rating: Rating | None = None
    """The puzzle rating is the one that the learner's imported games suggest."""
    match_length: int = 0
    """The length is that of the last match that the learner imported."""

    @property
    def known_parts(self) -> frozenset[Part]:
        """Return the parts of the course that the learner knows, and that are not suggested."""
        if not self.has_played_before:
            return frozenset()
        parts = list(Part)
        first = _FIRST_PART[self.standard or Standard.STILL_LEARNING]
        return frozenset(parts[: parts.index(first)])

    @property
    def knows_the_cube(self) -> bool:
        return Part.CUBE in self.known_parts or self.match_length > 1

    @property
    def level(self) -> int:
        """Return the computer's level that is the learner's equal."""
        return GENTLEST + (self.standard or 0)

    @property
    def options(self) -> Options:
        if not self.knows_the_cube:
            return Options()
        return Options(stakes="match", length=self.match_length or _USUAL_MATCH)


def experience_of(connection: Connection, learner: str) -> Experience:
    placed = placed_at(connection, learner)
    if not history.has_imported(connection, learner):
        return Experience(placed is not None, placed)
    games = past_games(learner, history.listed_imports(connection, learner, RECENT), UTC)
    length = min(games[0].stakes.length, LONGEST_MATCH) if games else 0
    tally = total(game.tally for game in games if game.tally)
    needed = FEWEST_RANKED if placed is None else _DECISIONS_ABOVE_A_PLACEMENT
    if tally.rating is None or tally.decisions < needed:
        return Experience(True, placed, None, length)
    height = height_of_pr(tally.rating)
    return Experience(True, Standard.at(height), known_rating(puzzle_rating_at(height)), length)
