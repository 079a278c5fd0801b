import numpy as np

from goldpoint.engine.neural.bearoff import BearOffTables
from goldpoint.engine.neural.boards import to_boards
from goldpoint.engine.neural.glances import Glances
from goldpoint.engine.neural.judges import Judge
from goldpoint.engine.neural.layers import shipped_layers
from goldpoint.engine.neural.moves import all_plays
from goldpoint.engine.neural.networks import Network
from harness.boards import random_positions


def counting_judge(counts):
    layers = shipped_layers("small")

    def counted(inputs):
        counts.append(len(inputs))
        return layers(inputs)

    return Judge(Network(counted), BearOffTables())


def test_a_board_is_glanced_at_once_and_then_remembered():
    counts = []
    judge, boards = counting_judge(counts), to_boards(random_positions(4))
    glances, mixed = Glances(judge), boards[[2, 0, 2, 3, 1]]
    glances.at(boards[:2])
    plays, estimates = glances.at(mixed)
    assert sum(counts) == len(all_plays(boards).results)
    assert all(map(np.array_equal, plays, all_plays(mixed)))
    assert np.abs(estimates.chances - judge.estimate(plays.results).chances).max() < 1e-5


def test_a_repeated_board_is_estimated_once():
    counts = []
    judge, boards = counting_judge(counts), to_boards(random_positions(3))[[1, 0, 1, 2, 0]]
    once = judge.estimate_once_each(boards)
    assert counts == [3]
    assert np.abs(once.chances - judge.estimate(boards).chances).max() < 1e-5
