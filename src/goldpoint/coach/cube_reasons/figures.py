"""These reasons quote the engine's figures: the chances, market losers and the sum for a take."""

from dataclasses import replace

from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.coach.cube_reasons.principles import LAST_CHANCE, ONE_IN_FOUR, OWNERSHIP
from goldpoint.coach.grading.grades import Grade
from goldpoint.rules.messages import Message
from goldpoint.rules.stakes import Cube

FEW_MARKET_LOSERS = 20
MANY_GAMMONS = 22
SMALL_EDGE = 56
"""Up to this many wins in 100 are hardly an advantage."""
_EVEN = range(47, 54)
_AMPLE = 10
_CLEAR_FIRST_DOUBLE = 0.01
_LIVE_TAKE_POINT = 22
_NOTABLE_GAMMONS = 5
_LONG_MATCH = 8
"""With this many stakes to go for both sides, the sum for unlimited play is near enough."""


def chances_reason(decision: CubeFacts) -> CubeReason:
    """Give the winning chances, and what they mean for the choice. This reason always applies."""
    return CubeReason("chances", _chances(decision))


def _chances(decision: CubeFacts) -> Message:
    wins = decision.wins
    match decision.choice:
        case CubeOption.NO_DOUBLE if wins < 2:
            return Message.of("cube.chances.hopeless")
        case CubeOption.NO_DOUBLE if wins < _EVEN.start:
            return Message.of("cube.chances.underdog", wins=wins)
        case CubeOption.NO_DOUBLE if wins in _EVEN:
            return Message.of("cube.chances.even", wins=wins)
        case CubeOption.NO_DOUBLE:
            return Message.of("cube.chances.favourite", wins=wins)
        case CubeOption.TAKE if _is_easy_take(decision):
            needed = decision.take_point
            return Message.of("cube.chances.easy_take", losses=decision.losses, needed=needed)
        case CubeOption.TAKE:
            return Message.of("cube.chances.take", count=decision.losses)
        case CubeOption.PASS:
            return Message.of("cube.chances.pass", count=decision.losses)
    return _chances_of_a_double(decision)


def _is_easy_take(decision: CubeFacts) -> bool:
    is_ample = decision.losses >= decision.take_point + _AMPLE
    return is_ample and decision.wins <= SMALL_EDGE and not decision.is_redouble_automatic


def _chances_of_a_double(decision: CubeFacts) -> Message:
    wins, gammons = decision.wins, decision.gammons
    answer = Message.of("cube.chances.should_take")
    if decision.is_pass:
        answer = Message.of("cube.chances.should_pass")
    if gammons >= _NOTABLE_GAMMONS and decision.do_doubled_gammons_count:
        return Message.of("cube.chances.gammons", wins=wins, gammons=gammons, answer=answer)
    return Message.of("cube.chances.wins", count=wins, answer=answer)


def outlook(decision: CubeFacts) -> Message:
    """Say how the opponent would fare after taking a double that should be passed."""
    if decision.gammons >= _NOTABLE_GAMMONS and decision.do_doubled_gammons_count:
        return Message.of("cube.outlook.gammons", count=decision.losses, lost=decision.gammons)
    return Message.of("cube.outlook.wins", count=decision.losses)


def market_reason(decision: CubeFacts) -> CubeReason | None:
    """Say that a double which should be taken cannot wait, if it has many market losers."""
    if decision.is_pass or decision.market_losers <= FEW_MARKET_LOSERS:
        return None
    message = Message.of("cube.market.many", losers=decision.market_losers)
    return CubeReason("market_losers", message, LAST_CHANCE)


def ownership_reason(decision: CubeFacts) -> CubeReason | None:
    """Say why a redouble needs more than a first double does."""
    if not decision.is_redouble or decision.is_dead_after_take or decision.wins <= SMALL_EDGE:
        return None
    return CubeReason("cube_ownership", Message.of("cube.ownership.keep"), OWNERSHIP)


