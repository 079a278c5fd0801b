"""A network's layers turn inputs into raw outputs, in 8 bits where possible or else in NumPy."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from goldpoint.engine.neural.boards import Floats

NAMES = "small", "medium", "large"
OUTPUTS = 9
"""A network gives the chances' logits, then what each of four cubes adds to the equity."""
SHIPPED = Path(__file__).with_name("data")

Layers = Callable[[Floats], Floats]


class Linear(NamedTuple):
    weights: Floats
    bias: Floats


class Block(NamedTuple):
    """A `Block` adds `relu(state @ inner + bias) @ outer` to the state."""

    inner: Floats
    bias: Floats
    outer: Floats


class Weights(NamedTuple):
    first: Linear
    blocks: list[Block]
    last: Linear

    @classmethod
    def read(cls, path: Path) -> "Weights":
        """Read the weights in an `.npz` file."""
        with np.load(path) as file:
            arrays = {key: array.astype(np.float32) for key, array in file.items()}
        return cls(
            Linear(arrays["input"], arrays["input_bias"]),
            list(map(Block, arrays["inner"], arrays["inner_bias"], arrays["outer"])),
            Linear(arrays["output"], arrays["output_bias"]),
        )


class FloatLayers:
    """These layers run in NumPy as trained, and define what the 8-bit ones approximate."""

    def __init__(self, path: Path) -> None:
        self._first, (*self._blocks, final), self._last = Weights.read(path)
        # Nothing but the last layer reads what the final block adds, so the two make one product.
        self._final = final._replace(outer=final.outer @ self._last.weights)

    def __call__(self, inputs: Floats) -> Floats:
        # BLAS takes rows four at a time, and reads the weights again for any that are left over.
        rows = len(inputs)
        padded = inputs.take(np.arange(rows + -rows % 4), axis=0, mode="clip")
        state = _rectified(padded @ self._first.weights, self._first.bias)
        for block in self._blocks:
            state += _added(block, state)
        outputs = state @ self._last.weights + self._last.bias + _added(self._final, state)
        return outputs[:rows]


class ByteLayers:
    """These layers run in ONNX Runtime, from an `.onnx` file that `tools.quantise` has made."""

    def __init__(self, path: Path) -> None:
        # Unless it finds this as it loads, ONNX Runtime reports its use to Microsoft.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])

    def __call__(self, inputs: Floats) -> Floats:
        outputs: Floats = self._session.run(None, {"inputs": inputs})[0]
        return outputs


def shipped_layers(name: str) -> Layers:
    """Load a shipped network in 8 bits, or in NumPy if ONNX Runtime is missing or cannot load."""
    try:
        return ByteLayers(SHIPPED / f"{name}.onnx")
    except ImportError:
        return FloatLayers(SHIPPED / f"{name}.npz")


def _added(block: Block, state: Floats) -> Floats:
    return _rectified(state @ block.inner, block.bias) @ block.outer


def _rectified(sums: Floats, bias: Floats) -> Floats:
    sums += bias
    return np.maximum(sums, 0, out=sums)
