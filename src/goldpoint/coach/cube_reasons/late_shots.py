"""This module explains the cube around a late shot, by the rolls and the checkers already off."""

from goldpoint.coach.cube_reasons import board
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.coach.cube_reasons.features import DIRECT_SHOT
from goldpoint.rules.messages import Message
from goldpoint.rules.position import OFF

_HEAD_START = 5
"""With this many off, a side that has one checker closed out wins about one game in five."""
_SOME_OFF = 3
_NOTABLE_HITS = 4
_EVEN_SHOT = 18
_BIGGEST_ROLL = 24


def counted_shots_reason(decision: CubeFacts) -> CubeReason | None:
    """Say that the mover may yet fail, as too many rolls leave a shot or too few hit one."""
    position = decision.position
    if position.lead > 0 and board.has_escaped(position):
        hits = board.hits_next_turn(position)
        if hits < _NOTABLE_HITS:
            return None
        count = board.rolls_forcing_a_shot(position)
        return CubeReason("shot", Message.of("cube.counted.blots", count=count, hits=hits))
    shots = board.hitting_rolls(position)
    is_needed = position.lead < -_BIGGEST_ROLL and board.back_checkers(position.flipped()) <= 1
    if decision.choice is CubeOption.NO_DOUBLE and is_needed and DIRECT_SHOT <= shots < _EVEN_SHOT:
        return CubeReason("shot", Message.of("cube.counted.misses", shots=shots))
    return None


def checkers_off_reason(decision: CubeFacts) -> CubeReason | None:
    """Say what the checkers already off are worth to a side that has had one sent back."""
    position, theirs = decision.position, decision.position.flipped()
    off, its_off, caught = position.own[OFF], theirs.own[OFF], board.back_checkers(theirs)
    is_caught = caught > 0 and its_off > off
    if not decision.choice.shows_strength:
        if not is_caught or its_off < _HEAD_START:
            return None
        message = Message.of("cube.off.head_start", off=its_off, losses=decision.losses)
    elif board.back_checkers(position) and off >= _HEAD_START and off > its_off:
        message = Message.of("cube.off.still_ahead", off=off, wins=decision.wins)
    elif (
        not is_caught
        or its_off < _SOME_OFF
        or board.home_points_to_pass(position) < board.STRONG_BOARD
    ):
        return None
    elif caught > 1:
        message = Message.of("cube.off.more_caught", caught=caught, count=its_off)
    elif its_off <= _HEAD_START:
        message = Message.of("cube.off.too_few", count=its_off, wins=decision.wins)
    else:
        return None
    return CubeReason("checkers_off", message)
