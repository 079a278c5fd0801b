"""A student is a network in training."""

from copy import deepcopy

import torch
from torch.optim import AdamW, Muon, Optimizer
from torch.optim.swa_utils import get_ema_multi_avg_fn

from tools.training.loss import loss_of
from tools.training.model import Model
from tools.training.self_play import Examples


class Student:
    """A `Student` trains a network, with Muon for the hidden matrices and AdamW for the rest."""

    def __init__(self, model: Model, pace: float) -> None:
        self._model, self._pace = model, pace
        self.average = deepcopy(model).requires_grad_(False)
        """A running average of the model's weights is what plays and what is saved."""
        self.equity_error = model.output.bias.new_zeros(())
        """The error is measured on the latest batch, before learning from it."""
        hidden, others = [], []
        for name, weights in model.named_parameters():
            if weights.ndim == 2 and name != "output.weight":
                hidden.append(weights)
            else:
                others.append(weights)
        muon = Muon(hidden, weight_decay=0.02, eps=1e-20, adjust_lr_fn="match_rms_adamw")
        adam = AdamW(others, betas=(0.95, 0.99), eps=1e-10, weight_decay=0)
        self._shares_of_rate: dict[Optimizer, float] = {muon: 1, adam: 0.3}

    def learn(self, batch: Examples, rate: float, average_decay: float) -> None:
        """Take one step, at the learning rate times this network's pace."""
        total, self.equity_error = loss_of(self._model(batch.inputs), batch.targets)
        self._model.zero_grad()
        torch.autograd.backward(total)
        for optimiser, share in self._shares_of_rate.items():
            optimiser.param_groups[0]["lr"] = rate * self._pace * share
            optimiser.step()
        update_average = get_ema_multi_avg_fn(average_decay)
        update_average(list(self.average.parameters()), list(self._model.parameters()), None)

    def player(self, precision: torch.dtype) -> Model:
        """Copy the running average, to play with."""
        return deepcopy(self.average).to(precision)
