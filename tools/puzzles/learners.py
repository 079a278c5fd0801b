"""This module has a computer level work through the puzzles as a new learner would."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.course.puzzles.ratings import (
    DOUBT_OF_A_NEW_PUZZLE,
    NEW_LEARNER,
    Rating,
    after_attempt,
)
from goldpoint.course.puzzles.serving import choose_puzzle
from goldpoint.opponents.computer import choose_play
from goldpoint.opponents.levels import Level
from goldpoint.rules.dice import Roll
from harness.sparring import engine

SETTLED_AFTER, _THEN = 40, 60


class Career(NamedTuple):
    rating: float
    """The rating is taken after `SETTLED_AFTER` puzzles."""
    solved: float
    """This share of the later puzzles was solved."""


def career(level: Level, chance: Random) -> Career:
    """Take a level through the puzzles as a new learner, who gets none with a cube or a score."""
    unseen = {name: puzzle for name, puzzle in puzzles().items() if not puzzle.needs_the_cube}
    rating = NEW_LEARNER
    ratings, outcomes = [], []
    for _ in range(SETTLED_AFTER + _THEN):
        puzzle = choose_puzzle(unseen.values(), rating.value, {}, chance)
        assert puzzle
        del unseen[puzzle.id]
        outcomes.append(solves(puzzle, level, chance))
        rating, _ = after_attempt(
            rating, Rating(puzzle.rating, DOUBT_OF_A_NEW_PUZZLE), outcomes[-1]
        )
        ratings.append(rating.value)
    return Career(ratings[SETTLED_AFTER - 1], fmean(outcomes[SETTLED_AFTER:]))


def solves(puzzle: Puzzle, level: Level, chance: Random) -> bool:
    assert puzzle.roll
    play = choose_play(puzzle.game.position, Roll.parse(puzzle.roll), level, engine(), chance)
    return any(play.result == puzzle.play(each).result for each in puzzle.accepted)
