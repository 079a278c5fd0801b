"""Why a choice with the cube is right, as data. The mover is the side that may double."""

from goldpoint.coach.cube_reasons.explaining import cube_principle, explain_cube
from goldpoint.coach.cube_reasons.explanation import CubeExplanation, CubeReason, CubeWhatIf

__all__ = ["CubeExplanation", "CubeReason", "CubeWhatIf", "cube_principle", "explain_cube"]
