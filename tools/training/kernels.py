"""This module builds the kernels in `cuda`, for a GPU or as plain C++, and launches them."""

import ctypes
import subprocess
import tempfile
from pathlib import Path
from typing import Protocol

import numpy as np
import torch
from torch import Tensor

_FOLDER = Path(__file__).with_name("cuda")
# Joined rather than included, as CuPy's cache would not notice a change to an included file.
_FILES = (
    "platform.cu",
    "board.cu",
    "plays.cu",
    "inputs.cu",
    "values.cu",
    "lookahead.cu",
    "chance.cu",
    "set_ups.cu",
    "games.cu",
)
_THREADS_PER_BLOCK = 128


class Kernels(Protocol):
    """`Kernels` launches the kernels that have been built for one device."""

    device: torch.device
    precision: torch.dtype
    """The kernels write inputs in this precision, so the networks that play use it too."""

    def launch(self, name: str, threads: int, *tensors: Tensor) -> None:
        """Run a kernel on contiguous tensors, laid out as its arguments' types."""


def source() -> str:
    """Join all the kernels into one text, in which each file may use those before it."""
    return "".join(f'#line 1 "{name}"\n{(_FOLDER / name).read_text("utf-8")}' for name in _FILES)


class GpuKernels:
    """CuPy builds these kernels for an NVIDIA GPU."""

    device = torch.device("cuda")
    precision = torch.float16

    def __init__(self) -> None:
        import cupy

        self._module = cupy.RawModule(code=source(), options=("--std=c++17",))

    def launch(self, name: str, threads: int, *tensors: Tensor) -> None:
        blocks = (threads + _THREADS_PER_BLOCK - 1) // _THREADS_PER_BLOCK
        arguments = (np.int64(threads), *(np.uint64(tensor.data_ptr()) for tensor in tensors))
        self._module.get_function(name)((blocks,), (_THREADS_PER_BLOCK,), arguments)


class CpuKernels:
    """These kernels are built by g++ and run on the processor."""

    device = torch.device("cpu")
    precision = torch.float32

    def __init__(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            library = str(Path(folder, "kernels.so"))
            options = ["-O2", "-std=c++17", "-shared", "-fPIC", "-x", "c++"]
            subprocess.run(
                ["g++", *options, "-", "-o", library], input=source().encode(), check=True
            )
            self._library = ctypes.CDLL(library)

    def launch(self, name: str, threads: int, *tensors: Tensor) -> None:
        addresses = (ctypes.c_void_p(tensor.data_ptr()) for tensor in tensors)
        self._library[name](ctypes.c_longlong(threads), *addresses)
