"""This module explains the hurdles in contact that make a double too early, or make a take."""

from goldpoint.coach.cube_reasons import board
from goldpoint.coach.cube_reasons.anchors import is_against_an_anchor
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.coach.cube_reasons.features import DIRECT_SHOT, chores, flaws, resources, strongholds
from goldpoint.coach.cube_reasons.figures import (
    FEW_MARKET_LOSERS,
    MANY_GAMMONS,
    SMALL_EDGE,
    chances_reason,
    take_sum_reason,
)
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR

_MOST_NAMED = 3
_UNDERDOG = 45
_FEW_ATTACKERS = range(2, 10)


def waiting_reason(decision: CubeFacts) -> CubeReason | None:
    """Say why a clear favourite loses little by waiting a turn."""
    if decision.choice is not CubeOption.NO_DOUBLE or decision.market_losers > FEW_MARKET_LOSERS:
        return None
    ending = Message.of("cube.wait.no_losers")
    if decision.market_losers:
        ending = Message.of("cube.wait.few_losers", losers=decision.market_losers)
    message = _with_hurdles(decision, ending)
    return CubeReason("market_losers", message or Message.of("cube.hurdles.none", ending=ending))


def no_edge_reason(decision: CubeFacts) -> CubeReason | None:
    """Say why the mover's edge is too small, citing the board if something on it stands out."""
    if decision.choice is not CubeOption.NO_DOUBLE:
        return None
    held = tuple(strongholds(decision)[: _MOST_NAMED - 1])
    if not held or decision.wins > SMALL_EDGE:
        return chances_reason(decision)
    ending = Message.of("cube.wait.no_edge", wins=decision.wins)
    if decision.wins < 2:
        ending = Message.of("cube.wait.hopeless")
    return CubeReason(
        "counterplay", Message.of("cube.hurdles.resources", resources=held, ending=ending)
    )


def take_reason(decision: CubeFacts) -> CubeReason | None:
    """Say that the taker wins often enough: by the sum if it is close, or else by the board."""
    if decision.choice is not CubeOption.TAKE:
        return None
    if decision.wins > SMALL_EDGE and not decision.is_far_from_a_pass:
        return take_sum_reason(decision) or chances_reason(decision)
    is_worth_naming = decision.wins > SMALL_EDGE or (
        decision.wins > _UNDERDOG and strongholds(decision)
    )
    if is_worth_naming and (message := _with_hurdles(decision, _what_follows(decision))):
        return CubeReason("counterplay", message)
    return chances_reason(decision)


def counterplay_reason(decision: CubeFacts) -> CubeReason | None:
    """Name what the opponent has to win with, if one thing stands out or there are several."""
    if len(resources(decision)) < 2 and not strongholds(decision):
        return None
    if is_against_an_anchor(decision) and len(resources(decision)) < _MOST_NAMED:
        return None
    message = _with_hurdles(decision, _what_follows(decision))
    return CubeReason("counterplay", message) if message else None


def work_reason(decision: CubeFacts) -> CubeReason | None:
    """Name what the mover has yet to do before the game is won."""
    to_do = tuple(chores(decision)[: _MOST_NAMED - 1])
    # The anchor's own sentence speaks of the points to clear.
    if not to_do or (is_against_an_anchor(decision) and board.has_escaped(decision.position)):
        return None
    ending = _what_follows(decision)
    if held := tuple(_resources_beside(to_do, decision)[:1]):
        message = Message.of("cube.hurdles.work", chores=to_do, resources=held, ending=ending)
    else:
        message = Message.of("cube.hurdles.chores", chores=to_do, ending=ending)
    return CubeReason("work_to_do", message)


def flaws_reason(decision: CubeFacts) -> CubeReason | None:
    """Say what is wrong with the mover's own home, where it may have a checker to hold."""
    position, theirs = decision.position, decision.position.flipped()
    found = tuple(flaws(position)[: _MOST_NAMED - 1])
    is_put_to_use = theirs.own[BAR] or board.hitting_rolls(position) >= DIRECT_SHOT
    if not found or decision.is_far_from_a_pass or not (is_put_to_use or position.own[1] > 2):
        return None
    ending = _what_follows(decision)
    return CubeReason("flaws", Message.of("cube.hurdles.flaws", flaws=found, ending=ending))


def few_attackers_reason(decision: CubeFacts) -> CubeReason | None:
    """Say that an attack on an opponent with no anchor may run out of checkers."""
    position, theirs = decision.position, decision.position.flipped()
    has_targets = theirs.own[BAR] or board.in_their_home(theirs) > 1
    if decision.gammons < MANY_GAMMONS:
        return None
    checkers = board.attackers(position)
    if board.live_anchors(theirs) or not has_targets or checkers not in _FEW_ATTACKERS:
        return None
    if position.home_points > board.STRONG_BOARD or board.outside_home(position) < _MOST_NAMED:
        return None
    message = Message.of("cube.attackers.few", checkers=checkers, ending=_what_follows(decision))
    return CubeReason("attackers", message)


def _what_follows(decision: CubeFacts) -> Message:
    if decision.choice is CubeOption.TAKE:
        return Message.of("cube.take.plenty_of_play", losses=decision.losses)
    return Message.of("cube.wait.can_go_wrong", losses=decision.losses)


def _with_hurdles(decision: CubeFacts, ending: Message) -> Message | None:
    """Name the opponent's resources and the mover's chores, and then what follows from them."""
    to_do = tuple(chores(decision)[: 1 if len(resources(decision)) > 1 else 2])
    held = tuple(_resources_beside(to_do, decision)[: _MOST_NAMED - 1])
    if held and to_do:
        return Message.of("cube.hurdles.both", resources=held, chores=to_do, ending=ending)
    if held:
        return Message.of("cube.hurdles.resources", resources=held, ending=ending)
    return Message.of("cube.hurdles.chores", chores=to_do, ending=ending) if to_do else None


def _resources_beside(to_do: tuple[Message, ...], decision: CubeFacts) -> list[Message]:
    """List the opponent's resources, less a prime that one of the mover's chores has named."""
    is_named = any(each.key == "cube.feature.to_jump" for each in to_do)
    found = resources(decision)
    return [each for each in found if not (is_named and each.key == "cube.feature.prime")]
