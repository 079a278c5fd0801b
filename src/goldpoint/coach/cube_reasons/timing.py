"""This module explains the cube where one side is about to run out of harmless moves."""

from goldpoint.coach.cube_reasons import board
from goldpoint.coach.cube_reasons.decision import CubeFacts
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, Position

_ABOUT_A_ROLL = 8
_SLOW_TO_COME_HOME = 4
"""With this many checkers outside, the mover can keep the opponent waiting for some turns."""


def opponents_timing_reason(decision: CubeFacts) -> CubeReason | None:
    """Say that an opponent who waits at anchor for a shot may have no home left when it comes."""
    position, theirs = decision.position, decision.position.flipped()
    held = board.live_anchors(theirs)
    is_waiting = held and _all_back(theirs) == 2 * len(held) and _is_short_of_time(theirs)
    is_kept_waiting = board.outside_home(position) >= _SLOW_TO_COME_HOME
    is_behind = position.lead > 0 or _all_back(theirs) == board.behind_prime(position)
    if not (is_waiting and is_kept_waiting and is_behind and board.has_escaped(position)):
        return None
    if pips := board.pips_to_come_home(theirs):
        return CubeReason("timing", Message.of("cube.timing.running_out", count=pips))
    return CubeReason("timing", Message.of("cube.timing.run_out"))


def movers_timing_reason(decision: CubeFacts) -> CubeReason | None:
    """Say that a mover who is behind a prime may be the first to break."""
    position, theirs = decision.position, decision.position.flipped()
    count = board.behind_prime(theirs)
    if not (0 < count == _all_back(position) and _is_short_of_time(position)):
        return None
    length = len(board.long_prime(theirs))
    return CubeReason("timing", Message.of("cube.timing.stuck", count=count, length=length))


def _all_back(position: Position) -> int:
    return sum(position.own[board.FAR_BAR_POINT :])


def _is_short_of_time(position: Position) -> bool:
    """Tell whether a side that must move will soon have to break a strong home.

    It will if it has no more than a roll to play outside that home.
    """
    has_a_home = position.home_points >= board.STRONG_BOARD and not position.own[BAR]
    return has_a_home and board.pips_to_come_home(position) <= _ABOUT_A_ROLL
