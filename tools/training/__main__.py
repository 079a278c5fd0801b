"""Train the engine's three networks, on a GPU if there is one.

python -m tools.training FOLDER --turns 5000 [--from FOLDER] [--rates FIRST LAST] [--seed N]
"""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path

import torch

from tools.training.kernels import CpuKernels, GpuKernels, Kernels
from tools.training.model import Model, untrained
from tools.training.settings import CPU_WORKLOAD, DESIGNS, GPU_WORKLOAD, Schedule, Workload
from tools.training.trainer import Trainer
from tools.training.weight_files import read_model, write_models

_SAVES = 10


def main(arguments: Sequence[str] | None = None) -> None:
    options = _read_options(arguments)
    chance = torch.Generator().manual_seed(options.seed)
    models = _first_models(options.start, chance)
    options.folder.mkdir(parents=True, exist_ok=True)
    kernels, workload = _set_up(options.device)
    print(f"Training on {options.device}, with {workload.games:,} positions a turn.", flush=True)
    trainer = Trainer(kernels, models, workload, chance)
    _run(trainer, Schedule(options.turns, *options.rates), options.folder)


def _read_options(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m tools.training", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="a new or empty folder for the networks")
    add("--turns", type=int, required=True, help="how many turns to play and learn")
    add("--from", dest="start", type=Path, help="a folder of networks to train on from")
    add("--rates", type=float, nargs=2, default=(1e-3, 1e-5), metavar=("FIRST", "LAST"))
    add("--seed", type=int, default=0)
    add("--device", choices=("cpu", "cuda"), default="cuda" if torch.cuda.is_available() else "cpu")
    options = parser.parse_args(arguments)
    if options.turns < 1:
        parser.error("--turns must be at least 1")
    if not all(0 <= rate < 1 for rate in options.rates):
        parser.error("--rates must be from 0 to below 1")
    if options.device == "cuda" and not torch.cuda.is_available():
        parser.error("PyTorch finds no GPU")
    if options.folder.is_file() or any(options.folder.glob("*")):
        parser.error(f"{options.folder} is in use: name a new or empty folder")
    for name in DESIGNS:
        if options.start and not any(options.start.glob(f"{name}.*npz")):
            parser.error(f"{options.start} has no {name}.npz")
    return options


def _first_models(start: Path | None, chance: torch.Generator) -> dict[str, Model]:
    if start:
        return {name: read_model(start, name) for name in DESIGNS}
    return {name: untrained(each.width, each.blocks, chance) for name, each in DESIGNS.items()}


def _set_up(device: str) -> tuple[Kernels, Workload]:
    if device == "cpu":
        return CpuKernels(), CPU_WORKLOAD
    torch.set_float32_matmul_precision("high")
    return GpuKernels(), GPU_WORKLOAD


def _run(trainer: Trainer, schedule: Schedule, folder: Path) -> None:
    """Take every turn, and save and report after each tenth of them."""
    saves = {math.ceil(schedule.turns * part / _SAVES) for part in range(1, _SAVES + 1)}
    students = trainer.students.items()
    trainer.spread_games()
    for turn in range(schedule.turns):
        trainer.take_turn(schedule.rate(turn), schedule.average_decay(turn))
        if turn + 1 in saves:
            write_models(folder, {name: student.average for name, student in students})
            errors = ", ".join(f"{name} {student.equity_error:.4f}" for name, student in students)
            print(f"Turn {turn + 1} of {schedule.turns}. Error in equity: {errors}", flush=True)


if __name__ == "__main__":
    main()
