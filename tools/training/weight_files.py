"""This module reads and writes networks on disk, as the arrays that the engine reads.

`NAME.npz` is for the engine, in half precision. `NAME.checkpoint.npz` is for training on, in full.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import DTypeLike
from torch import Tensor

from tools.training.model import Model


def read_model(folder: Path, name: str) -> Model:
    """Read a network from its checkpoint if there is one, or else from its file for the engine."""
    path = folder / f"{name}.checkpoint.npz"
    if not path.exists():
        path = folder / f"{name}.npz"
    with np.load(path) as arrays:
        blocks, width = arrays["inner_bias"].shape
        model = Model(width, blocks)
        for key, views in _layout(model).items():
            parts = torch.from_numpy(arrays[key]).reshape(len(views), *views[0].shape)
            for view, part in zip(views, parts, strict=True):
                view.copy_(part)
    return model


def write_models(folder: Path, models: Mapping[str, Model]) -> None:
    """Write each network's checkpoint, and its file for the engine."""
    for name, model in models.items():
        _write(folder / f"{name}.checkpoint.npz", model, np.float32)
        _write(folder / f"{name}.npz", model, np.float16)


def _layout(model: Model) -> dict[str, list[Tensor]]:
    """Map each array's name to views of its weights. Engine matrices are inputs by outputs."""
    weights, blocks = model.state_dict(), range(len(model.inner))
    return {
        "input": [weights["input.weight"].T],
        "input_bias": [weights["input.bias"]],
        "inner": [weights[f"inner.{block}.weight"].T for block in blocks],
        "inner_bias": [weights[f"inner.{block}.bias"] for block in blocks],
        "outer": [weights[f"outer.{block}.weight"].T for block in blocks],
        "output": [weights["output.weight"].T],
        "output_bias": [weights["output.bias"]],
    }


def _write(path: Path, model: Model, precision: DTypeLike) -> None:
    arrays: dict[str, Any] = {}
    for key, views in _layout(model).items():
        is_by_block = key in ("inner", "inner_bias", "outer")
        weights = torch.stack(views) if is_by_block else views[0]
        arrays[key] = np.ascontiguousarray(weights.cpu().numpy(), precision)
    # A run that is stopped must not leave half a file in place of a whole one.
    unfinished = path.with_suffix(".unfinished")
    with unfinished.open("wb") as file:
        np.savez(file, **arrays)
    unfinished.replace(path)
