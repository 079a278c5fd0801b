"""This module finds the principles that a learner most needs to practise."""

from collections import Counter

from sqlalchemy import Connection

from goldpoint.coach.ideas import taught
from goldpoint.course.puzzles.library import puzzles
from goldpoint.services.review.history import recent_trend
from goldpoint.services.training.rows import PuzzleAttemptRow, undamaged
from goldpoint.store.training import puzzles as store

WEAKEST = 4
_RECENT_PUZZLES = 60
_MISSED, _SOLVED = 0.1, -0.05
"""A missed puzzle and a solved one add this much to the equity lost in games."""


def weakest_principles(connection: Connection, learner: str) -> list[str]:
    """List the weakest principles first, by recent games and puzzles. Solved puzzles retire one."""
    costs = Counter[str]()
    costs.update(recent_trend(connection, learner).recent.by_idea)
    for attempt in undamaged(PuzzleAttemptRow, store.latest(connection, learner, _RECENT_PUZZLES)):
        if puzzle := puzzles().get(attempt.puzzle):
            costs.update({puzzle.principle: _SOLVED if attempt.is_right else _MISSED})
    weak = (name for name, cost in sorted(costs.items()) if name in taught() and cost > 0)
    return sorted(weak, key=costs.__getitem__, reverse=True)[:WEAKEST]
