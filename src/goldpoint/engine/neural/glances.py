"""A glance is every play from a board, with the small network's estimate of each.

Glances are cached, since they are most of a search's work and do not depend on the stakes. The
advice on one turn, and the cube and the luck of the next, all need the same board's glance.
"""

from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

from goldpoint.engine.neural.boards import Boards
from goldpoint.engine.neural.judges import Judge
from goldpoint.engine.neural.moves import Plays, all_plays
from goldpoint.engine.neural.networks import Estimates
from goldpoint.rules.dice import ROLLS

_PLAYS_KEPT = 150_000
"""The kept plays take about 15 MB. An ordinary board has 500 plays over its rolls, and a freak one
has ten thousand."""


class Glance(NamedTuple):
    plays: Plays
    estimates: Estimates
    """There is one estimate for each play's result."""


class Glances:
    """`Glances` lists and estimates the plays of boards, and caches those of recent ones."""

    def __init__(self, small: Judge) -> None:
        self._small = small
        self._recent = LRUCache[bytes, Glance](_PLAYS_KEPT, lambda each: len(each.plays.turns))

    def at(self, boards: Boards) -> Glance:
        """List and estimate the plays of all 21 rolls from each of a few boards."""
        keys = [board.tobytes() for board in boards]
        found = {key: self._recent[key] for key in keys if key in self._recent}
        if rows := {key: row for row, key in enumerate(keys) if key not in found}:
            fresh = dict(zip(rows, self._each(boards[list(rows.values())]), strict=True))
            self._recent.update(fresh)
            found |= fresh
        return _joined([found[key] for key in keys])

    def _each(self, boards: Boards) -> list[Glance]:
        """Make a separate glance for each board, working them all out in one batch."""
        results, turns = all_plays(boards)
        chances, cube_gains = self._small.estimate(results)
        edges = np.searchsorted(turns, np.arange(len(boards) + 1) * len(ROLLS))
        # Copies are kept, since a slice would keep its whole batch alive.
        return [
            Glance(
                Plays(results[rows].copy(), turns[rows] % len(ROLLS)),
                Estimates(chances[rows].copy("F"), cube_gains[rows].copy("F")),
            )
            for rows in map(slice, edges, edges[1:])
        ]


def _joined(glances: list[Glance]) -> Glance:
    results = np.concatenate([each.plays.results for each in glances])
    turns = [each.plays.turns + number * len(ROLLS) for number, each in enumerate(glances)]
    columns = zip(*(each.estimates for each in glances), strict=True)
    return Glance(Plays(results, np.concatenate(turns)), Estimates(*map(np.concatenate, columns)))
