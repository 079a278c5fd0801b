"""A figure is one result that a benchmark reports, with its target."""

from collections.abc import Sequence
from statistics import quantiles
from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    result: str
    target: str
    is_met: bool


def under(measure: str, value: float, limit: float, unit: str, detail: str = "") -> Figure:
    digits = 2 if limit < 10 else 0
    result = f"{value:.{digits}f} {unit}" + (f" ({detail})" if detail else "")
    return Figure(measure, result, f"under {limit:,} {unit}", value < limit)


def ratio(measure: str, ours: float, theirs: float, limit: float, unit: str) -> Figure:
    result = f"{ours / theirs:.2f} times ({ours:.3g} against {theirs:.3g}{unit})"
    return Figure(measure, result, f"at most {limit:g}", ours <= limit * theirs)


def p95(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]
