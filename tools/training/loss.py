"""The loss measures how far a network's outputs are from their targets."""

from typing import NamedTuple

from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, huber_loss, l1_loss

from tools.training.model import CHANCES


class Loss(NamedTuple):
    total: Tensor
    """The total is what training lowers."""
    equity_error: Tensor
    """The mean error in cubeless equity is kept for reports."""


def loss_of(outputs: Tensor, targets: Tensor) -> Loss:
    """Blend the errors in the chances, the cubeless equity and the equities with the cube."""
    logits, cube_gains = outputs[:, :CHANCES], outputs[:, CHANCES:]
    # Rounding can take a mean of chances just past 1.
    target_chances = targets[:, :CHANCES].clamp(0, 1)
    equity, target_equity = _equity(logits.sigmoid()), _equity(target_chances)
    total = (
        2.5 * binary_cross_entropy_with_logits(logits, target_chances)
        + 4 * huber_loss(equity, target_equity, delta=0.03)
        + huber_loss(equity[:, None] + cube_gains, targets[:, CHANCES:], delta=0.05)
    )
    return Loss(total, l1_loss(equity.detach(), target_equity))


def _equity(chances: Tensor) -> Tensor:
    win, win_gammon, win_backgammon, lose_gammon, lose_backgammon = chances.unbind(1)
    return 2 * win - 1 + win_gammon + win_backgammon - lose_gammon - lose_backgammon
