"""This module explains the attacks, primes and shots that make a double or a pass in contact."""

from goldpoint.coach.cube_reasons import board
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.coach.cube_reasons.features import (
    DIRECT_SHOT,
    Advantage,
    Aspect,
    advantages,
    flaws,
)
from goldpoint.coach.cube_reasons.figures import (
    MANY_GAMMONS,
    chances_reason,
    market_reason,
    outlook,
)
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, HOME, OFF

_LONG_PRIME = 5
_DOUBLE_SHOT = 18
_MOST_NAMED = 3
_AMPLE_ATTACKERS = 11
_MANY_DEEP = 3


def _is_attack(decision: CubeFacts) -> bool:
    """Tell whether the opponent has no anchor, and loose checkers that often cost a gammon."""
    position, theirs = decision.position, decision.position.flipped()
    if decision.gammons < MANY_GAMMONS or board.live_anchors(theirs):
        return False
    if not decision.do_doubled_gammons_count:
        return False
    is_ready = position.home_points > theirs.home_points and board.in_their_home(theirs) > 0
    return bool(theirs.own[BAR]) or (is_ready and board.hitting_rolls(position) >= DIRECT_SHOT)


def _is_trap(decision: CubeFacts) -> bool:
    """Tell whether the opponent is held by a prime, or by a strong board against a last checker."""
    position = decision.position
    if len(board.long_prime(position)) >= _LONG_PRIME or _is_containing(decision):
        return True
    is_held = board.behind_prime(position) > 0 and not board.has_high_anchor(position.flipped())
    return is_held and not (_is_attack(decision) and position.other[BAR])


def _is_shot(decision: CubeFacts) -> bool:
    """Tell whether the game turns on a shot: a likely one, or a direct one with no race lead."""
    if decision.position.lead <= 0:
        return decision.outfield_shots >= DIRECT_SHOT
    return decision.outfield_shots >= _DOUBLE_SHOT


def _is_containing(decision: CubeFacts) -> bool:
    position, theirs = decision.position, decision.position.flipped()
    is_late = board.spent(theirs) > 0 or theirs.own[OFF] > 0 or board.outside_home(theirs) <= 3
    is_held = board.home_points_to_pass(position) >= board.STRONG_BOARD
    return is_late and is_held and 0 < board.back_checkers(theirs) <= 2


def attack_reason(decision: CubeFacts) -> CubeReason | None:
    """Name the mover's attack and the gammons that it wins, if there is an attack."""
    if not _is_attack(decision):
        return None
    named, gammons = gammon_makers(decision), decision.gammons
    if decision.choice is CubeOption.PASS:
        return CubeReason("attack", Message.of("cube.attack.pass", assets=named, gammons=gammons))
    return CubeReason("attack", Message.of("cube.attack.double", assets=named, gammons=gammons))


def many_attackers_reason(decision: CubeFacts) -> CubeReason | None:
    """Say that an attack has enough checkers to keep going, if it has."""
    position = decision.position
    checkers = board.attackers(position)
    if (
        not _is_attack(decision)
        or checkers < _AMPLE_ATTACKERS
        or position.home_points > _LONG_PRIME
    ):
        return None
    return CubeReason("attackers", Message.of("cube.attackers.many", checkers=checkers))


def no_counterplay_reason(decision: CubeFacts) -> CubeReason | None:
    """Say what is wrong with the position of an opponent who should pass."""
    theirs = decision.position.flipped()
    found = flaws(theirs)
    # A home that is merely unbuilt is no flaw: every game starts with one.
    is_spoilt = board.on_lowest_points(theirs) >= _MANY_DEEP and theirs.home_points < _LONG_PRIME
    if not (decision.choice is CubeOption.PASS and found and is_spoilt):
        return None
    message = Message.of("cube.flaws.pass", weaknesses=tuple(found), outlook=outlook(decision))
    return CubeReason("flaws", message)


def trap_reason(decision: CubeFacts) -> CubeReason | None:
    """Say how many opposing checkers a prime or a strong home holds, if they are trapped."""
    if not _is_trap(decision):
        return None
    position = decision.position
    spent, length = board.spent(position.flipped()), len(board.long_prime(position))
    points = board.home_points_to_pass(position)
    if position.home_points == len(HOME) and position.other[BAR]:
        message = Message.of("cube.trap.closed_out", count=position.other[BAR])
        return CubeReason("containment", message)
    if _is_containing(decision) and (spent or length < points):
        count = board.back_checkers(position.flipped())
        if spent:
            message = Message.of("cube.trap.ruined", count=count, points=points, spent=spent)
        else:
            message = Message.of("cube.trap.contained", count=count, points=points)
        return CubeReason("containment", message)
    count = board.behind_prime(position)
    if decision.choice is CubeOption.PASS:
        message = Message.of(
            "cube.trap.pass", count=count, length=length, outlook=outlook(decision)
        )
        return CubeReason("prime", message)
    return CubeReason("prime", Message.of("cube.trap.double", count=count, length=length))


