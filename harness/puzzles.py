"""These helpers answer puzzles and cards, rightly or wrongly."""

from goldpoint.course.puzzles.library import puzzles
from goldpoint.services.people.learners import PERSONAL
from harness.loop import awaited

_CHOICES = {"double": 0, "no double": 1, "pass": 0, "take": 1}


def answer_to(puzzle, is_right=True):
    """Give the moves and the choice that answer a puzzle, rightly or with its tempting error."""
    given = puzzle.answer if is_right else puzzle.tempting
    return (list(puzzle.play(given).moves), None) if puzzle.roll else ([], _CHOICES[given])


def solve(services, puzzle=None, is_right=True, learner=PERSONAL):
    """Answer a puzzle, by default the next of the mixed ones."""
    puzzle = puzzle or services.puzzles.next_on(learner, None)
    return awaited(services.puzzles.answer(learner, puzzle.id, *answer_to(puzzle, is_right)))


def a_puzzle(fits=lambda puzzle: not puzzle.needs_the_cube and not puzzle.twin):
    return next(filter(fits, puzzles().values()))
