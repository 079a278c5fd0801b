"""A judge corrects a network's estimates wherever the rules or the bear-off tables know better."""

from typing import NamedTuple

import numpy as np

from goldpoint.engine.neural.bearoff import BearOffTables
from goldpoint.engine.neural.boards import Boards, distinct, is_lost
from goldpoint.engine.neural.networks import Estimates, Network
from goldpoint.rules.position import OFF

_IN_WINNERS_HOME = slice(19, None)


class Judge(NamedTuple):
    network: Network
    tables: BearOffTables

    def estimate(self, boards: Boards) -> Estimates:
        estimates = self.network.estimate(boards)
        self.tables.correct(boards, estimates)
        _score_lost_games(boards, estimates)
        return estimates

    def estimate_once_each(self, boards: Boards) -> Estimates:
        """Estimate each distinct board only once, since two rolls may lead to the same board."""
        firsts, places = distinct(boards)
        return Estimates(*(each[places] for each in self.estimate(boards[firsts])))


def _score_lost_games(boards: Boards, estimates: Estimates) -> None:
    rows = np.flatnonzero(is_lost(boards))
    if not len(rows):
        return
    is_gammon = boards[rows, 0, OFF] == 0
    is_backgammon = is_gammon & boards[rows, 0, _IN_WINNERS_HOME].any(1)
    estimates.chances[rows], estimates.cube_gains[rows] = 0, 0
    estimates.chances[rows, 3], estimates.chances[rows, 4] = is_gammon, is_backgammon
