"""Principles may use these counts as well as the concepts.

The counts have no price, being neither good nor bad. All points are in the mover's numbering.
"""

from goldpoint.coach.principles.counts import attack, back, board, priming, risk
from goldpoint.coach.principles.counts.registry import COUNTS

__all__ = ["COUNTS", "attack", "back", "board", "priming", "risk"]
