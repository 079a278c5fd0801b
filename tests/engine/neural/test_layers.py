import os
import subprocess
import sys
from importlib.util import find_spec
from random import Random

import numpy as np
import pytest

from goldpoint.engine.neural.boards import to_boards
from goldpoint.engine.neural.cube_models import cubeless_equity
from goldpoint.engine.neural.layers import NAMES, SHIPPED, ByteLayers, FloatLayers, shipped_layers
from goldpoint.engine.neural.networks import Network
from harness.boards import random_positions, scattered

LOADING = "from goldpoint.engine.neural.evaluator import NeuralEvaluator; NeuralEvaluator()"
# Each network's mean and largest error in equity. Its own error against a rollout is far larger.
ROUNDING = {"small": (0.015, 0.25), "medium": (0.01, 0.15), "large": (0.005, 0.06)}


@pytest.fixture(scope="module")
def boards():
    freaks = (scattered(Random(f"layers {seed}")) for seed in range(200))
    return to_boards([*random_positions(300), *(each for each in freaks if not each.is_over)])


@pytest.mark.parametrize("name", NAMES)
def test_the_layers_that_run_agree_with_those_that_were_trained(name, boards):
    trained = Network(FloatLayers(SHIPPED / f"{name}.npz")).estimate(boards)
    running = Network(shipped_layers(name)).estimate(boards)
    errors = np.abs(cubeless_equity(running.chances) - cubeless_equity(trained.chances))
    mean, largest = ROUNDING[name]
    assert errors.mean() < mean
    assert errors.max() < largest
    assert np.abs(running.cube_gains - trained.cube_gains).mean() < mean


def test_they_run_in_8_bits_wherever_onnx_runtime_is_installed():
    assert isinstance(shipped_layers("small"), ByteLayers) == bool(find_spec("onnxruntime"))


def test_without_onnx_runtime_they_run_on_numpy(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert isinstance(shipped_layers("small"), FloatLayers)


def test_a_boards_estimate_does_not_depend_on_the_others_in_its_batch(boards):
    network = Network(shipped_layers("medium"))
    alone = [network.estimate(boards[row : row + 1]).chances[0] for row in range(50)]
    assert np.abs(network.estimate(boards).chances[:50] - alone).max() < 1e-5


def test_onnx_runtime_keeps_no_record_to_send_to_its_makers(tmp_path):
    kept = {name: value for name, value in os.environ.items() if name.startswith(("PY", "SYSTEM"))}
    subprocess.run([sys.executable, "-c", LOADING], env=kept | {"HOME": str(tmp_path)}, check=True)
    assert not any(tmp_path.iterdir())
