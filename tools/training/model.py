"""This module defines the engine's residual network in PyTorch."""

import torch
from torch import Tensor, nn

from goldpoint.engine.neural.layers import OUTPUTS
from goldpoint.engine.neural.networks import INPUTS

CHANCES = 5

# Even games, with few gammons and hardly any backgammons.
_FIRST_OUTPUTS = (0.0, -2.0, -5.0, -2.0, -5.0, 0.0, 0.0, 0.0, 0.0)


class Model(nn.Module):
    """A `Model` has a rectified layer, residual blocks of two layers each, and the outputs."""

    def __init__(self, width: int, blocks: int) -> None:
        super().__init__()
        self.input = nn.Linear(INPUTS, width)
        self.inner = nn.ModuleList(nn.Linear(width, width) for _ in range(blocks))
        self.outer = nn.ModuleList(nn.Linear(width, width, bias=False) for _ in range(blocks))
        self.output = nn.Linear(width, OUTPUTS)

    def forward(self, inputs: Tensor) -> Tensor:
        state = self.input(inputs).relu_()
        for inner, outer in zip(self.inner, self.outer, strict=True):
            state = state + outer(inner(state).relu_())
        outputs: Tensor = self.output(state)
        return outputs


@torch.no_grad()
def untrained(width: int, blocks: int, chance: torch.Generator) -> Model:
    """Make a network that thinks the same of every board, and whose blocks change little."""
    model = Model(width, blocks)
    for parameter in model.parameters():
        parameter.zero_()
    model.input.weight.normal_(std=0.1, generator=chance)
    for block in range(blocks):
        model.get_parameter(f"inner.{block}.weight").normal_(std=width**-0.5, generator=chance)
        model.get_parameter(f"outer.{block}.weight").normal_(
            std=0.1 * width**-0.5, generator=chance
        )
    model.output.bias.copy_(torch.tensor(_FIRST_OUTPUTS))
    return model
