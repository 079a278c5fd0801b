"""What the match score does to the cube."""

from math import inf

from goldpoint.coach.cube_reasons.decision import Choice, Decision
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.rules.messages import Message

_USUAL_TAKE_POINT = 25
_NOTABLE_SHIFT = 3
_SOME_GAMMONS = 15
_NOTABLE_EQUITY, _LARGE_SHIFT = 0.08, 0.2
_CLEAR_DOUBLE, _CLEAR_ANSWER = 0.02, 0.06
_IN_SIGHT = 6
"""With more stakes than this to go, the leader has little more to lose than the trailer."""


def is_decided_by_the_score(decision: Decision) -> bool:
    """Whether in unlimited play the choice is clearly wrong, or close where here it is not."""
    plain, clear = _plain_margin(decision), _CLEAR_ANSWER if decision.is_answer else _CLEAR_DOUBLE
    shift = _NOTABLE_EQUITY if plain < 0 else _LARGE_SHIFT
    return plain <= -clear or (plain < clear and decision.margin - plain >= shift)


def is_score_weighty(decision: Decision) -> bool:
    """Whether the score makes the choice notably clearer than it is in unlimited play."""
    if score_reason(decision) is None:
        return False
    return decision.margin - _plain_margin(decision) >= _NOTABLE_EQUITY


def _plain_margin(decision: Decision) -> float:
    """By how much the same side of the choice is right in unlimited play; negative if wrong."""
    plain = decision.plain_ruling
    if plain.choice.shows_strength != decision.choice.shows_strength:
        return -plain.margin
    # To be too good is to be well past a double, however close the choice between those two.
    return inf if plain.choice is Choice.TOO_GOOD else plain.margin


def score_reason(decision: Decision) -> CubeReason | None:
    """What there is in the score that argues for the choice."""
    if not decision.stakes.length or decision.choice is Choice.TOO_GOOD:
        return None
    if decision.choice.shows_strength:
        return _for_boldness(decision)
    return _for_caution(decision)


def _for_boldness(decision: Decision) -> CubeReason | None:
    """Why the mover doubles sooner than usual, and the opponent passes sooner."""
    is_double, needed = decision.choice is Choice.DOUBLE, decision.take_point
    is_high = needed >= _USUAL_TAKE_POINT + _NOTABLE_SHIFT and not decision.is_redouble_automatic
    if decision.is_dead_after_take and not decision.do_doubled_gammons_count:
        if is_double:
            return CubeReason("dead_cube", Message.of("cube.score.for_the_match"))
        if is_high:
            return CubeReason("dead_cube", Message.of("cube.score.last_game", needed=needed))
    elif decision.is_dead_after_take:
        if is_double:
            return CubeReason("dead_cube", Message.of("cube.score.dead_double"))
        return CubeReason("dead_cube", Message.of("cube.score.dead_pass"))
    if _is_leading(decision.opponent_away, decision.mover_away, decision.stake):
        return CubeReason("score", _trailers_double(decision))
    if is_high and is_double:
        return CubeReason("score", Message.of("cube.score.early_double", needed=needed))
    if is_high and decision.losses < needed:
        message = Message.of("cube.score.early_pass", needed=needed, wins=decision.losses)
        return CubeReason("take_point", message)
    if _is_gammon_for_the_match(decision):
        message = Message.of("cube.score.gammon_for_the_match", gammons=decision.gammons)
        return CubeReason("score", message)
    return None


def _is_leading(away: int, others_away: int, stake: int) -> bool:
    """Whether a side leads by more than a game, and is near enough to the end for it to matter."""
    return away + stake < others_away and away <= _IN_SIGHT * stake


def _is_gammon_for_the_match(decision: Decision) -> bool:
    is_exact = decision.mover_away == 4 * decision.stake
    return is_exact and decision.gammons >= _SOME_GAMMONS


def _trailers_double(decision: Decision) -> Message:
    more, fewer, gammons = decision.mover_away, decision.opponent_away, decision.gammons
    has_gammons = gammons >= _SOME_GAMMONS and decision.do_doubled_gammons_count
    if decision.choice is Choice.DOUBLE:
        if has_gammons:
            return Message.of("cube.score.trailer_gammons", more=more, fewer=fewer, gammons=gammons)
        return Message.of("cube.score.trailer_doubles", more=more, fewer=fewer)
    if has_gammons:
        return Message.of("cube.score.leader_gammons", more=more, fewer=fewer, gammons=gammons)
    return Message.of("cube.score.leader_passes", more=more, fewer=fewer)


def _for_caution(decision: Decision) -> CubeReason | None:
    """Why the mover doubles later than usual, and the opponent takes deeper."""
    is_take, stake = decision.choice is Choice.TAKE, decision.stake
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
    is_leading = _is_leading(fewer, more, stake) and not decision.is_dead_after_take
    if is_leading and is_take:
        return CubeReason("score", Message.of("cube.score.trailer_takes", fewer=fewer, more=more))
    if is_leading:
        return CubeReason("score", Message.of("cube.score.leader_waits", fewer=fewer, more=more))
    if decision.take_point <= _USUAL_TAKE_POINT - _NOTABLE_SHIFT:
        return CubeReason("score", Message.of("cube.score.easy_take", needed=decision.take_point))
    return None
