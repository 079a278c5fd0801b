"""This module builds a network as an ONNX graph whose blocks multiply bytes."""

from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, DTypeLike
from onnx import TensorProto, helper, numpy_helper

from goldpoint.engine.neural.boards import Floats
from goldpoint.engine.neural.layers import OUTPUTS, Weights
from goldpoint.engine.neural.networks import INPUTS
from tools.quantise.rounding import Ruler, WholeLayer, whole_layer

_MICROSOFT = "com.microsoft"
_OPERATOR_SETS = {"": 17, _MICROSOFT: 1}
_FORMAT_VERSION = 8
_INPUT_GRID = 2.0**-12
"""With the input layer's weights on this grid its sums are exact, and so alike on any processor."""


class _Graph:
    """A `_Graph` collects steps and constants. Adding one returns the name of its value."""

    def __init__(self) -> None:
        self._steps: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def constant(self, value: ArrayLike, kind: DTypeLike = np.float32) -> str:
        name = f"constant {len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value, kind), name))
        return name

    def step(self, operator: str, *operands: str, **settings: Any) -> str:
        name = f"step {len(self._steps)}"
        self._steps.append(helper.make_node(operator, operands, [name], **settings))
        return name

    def model(self, result: str) -> onnx.ModelProto:
        inputs = helper.make_tensor_value_info("inputs", TensorProto.FLOAT, ["boards", INPUTS])
        outputs = helper.make_tensor_value_info(result, TensorProto.FLOAT, ["boards", OUTPUTS])
        graph = helper.make_graph(self._steps, "network", [inputs], [outputs], self._constants)
        operators = [helper.make_opsetid(*each) for each in _OPERATOR_SETS.items()]
        return helper.make_model(graph, opset_imports=operators, ir_version=_FORMAT_VERSION)


def quantised(weights: Weights, samples: Floats) -> onnx.ModelProto:
    """Build the network with 8-bit blocks, rounded to suit the inputs of some sample boards."""
    graph = _Graph()
    first = [np.rint(each / _INPUT_GRID) * _INPUT_GRID for each in weights.first]
    state_name = graph.step("Relu", graph.step("Gemm", "inputs", *map(graph.constant, first)))
    # The samples go through both networks, so that each layer is fitted to what it will be given.
    true_state = state = np.maximum(samples @ first[0] + first[1], 0)
    for block in weights.blocks:
        true_sums = true_state @ block.inner + block.bias
        outside, inside = Ruler.covering(state), Ruler.from_zero(true_sums)
        inner = whole_layer(block.inner, outside, outside.read(state), true_sums)
        hidden = inside.read(inner.outputs(outside.read(state)))
        hidden_name = _add_inner(graph, state_name, outside, inner, inside)
        if block is not weights.blocks[-1]:
            true_state = true_state + np.maximum(true_sums, 0) @ block.outer
            outer = whole_layer(block.outer, inside, hidden, true_state - state)
            state = state + outer.outputs(hidden)
            state_name = graph.step("Add", state_name, _add_outer(graph, hidden_name, outer))
    direct = graph.step("Gemm", state_name, *map(graph.constant, weights.last))
    folded = graph.constant(inside.step[:, None] * block.outer @ weights.last.weights)
    floats = graph.step("Cast", hidden_name, to=TensorProto.FLOAT)
    return graph.model(graph.step("Gemm", floats, folded, direct))


def _add_inner(graph: _Graph, state: str, outside: Ruler, layer: WholeLayer, inside: Ruler) -> str:
    """Add the steps from a block's state to its hidden bytes."""
    # ONNX Runtime is slow to quantise with a scale for each channel, so they are scaled first.
    above_lowest = graph.step("Sub", state, graph.constant(outside.lowest))
    steps = graph.step("Mul", above_lowest, graph.constant(1 / outside.step))
    unscaled = graph.constant(1), graph.constant(0, np.uint8)
    return graph.step(
        "QGemm",
        graph.step("QuantizeLinear", steps, *unscaled),
        *unscaled,
        graph.constant(layer.weights, np.int8),
        graph.constant(layer.scales / inside.step),
        graph.constant(np.zeros_like(layer.scales), np.int8),
        graph.constant(np.rint(layer.bias / layer.scales), np.int32),
        *unscaled,
        domain=_MICROSOFT,
    )


def _add_outer(graph: _Graph, hidden: str, layer: WholeLayer) -> str:
    """Add the step from a block's hidden bytes to what it adds to the state."""
    return graph.step(
        "MatMulIntegerToFloat",
        hidden,
        graph.constant(layer.weights, np.int8),
        graph.constant(1),
        graph.constant(layer.scales),
        graph.constant(0, np.uint8),
        graph.constant(0, np.int8),
        graph.constant(layer.bias),
        domain=_MICROSOFT,
    )
