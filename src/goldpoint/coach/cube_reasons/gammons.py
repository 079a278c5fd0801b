"""This module explains how gammons turn a modest edge into a double, or a take into a pass."""

from goldpoint.coach.cube_reasons.contact import gammon_makers
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.rules.messages import Message

_MODEST_EDGE = range(51, 67)
_SOME_GAMMONS, _MANY_MORE_GAMMONS = 15, 12


def gammonish_double_reason(decision: CubeFacts) -> CubeReason | None:
    """Say that gammons make a double, where the wins alone are too few."""
    wins, gammons = decision.wins, decision.gammons
    if decision.choice is not CubeOption.DOUBLE or not decision.do_doubled_gammons_count:
        return None
    if wins in _MODEST_EDGE and gammons - decision.gammons_lost >= _MANY_MORE_GAMMONS:
        return CubeReason("chances", Message.of("cube.gammons.double", wins=wins, gammons=gammons))
    return None


def gammon_risk_reason(decision: CubeFacts) -> CubeReason | None:
    """Say that gammons make a pass, where the wins alone are enough for a take."""
    losses, gammons = decision.losses, decision.gammons
    if decision.choice is not CubeOption.PASS or not decision.do_doubled_gammons_count:
        return None
    if losses <= decision.take_point or gammons < _SOME_GAMMONS:
        return None
    if assets := gammon_makers(decision)[:2]:
        message = Message.of("cube.gammons.pass_for", assets=assets, losses=losses, gammons=gammons)
    else:
        message = Message.of("cube.gammons.pass", losses=losses, gammons=gammons)
    return CubeReason("gammons", message)
