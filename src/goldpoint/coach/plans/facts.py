"""This module lists the plans that a position allows. Each needs a counted fact behind it."""

from collections.abc import Callable
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from goldpoint.coach.plans.camps import Camp
from goldpoint.coach.positions.kinds import anchor_points, is_saving_the_gammon
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, CHECKERS, START, Position, Side, all_home
from goldpoint.rules.stakes import Stakes

_MOVED_IN_THE_OPENING = 4
"""Until more checkers than this have left their starting points, there is no plan."""
_CLEAR_LEAD, _BACK_GAME_DEFICIT = 8, 40
_CLEAR_DEFICIT = 14
"""A clear deficit is larger than a clear lead, since the mover has a roll to play."""
_STRONG_WALL = 4
"""A checker behind so many points in a row is in no race until it is out."""
_CLEAR_TIMING = 8
_ENOUGH_FOR_A_WALL = 6
_PIPS_OF_A_LUCKY_ROLL = 12


class Aim(StrEnum):
    RACE = "race"
    PRIME = "prime"
    ATTACK = "attack"
    HOLD = "hold"
    BACK_GAME = "back_game"
    CONTAIN = "contain"
    COME_HOME = "come_home"
    SAVE_GAMMON = "save_gammon"


class Plan(NamedTuple):
    aim: Aim
    fact: Message


def candidates(position: Position, stakes: Stakes) -> dict[str, Plan]:
    """Find every plan that has a true fact to call for it, keyed by the plan's id."""
    own, their = Camp.of(position), Camp.of(position.flipped())
    facts: dict[Aim, Message | None] = {}
    if is_saving_the_gammon(position) and stakes.gammon_matters(Side.BLACK):
        facts[Aim.SAVE_GAMMON] = _save_gammon(own, their)
    if not position.has_contact:
        facts = facts or {Aim.RACE: Message.of("plan.race.no_contact")}
    elif _checkers_moved(position) > _MOVED_IN_THE_OPENING:
        facts |= {aim: fact(position, own, their) for aim, fact in _FACTS.items()}
    return {aim.value: Plan(aim, fact) for aim, fact in facts.items() if fact}


def _checkers_moved(position: Position) -> int:
    return sum(
        max(count - first, 0)
        for side in position
        for count, first in zip(side, START.own, strict=True)
    )


def _save_gammon(own: Camp, their: Camp) -> Message | None:
    rolls_left = ceil((CHECKERS - their.off) / 2)
    if own.pips_to_home > _PIPS_OF_A_LUCKY_ROLL * rolls_left:
        return None
    if their.off:
        return Message.of("plan.save_gammon.few_left", count=CHECKERS - their.off)
    return Message.of("plan.save_gammon.all_home")


def _race(position: Position, own: Camp, their: Camp) -> Message | None:
    if own.last < 13 or position.lead <= -_CLEAR_DEFICIT or their.wall >= _STRONG_WALL:
        return None
    if their.bar and own.home_points >= _STRONG_WALL:
        return None
    if position.lead >= _CLEAR_LEAD:
        return Message.of("plan.race.lead", pips=position.lead)
    if own.back > 1 and own.last > 22:
        return None
    return Message.of("plan.race.close", own_pips=own.pips, their_pips=their.pips)


def _prime(position: Position, own: Camp, their: Camp) -> Message | None:
    if own.wall >= 3 and their.wall >= 3 and own.back:
        return _prime_against_prime(own, their)
    if own.wall >= 3:
        return Message.of("plan.prime.wall", points=own.wall)
    if own.blockade >= 3:
        return Message.of("plan.prime.blockade", points=own.blockade)
    is_deep = their.last >= (22 if their.anchors else 19)
    may_be_walled_in = is_deep and own.attackers >= 8 and own.live >= 2 * _STRONG_WALL
    return Message.of("plan.prime.still_back", count=their.back) if may_be_walled_in else None


def _prime_against_prime(own: Camp, their: Camp) -> Message | None:
    if own.wall < their.wall - 1 or their.bar > 1:
        return None
    if own.timing - their.timing >= _CLEAR_TIMING:
        return Message.of("plan.prime.timing")
    return Message.of("plan.prime.two_walls", points=own.wall, their_points=their.wall)