def last_chance_reason(decision: CubeFacts) -> CubeReason | None:
    """Give the market losers, and name what on the board makes them."""
    plain, assets = market_reason(decision), gammon_makers(decision)[:2]
    if not (plain and assets):
        return plain
    message = Message.of("cube.market.sharp", assets=assets, losers=decision.market_losers)
    return CubeReason(plain.concept, message)


def threats_reason(decision: CubeFacts) -> CubeReason | None:
    """Name the shot on which the game turns, or else the lesser threats that make a double."""
    if _is_shot(decision):
        return _shot_reason(decision)
    threats = [each for each in advantages(decision) if each.heading is Aspect.THREATS]
    can_hit = board.hitting_rolls(decision.position) >= DIRECT_SHOT
    if not (can_hit and decision.choice is CubeOption.DOUBLE and market_reason(decision)):
        return None
    return CubeReason("shot", Message.of("cube.shot.threats", assets=_phrases(threats)))


def _shot_reason(decision: CubeFacts) -> CubeReason:
    shots = board.hitting_rolls(decision.position)
    backing = _phrases([each for each in advantages(decision) if not each.is_shot])[:2]
    ending = Message.of("cube.shot.double")
    if decision.choice is CubeOption.PASS:
        ending = Message.of("cube.shot.pass", outlook=outlook(decision))
    elif decision.is_pass:
        ending = Message.of("cube.shot.cash")
    if backing:
        message = Message.of("cube.shot.backed", shots=shots, assets=backing, ending=ending)
    else:
        message = Message.of("cube.shot.alone", shots=shots, ending=ending)
    reason, outside = CubeReason("shot", message), decision.outfield_shots
    if outside == shots:
        return reason
    # The shot that matters is the one outside, so loose hits at home must not swell its count.
    if backing:
        return reason.reworded(
            Message.of("cube.shot.outside_backed", shots=outside, assets=backing, ending=ending)
        )
    return reason.reworded(Message.of("cube.shot.outside_alone", shots=outside, ending=ending))


def advantages_reason(decision: CubeFacts) -> CubeReason:
    """Explain a double or a pass by the mover's advantages in race, position and threats."""
    found = advantages(decision)
    if not found:
        return chances_reason(decision)
    # The best under each heading comes first, so that every heading that is claimed is named.
    best = {each.heading: each for each in reversed(found)}.values()
    named = _phrases(sorted(found, key=lambda each: each not in best))
    headings = [heading for heading in Aspect if any(each.heading is heading for each in found)]
    if decision.choice is CubeOption.PASS:
        message = Message.of("cube.advantages.pass", assets=named, outlook=outlook(decision))
    elif len(headings) == len(Aspect):
        message = Message.of("cube.advantages.all_three", assets=named)
    elif len(headings) == 2:
        message = _two_of_three(named, headings)
    else:
        message = Message.of("cube.advantages.enough", assets=named, wins=decision.wins)
    return CubeReason("advantages", message)


def _two_of_three(assets: tuple[Message, ...], headings: list[Aspect]) -> Message:
    if Aspect.THREATS not in headings:
        return Message.of("cube.advantages.race_and_position", assets=assets)
    if Aspect.RACE in headings:
        return Message.of("cube.advantages.race_and_threats", assets=assets)
    return Message.of("cube.advantages.position_and_threats", assets=assets)


def too_good_reason(decision: CubeFacts) -> CubeReason | None:
    """Explain why the mover is too good to double, usually by the gammons to play on for."""
    if decision.choice is not CubeOption.TOO_GOOD:
        return None
    gammons, named = decision.gammons, gammon_makers(decision)
    if gammons < 2:
        message = Message.of("cube.too_good.no_hurry", wins=decision.wins)
    elif named and decision.position.has_contact:
        message = Message.of("cube.too_good.with_assets", assets=named, gammons=gammons)
    else:
        message = Message.of("cube.too_good.gammons", gammons=gammons)
    return CubeReason("too_good", message)


def gammon_makers(decision: CubeFacts) -> tuple[Message, ...]:
    """Name the threats, and then the strengths of the position. A race lead makes no gammon."""
    found, headings = advantages(decision), (Aspect.THREATS, Aspect.POSITION)
    return _phrases([each for heading in headings for each in found if each.heading is heading])


def _phrases(found: list[Advantage]) -> tuple[Message, ...]:
    return tuple(each.phrase for each in found[:_MOST_NAMED])
