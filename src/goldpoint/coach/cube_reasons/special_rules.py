"""This module explains the cube under the Jacoby rule, and wherever a double is free.

A double is free after the Crawford game, for example.
"""

from goldpoint.coach.cube_reasons import money
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.rules.messages import Message


def jacoby_reason(decision: CubeFacts) -> CubeReason | None:
    """Explain a double by the Jacoby rule, where without that rule it would do to roll."""
    gammons = decision.gammons
    if not (decision.is_under_jacoby and decision.choice is CubeOption.DOUBLE and gammons > 1):
        return None
    if decision.is_pass and money.is_otherwise_too_good(decision):
        return CubeReason("jacoby", Message.of("cube.jacoby.cash", gammons=gammons))
    if money.is_decided_by_the_score(decision):
        return CubeReason("jacoby", Message.of("cube.jacoby.activate", gammons=gammons))
    return None


def free_cube_reason(decision: CubeFacts) -> CubeReason | None:
    """Explain a choice where any loss ends the match for the mover, so that a double is free."""
    if not 0 < decision.opponent_away <= decision.stake:
        return None
    is_post_crawford = decision.stake == 1
    match decision.choice:
        case CubeOption.DOUBLE if is_post_crawford:
            return CubeReason("post_crawford", Message.of("cube.free.post_crawford"))
        case CubeOption.DOUBLE:
            return CubeReason("automatic_redouble", Message.of("cube.free.redouble"))
        case CubeOption.NO_DOUBLE:
            return CubeReason("score", Message.of("cube.free.no_hurry"))
        case CubeOption.TAKE | CubeOption.PASS if is_post_crawford:
            return _post_crawford_answer(decision)
    return None


def _post_crawford_answer(decision: CubeFacts) -> CubeReason | None:
    away, is_take = decision.mover_away, decision.choice is CubeOption.TAKE
    if away % 2:
        message = Message.of("cube.free.no_drop", away=away, count=away // 2)
        return CubeReason("post_crawford", message) if is_take else None
    if not is_take:
        return CubeReason("free_drop", Message.of("cube.free.drop", count=away // 2))
    if decision.losses >= decision.wins:
        return CubeReason("free_drop", Message.of("cube.free.keep_drop", losses=decision.losses))
    return None
