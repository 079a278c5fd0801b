"""Write `NAME.onnx` beside each network's `NAME.npz`, and say how far the two differ."""

import argparse
from pathlib import Path

import numpy as np
import onnx

from goldpoint.engine.neural.cube_models import cubeless_equity
from goldpoint.engine.neural.layers import NAMES, SHIPPED, ByteLayers, FloatLayers, Weights
from goldpoint.engine.neural.networks import Network, inputs
from tools.quantise.graph import quantised
from tools.quantise.samples import sample_boards


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=SHIPPED)
    folder = parser.parse_args().folder
    player = Network(FloatLayers(folder / "small.npz"))
    fitted, unseen = sample_boards(player), sample_boards(player, seed=1)
    for name in NAMES:
        source, copy = folder / f"{name}.npz", folder / f"{name}.onnx"
        onnx.save(quantised(Weights.read(source), inputs(fitted)), copy)
        true, rounded = (
            cubeless_equity(Network(layers).estimate(unseen).chances)
            for layers in (FloatLayers(source), ByteLayers(copy))
        )
        errors = np.abs(rounded - true)
        print(f"{name}: equities off by {errors.mean():.4f} on average, {errors.max():.3f} at most")


if __name__ == "__main__":
    main()