def deciding_ownership_reason(decision: CubeFacts) -> CubeReason | None:
    """Say that owning the cube is what makes a take, or what stops a redouble, if it is."""
    if decision.is_dead_after_take or decision.is_redouble_automatic:
        return None
    if decision.choice is CubeOption.TAKE:
        is_short = decision.losses < decision.take_point - 1
        if not is_short or decision.gammons_lost > decision.gammons:
            return None
        message = Message.of(
            "cube.ownership.take", losses=decision.losses, needed=decision.take_point
        )
        return CubeReason("cube_ownership", message)
    if decision.choice is not CubeOption.NO_DOUBLE or not ownership_reason(decision):
        return None
    stakes = decision.game.stakes
    centred = replace(
        decision.game, stakes=replace(stakes, cube=Cube(decision.stake), jacoby=False)
    )
    ruling = decision.ruling_in(centred, decision.depth)
    if ruling.choice is not CubeOption.DOUBLE or ruling.margin < _CLEAR_FIRST_DOUBLE:
        return None
    return CubeReason("cube_ownership", Message.of("cube.ownership.only_a_first_double"))


def too_few_wins_reason(decision: CubeFacts) -> CubeReason | None:
    """Explain a pass by wins that are too few, whatever the gammons."""
    if decision.choice is not CubeOption.PASS or decision.losses >= decision.take_point:
        return None
    return take_sum_reason(decision)


def play_on_reason(decision: CubeFacts) -> CubeReason | None:
    """Say why playing on pays: by the sum in unlimited play, or what a gammon wins in a match."""
    if decision.gammons < 2:
        return None
    if decision.stake < decision.mover_away <= 2 * decision.stake:
        return CubeReason("score", Message.of("cube.too_good.for_the_match"))
    if not decision.stakes.length and decision.gammons > 2 * decision.losses:
        message = Message.of("cube.too_good.sum", gammons=decision.gammons, losses=decision.losses)
        return CubeReason("gammons", message)
    return CubeReason("cube_ownership", Message.of("cube.too_good.later"))


def take_sum_reason(decision: CubeFacts) -> CubeReason | None:
    """Compare the wins that a take needs with those it has, if that gives the engine's answer."""
    if not 1 < decision.losses < 100 - SMALL_EDGE or decision.is_redouble_automatic:
        return None
    shortest = min(decision.mover_away, decision.opponent_away)
    is_long = not decision.stakes.length or shortest >= _LONG_MATCH * decision.stake
    message = _usual_sum(decision) if is_long else _sum_at_the_score(decision)
    if message is None:
        return None
    reason = CubeReason("take_point", message, ONE_IN_FOUR)
    return reason if is_long else with_telling_gammons(decision, reason)


def with_telling_gammons(decision: CubeFacts, reason: CubeReason) -> CubeReason:
    """Add the gammons to a reason about too few wins, if they cost more than the missing wins."""
    missing = decision.take_point - decision.losses
    cost = (decision.gammons - decision.gammons_lost) // 2
    is_clear_pass = decision.choice is CubeOption.PASS and decision.margin >= Grade.MISTAKE.floor
    if not (is_clear_pass and decision.do_doubled_gammons_count and 0 < missing < cost):
        return reason
    return reason.reworded(
        Message.of("cube.sum.gammons_clinch_it", reason=reason.message, gammons=decision.gammons)
    )


def _usual_sum(decision: CubeFacts) -> Message | None:
    extra = max(decision.gammons - decision.gammons_lost, 0) // 2
    needed, wins = _LIVE_TAKE_POINT + extra, decision.losses
    if wins == needed or (wins > needed) != (decision.choice is CubeOption.TAKE):
        return None
    if not extra:
        return Message.of("cube.sum.plain", base=_LIVE_TAKE_POINT, wins=wins)
    return Message.of(
        "cube.sum.with_gammons",
        base=_LIVE_TAKE_POINT,
        lost=decision.gammons,
        won=decision.gammons_lost,
        needed=needed,
        wins=wins,
    )


def _sum_at_the_score(decision: CubeFacts) -> Message | None:
    needed, wins, gammons = decision.take_point, decision.losses, decision.gammons
    has_gammons = gammons >= _NOTABLE_GAMMONS and decision.do_doubled_gammons_count
    if decision.choice is CubeOption.TAKE:
        if wins <= needed:
            return None
        if has_gammons:
            return Message.of("cube.sum.pays_for_gammons", needed=needed, wins=wins, lost=gammons)
    elif wins >= needed:
        if not has_gammons:
            return None
        return Message.of("cube.sum.gammons_tip_it", needed=needed, wins=wins, lost=gammons)
    return Message.of("cube.sum.at_the_score", needed=needed, wins=wins)
