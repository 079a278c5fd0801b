"""What the choices with the cube are called."""

from goldpoint.coach.cube import CubeVerdict
from goldpoint.rules.actions import CubeAction

_NAMES = {
    CubeAction.DOUBLE: "Double",
    CubeAction.TAKE: "Take",
    CubeAction.PASS: "Pass",
    CubeAction.BEAVER: "Beaver",
    CubeAction.RACCOON: "Beaver",
}


def choice_name(verdict: CubeVerdict, action: CubeAction | None) -> str:
    """What a choice with the cube is called. None is the choice to roll instead."""
    is_turned = verdict.game.stakes.points(1) > 1
    if action is None:
        return "No redouble" if is_turned else "No double"
    if action is CubeAction.DOUBLE and is_turned:
        return "Redouble"
    return _NAMES[action]
