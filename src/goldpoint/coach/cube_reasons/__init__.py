"""This package explains a choice with the cube, as data. The mover is the side that may double."""

from goldpoint.coach.cube_reasons.explaining import cube_principle, cube_principles, explain_cube
from goldpoint.coach.cube_reasons.explanation import CubeExplanation, CubeReason, CubeWhatIf
from goldpoint.coach.cube_reasons.principles import CUBE_PRINCIPLES

__all__ = [
    "CUBE_PRINCIPLES",
    "CubeExplanation",
    "CubeReason",
    "CubeWhatIf",
    "cube_principle",
    "cube_principles",
    "explain_cube",
]
