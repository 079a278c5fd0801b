import numpy as np
import pytest

from goldpoint.engine.neural.boards import to_boards
from goldpoint.engine.neural.cube_models import cubeless_equity
from goldpoint.engine.neural.layers import SHIPPED, ByteLayers, FloatLayers, Weights
from goldpoint.engine.neural.networks import Network, inputs
from harness.boards import random_positions

pytestmark = pytest.mark.full


def test_a_network_that_is_rounded_afresh_agrees_with_its_source(tmp_path):
    import onnx

    from tools.quantise.graph import quantised
    from tools.quantise.samples import sample_boards

    source = Network(FloatLayers(SHIPPED / "small.npz"))
    model = quantised(Weights.read(SHIPPED / "small.npz"), inputs(sample_boards(source, seed=2)))
    onnx.save(model, tmp_path / "small.onnx")
    boards = to_boards(random_positions(300))
    true, rounded = (
        cubeless_equity(network.estimate(boards).chances)
        for network in (source, Network(ByteLayers(tmp_path / "small.onnx")))
    )
    assert 0 < np.abs(rounded - true).mean() < 0.015
