"""This module explains what the match score does to the cube."""

from goldpoint.coach.cube_reasons import money
from goldpoint.coach.cube_reasons.decision import (
    NOTABLE_SHIFT,
    USUAL_TAKE_POINT,
    CubeFacts,
    CubeOption,
)
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.coach.cube_reasons.figures import with_telling_gammons
from goldpoint.rules.messages import Message

_SOME_GAMMONS = 15


def deciding_score_reason(decision: CubeFacts) -> CubeReason | None:
    """Say why the score decides, where the wrong choice would do in unlimited play."""
    if not decision.stakes.length:
        return None
    away, its_away = decision.mover_away, decision.opponent_away
    if decision.is_pass and money.is_otherwise_too_good(decision):
        return CubeReason("score", Message.of("cube.score.cash", away=away, its_away=its_away))
    if not money.is_decided_by_the_score(decision):
        return None
    bare = Message.of("cube.score.decides", away=away, its_away=its_away, wins=decision.wins)
    return score_reason(decision) or CubeReason("score", bare)


def score_reason(decision: CubeFacts) -> CubeReason | None:
    """Name what in the match score argues for the right choice, if anything does."""
    if not decision.stakes.length or decision.choice is CubeOption.TOO_GOOD:
        return None
    if decision.choice.shows_strength:
        return _for_boldness(decision)
    return _for_caution(decision)


def _for_boldness(decision: CubeFacts) -> CubeReason | None:
    """Say why the mover doubles sooner than usual, or the opponent passes sooner."""
    is_double, needed = decision.choice is CubeOption.DOUBLE, decision.take_point
    is_high = needed >= USUAL_TAKE_POINT + NOTABLE_SHIFT and not decision.is_redouble_automatic
    if decision.is_dead_after_take and not decision.do_doubled_gammons_count:
        if is_double:
            return CubeReason("dead_cube", Message.of("cube.score.for_the_match"))
        if is_high:
            return CubeReason("dead_cube", Message.of("cube.score.last_game", needed=needed))
    elif decision.is_dead_after_take:
        if is_double:
            return CubeReason("dead_cube", Message.of("cube.score.dead_double"))
        return CubeReason("dead_cube", Message.of("cube.score.dead_pass"))
    if _is_gammon_for_the_match(decision):
        message = Message.of("cube.score.gammon_for_the_match", gammons=decision.gammons)
        return CubeReason("score", message)
    if decision.opponent_away < decision.mover_away:
        return CubeReason("score", _trailers_double(decision))
    if is_high and is_double:
        return CubeReason("score", Message.of("cube.score.early_double", needed=needed))
    if is_high and decision.losses < needed:
        message = Message.of("cube.score.early_pass", needed=needed, wins=decision.losses)
        return with_telling_gammons(decision, CubeReason("take_point", message))
    if decision.mover_away == 2 * decision.stake + 1:
        return CubeReason("score", Message.of("cube.score.to_crawford"))
    is_in_reach = 2 * decision.stake < decision.mover_away <= 4 * decision.stake
    if is_in_reach and decision.gammons >= _SOME_GAMMONS:
        return CubeReason("score", Message.of("cube.score.gammon_wins", gammons=decision.gammons))
    return None


def _is_gammon_for_the_match(decision: CubeFacts) -> bool:
    is_exact = decision.mover_away == 4 * decision.stake
    return is_exact and decision.gammons >= _SOME_GAMMONS


def _trailers_double(decision: CubeFacts) -> Message:
    more, fewer, gammons = decision.mover_away, decision.opponent_away, decision.gammons
    has_gammons = gammons >= _SOME_GAMMONS and decision.do_doubled_gammons_count
    if decision.choice is CubeOption.DOUBLE:
        if has_gammons:
            return Message.of("cube.score.trailer_gammons", more=more, fewer=fewer, gammons=gammons)
        return Message.of("cube.score.trailer_doubles", more=more, fewer=fewer)
    if has_gammons:
        return Message.of("cube.score.leader_gammons", more=more, fewer=fewer, gammons=gammons)
    return Message.of("cube.score.leader_passes", more=more, fewer=fewer)


def _for_caution(decision: CubeFacts) -> CubeReason | None:
    """Say why the mover doubles later than usual, or the opponent takes deeper."""
    is_take, stake = decision.choice is CubeOption.TAKE, decision.stake
    if decision.is_redouble_automatic:
        if is_take:
            message = Message.of("cube.score.take_and_redouble", points=4 * stake)
        else:
            message = Message.of("cube.score.comes_back", points=4 * stake)
        return CubeReason("automatic_redouble", message)
    if not decision.do_doubled_gammons_count and decision.gammons >= _SOME_GAMMONS:
        if is_take:
            message = Message.of("cube.score.no_gammons", gammons=decision.gammons)
        else:
            message = Message.of("cube.score.gammon_wins_already", gammons=decision.gammons)
        return CubeReason("score", message)
    fewer, more = decision.mover_away, decision.opponent_away
    if 2 * stake < fewer < 4 * stake and decision.gammons >= _SOME_GAMMONS:
        message = Message.of(
            "cube.score.overshoots", points=4 * stake, away=fewer, gammons=decision.gammons
        )
        return CubeReason("score", message)
    is_leading = fewer < more and not decision.is_dead_after_take
    if is_leading and is_take:
        return CubeReason("score", Message.of("cube.score.trailer_takes", fewer=fewer, more=more))
    if is_leading:
        return CubeReason("score", Message.of("cube.score.leader_waits", fewer=fewer, more=more))
    if decision.take_point <= USUAL_TAKE_POINT - NOTABLE_SHIFT:
        return CubeReason("score", Message.of("cube.score.easy_take", needed=decision.take_point))
    if 2 * stake < more <= 4 * stake:
        return CubeReason(
            "score", Message.of("cube.score.redouble_for_the_match", points=4 * stake)
        )
    if more == 4 * stake + 1:
        return CubeReason("score", Message.of("cube.score.redouble_to_crawford", points=4 * stake))
    return None