def _attack(position: Position, own: Camp, their: Camp) -> Message | None:
    has_attackers = own.live - own.back >= _ENOUGH_FOR_A_WALL
    # An attack aims to shut checkers out, and a back game's anchors always let them in.
    if _back_game(position.flipped(), their, own):
        return None
    if their.bar and own.home_points >= (2 if has_attackers else _STRONG_WALL):
        return Message.of("plan.attack.on_the_bar", count=their.bar, points=own.home_points)
    if their.off or not has_attackers:
        return None
    if their.back_blots and own.attackers >= 8 and own.hitters >= 6:
        if their.back == their.blots + their.bar == 1:
            return Message.of("plan.attack.alone", attackers=own.hitters)
        if their.back > 1 and not their.anchors:
            return Message.of("plan.attack.no_anchor", attackers=own.hitters)
    if their.blots and own.home_points > their.home_points:
        return Message.of(
            "plan.attack.stronger_home", points=own.home_points, their_points=their.home_points
        )
    return Message.of("plan.attack.blots", count=their.blots) if their.blots else None


def _hold(position: Position, own: Camp, their: Camp) -> Message | None:
    if own.anchors and position.lead <= -_CLEAR_LEAD:
        return Message.of("plan.hold.anchor", pips=-position.lead)
    if own.anchors and their.home_points >= 2:
        return Message.of("plan.hold.refuge", points=their.home_points)
    holds_a_point = any(count > 1 for count in position.own[13:BAR])
    awaits_a_last_shot = own.last >= 13 and their.outside <= 3
    can_wait = (holds_a_point and not own.back_blots) or awaits_a_last_shot
    if can_wait and position.lead <= -_CLEAR_LEAD:
        return Message.of("plan.hold.behind", pips=-position.lead)
    if their.anchors and not own.back and position.lead < _CLEAR_LEAD and own.last > 8:
        return Message.of("plan.hold.their_anchor")
    is_threatened = own.back > 1 and not own.anchors and their.attackers >= 9
    return Message.of("plan.hold.no_anchor", attackers=their.attackers) if is_threatened else None


def _back_game(position: Position, own: Camp, their: Camp) -> Message | None:
    anchors = sum(point > 19 for point in anchor_points(position))
    if anchors < 2 or position.lead > -_BACK_GAME_DEFICIT:
        return None
    return Message.of("plan.back_game.anchors", anchors=anchors, pips=-position.lead)


def _contain(position: Position, own: Camp, their: Camp) -> Message | None:
    if their.last < 13 or their.back > 2 or own.live < _ENOUGH_FOR_A_WALL or all_home(position.own):
        return None
    if their.off:
        return Message.of("plan.contain.borne_off", count=their.off)
    if their.anchors:
        return None
    if their.outside <= 2 and their.back:
        return Message.of("plan.contain.stragglers", count=their.outside)
    if their.last > 18 and own.home_points >= 4:
        return Message.of("plan.contain.strong_home", points=own.home_points)
    is_last_hope = their.back == 1 and position.lead <= -_CLEAR_LEAD
    return Message.of("plan.contain.last_checker") if is_last_hope else None


def _come_home(position: Position, own: Camp, their: Camp) -> Message | None:
    if all_home(position.own):
        return Message.of("plan.come_home.bearing_off")
    if their.wall >= _STRONG_WALL and own.back:
        return None
    if position.lead >= _CLEAR_LEAD:
        return Message.of("plan.come_home.lead", pips=position.lead)
    is_out = own.last <= 18 and (position.lead > -_CLEAR_DEFICIT or not own.back)
    return Message.of("plan.come_home.out") if is_out else None


_FACTS: dict[Aim, Callable[[Position, Camp, Camp], Message | None]] = {
    Aim.RACE: _race,
    Aim.PRIME: _prime,
    Aim.ATTACK: _attack,
    Aim.HOLD: _hold,
    Aim.BACK_GAME: _back_game,
    Aim.CONTAIN: _contain,
    Aim.COME_HOME: _come_home,
}
