"""This module explains the cube against an anchor: in holding games, back games and bear-offs."""

from goldpoint.coach.cube_reasons import board
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.coach.cube_reasons.figures import MANY_GAMMONS, outlook
from goldpoint.coach.positions.kinds import Kind, has_leading_role
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, all_home, rearmost

_RARE_GAMMONS, _FEW_GAMMONS = 6, 12
_REFERENCE_LEAD = 15
_TELLING_LEAD = 8
"""With a lead below this percentage, a double or a pass against an anchor has another cause."""


def is_against_an_anchor(decision: CubeFacts) -> bool:
    """Tell whether the mover leads the race, and the main task left is to pass an anchor."""
    position, theirs = decision.position, decision.position.flipped()
    if position.lead <= 0 or not board.live_anchors(theirs):
        return False
    if _is_back_game(decision):
        return not position.own[BAR] and board.in_their_home(position) <= 1
    is_race_close = board.lead_share(position) < _TELLING_LEAD
    if decision.choice.shows_strength and is_race_close and not all_home(position.own):
        return False
    is_nearly_home = rearmost(position.own) < board.MIDPOINT
    # With many gammons about, priming or attacking matters more than getting past.
    most_gammons = MANY_GAMMONS if board.has_high_anchor(theirs) else _FEW_GAMMONS
    return is_nearly_home or (board.has_escaped(position) and decision.gammons < most_gammons)


def reference_reason(decision: CubeFacts) -> CubeReason | None:
    """Cite the standard holding game, a high anchor against the mid-point, if its answer holds."""
    position, theirs = decision.position, decision.position.flipped()
    is_held = board.live_anchors(theirs) in ([20], [21]) and board.back_checkers(theirs) <= 3
    is_to_clear = rearmost(position.own) == board.MIDPOINT and position.own[board.MIDPOINT] > 1
    is_quiet = decision.gammons <= _RARE_GAMMONS and not decision.outfield_shots
    share = board.lead_share(position)
    if not (is_held and is_to_clear and is_quiet and share > 0) or decision.is_pass:
        return None
    gap = Message.of("cube.race.gap", count=position.lead, share=share)
    if decision.choice is CubeOption.TAKE:
        return CubeReason("holding_game", Message.of("cube.reference.take"))
    if (share >= _REFERENCE_LEAD) != (decision.choice is CubeOption.DOUBLE):
        return None
    message = Message.of("cube.reference.double", gap=gap, limit=_REFERENCE_LEAD)
    reason = CubeReason("holding_game", message)
    if decision.are_usual_leads_wrong:
        return reason.reworded(Message.of("cube.reference.at_the_score", gap=gap))
    return reason


def anchor_reason(decision: CubeFacts) -> CubeReason | None:
    """Say what the opponent's anchor is worth, where passing it is the mover's main task."""
    if not is_against_an_anchor(decision):
        return None
    if _is_back_game(decision):
        return CubeReason("back_game", _back_game(decision))
    if all_home(decision.position.own):
        return CubeReason("bearing_off", _bearing_off(decision))
    return CubeReason("holding_game", _holding_game(decision))


def _is_back_game(decision: CubeFacts) -> bool:
    theirs = decision.position.flipped()
    return has_leading_role(theirs, Kind.BACK_GAME) and len(board.live_anchors(theirs)) > 1


def _do_gammons_loom(decision: CubeFacts) -> bool:
    return decision.gammons > _FEW_GAMMONS and decision.do_doubled_gammons_count


def _can_race(decision: CubeFacts) -> bool:
    return board.has_high_anchor(decision.position.flipped())


def _back_game(decision: CubeFacts) -> Message:
    held, lead = len(board.live_anchors(decision.position.flipped())), decision.position.lead
    if not decision.choice.shows_strength:
        return Message.of("cube.back_game.alive", anchors=held, lead=lead, losses=decision.losses)
    if _do_gammons_loom(decision):
        return Message.of(
            "cube.back_game.gammons", anchors=held, lead=lead, gammons=decision.gammons
        )
    return Message.of("cube.back_game.failing", anchors=held, lead=lead, wins=decision.wins)


def _bearing_off(decision: CubeFacts) -> Message:
    if decision.choice.shows_strength and _do_gammons_loom(decision):
        back = board.back_checkers(decision.position.flipped())
        return Message.of("cube.bearing_off.gammons", count=back, gammons=decision.gammons)
    if decision.choice.shows_strength:
        return Message.of("cube.bearing_off.nearly_there", wins=decision.wins)
    return Message.of("cube.bearing_off.shot_to_come", losses=decision.losses)


def _holding_game(decision: CubeFacts) -> Message:
    position = decision.position
    gap = Message.of("cube.race.gap", count=position.lead, share=board.lead_share(position))
    if board.lead_share(position) > board.HOPELESS_LEAD:
        gap = Message.of("cube.race.huge_gap", count=position.lead)
    outside = board.outside_home(position)
    match decision.choice:
        case CubeOption.NO_DOUBLE:
            return Message.of("cube.holding.no_double", gap=gap, count=outside)
        case CubeOption.TAKE if decision.gammons <= _FEW_GAMMONS and _can_race(decision):
            return Message.of("cube.holding.safe_take", count=outside)
        case CubeOption.TAKE:
            return Message.of("cube.holding.take", count=outside)
        case CubeOption.PASS:
            return Message.of("cube.holding.pass", gap=gap, outlook=outlook(decision))
    return Message.of("cube.holding.double", gap=gap)
