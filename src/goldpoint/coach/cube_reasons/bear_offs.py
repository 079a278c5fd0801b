"""This module explains the cube in a short bear-off, where rolls count for more than pips."""

from goldpoint.coach.cube_reasons.board import checkers_left, finishing_rolls
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Position, all_home, pips

_FEW_CHECKERS = 8
_LOW_AVERAGE = 2.5
"""With checkers this low, nearly every roll takes two off however many there are."""
_THROWS = 36


def rolls_reason(decision: CubeFacts) -> CubeReason | None:
    """Give the count of rolls, if the bear-off is short and the count supports the choice."""
    position = decision.position
    if position.has_contact or not (_is_short(position) and _is_short(position.flipped())):
        return None
    if checkers_left(position) <= 2 and (message := _last_roll(decision)):
        reason = CubeReason("last_roll", message)
        if decision.is_answer and decision.is_take_point_unusual:
            return reason.reworded(_last_roll_at_the_score(decision))
        return reason
    message = _by_rolls(decision)
    return CubeReason("rolls", message) if message else None


def _is_short(position: Position) -> bool:
    checkers, left = position.own, checkers_left(position)
    return all_home(checkers) and (left <= _FEW_CHECKERS or pips(checkers) <= _LOW_AVERAGE * left)


def _last_roll(decision: CubeFacts) -> Message | None:
    if checkers_left(decision.position.flipped()) > 2:
        return None
    finishing = finishing_rolls(decision.position)
    misses = _THROWS - finishing
    replies = finishing_rolls(decision.position.flipped())
    is_last = replies == _THROWS
    match decision.choice:
        case CubeOption.DOUBLE if finishing > misses:
            return Message.of("cube.last_roll.double", finishing=finishing)
        case CubeOption.NO_DOUBLE if finishing < misses:
            return Message.of("cube.last_roll.no_double", misses=misses, replies=replies)
        case CubeOption.TAKE if is_last and 4 * misses >= _THROWS:
            return Message.of("cube.last_roll.take", misses=misses)
        case CubeOption.TAKE if 4 * misses * replies >= _THROWS**2:
            return Message.of("cube.last_roll.take_and_finish", misses=misses, replies=replies)
        case CubeOption.PASS if 4 * misses < _THROWS:
            return Message.of("cube.last_roll.pass", finishing=finishing)
    return None


def _last_roll_at_the_score(decision: CubeFacts) -> Message:
    """Explain a last-roll take or pass at a score where a take does not need one win in four."""
    finishing, losses = finishing_rolls(decision.position), decision.losses
    if decision.choice is CubeOption.TAKE:
        return Message.of("cube.last_roll.take_here", misses=_THROWS - finishing, losses=losses)
    return Message.of("cube.last_roll.pass_here", finishing=finishing)


def _by_rolls(decision: CubeFacts) -> Message | None:
    left, other_left = map(checkers_left, (decision.position, decision.position.flipped()))
    rolls, other_rolls = (left + 1) // 2, (other_left + 1) // 2
    tally = Message.of("cube.rolls.tally", count=left, other_left=other_left)
    if decision.choice.shows_strength:
        if rolls < other_rolls:
            return Message.of("cube.rolls.ahead", tally=tally, count=rolls, more=other_rolls)
        if rolls == other_rolls:
            return Message.of("cube.rolls.first", tally=tally, count=rolls, wins=decision.wins)
        if _is_higher(decision.position.flipped()):
            return Message.of("cube.rolls.they_miss", tally=tally, wins=decision.wins)
        return None
    if rolls > other_rolls:
        return Message.of("cube.rolls.behind", tally=tally, rolls=rolls, fewer=other_rolls)
    if rolls == other_rolls:
        return Message.of("cube.rolls.level", tally=tally, count=rolls, losses=decision.losses)
    if _is_higher(decision.position):
        return Message.of("cube.rolls.mover_misses", tally=tally, losses=decision.losses)
    return None


def _is_higher(position: Position) -> bool:
    """Tell whether the side's checkers average at least a point higher than the other side's."""
    own, other = (pips(view.own) / checkers_left(view) for view in (position, position.flipped()))
    return own >= other + 1
