"""This module finds why a checker cannot move, with the dice and points that are to blame."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from goldpoint.rules.plays import Stage, Step, open_steps
from goldpoint.rules.position import BAR, HOME, OFF, POINTS, Checkers, all_home, opposite


class Cause(StrEnum):
    NOT_YOURS = "not_yours"
    NO_CHECKER = "no_checker"
    BORNE_OFF = "borne_off"
    ROLL_FIRST = "roll_first"
    NO_DICE_LEFT = "no_dice_left"
    ON_BAR = "on_bar"
    ENTRY_BLOCKED = "entry_blocked"
    LANDING_BLOCKED = "landing_blocked"
    STOPS_BLOCKED = "stops_blocked"
    WRONG_WAY = "wrong_way"
    NO_SUCH_DIE = "no_such_die"
    NOT_ALL_HOME = "not_all_home"
    HIGHER_FIRST = "higher_first"
    PLAY_BOTH = "play_both"
    PLAY_LARGER = "play_larger"
    UNFINISHED = "unfinished"


class Refusal(NamedTuple):
    """A `Refusal` says why a move fails. `points` show the cause, in the mover's numbering."""

    cause: Cause
    dice: tuple[int, ...] = ()
    points: tuple[int, ...] = ()
    other_die: "Refusal | None" = None
    """The second die has its own refusal when it fails for a different cause."""
    stop: int | None = None
    """If the cause arises only on the checker's way, the stop is where it would stand by then."""


# A turn's graph asks about every checker at every stage, so the same answers keep coming up.
_legal_steps = lru_cache(64)(Stage.steps)


@lru_cache(4096)
def routes(dice: tuple[int, ...], origin: int, target: int) -> tuple[tuple[int, ...], ...]:
    """List the orders of dice that would carry a checker to `target` on an empty board."""
    found = []
    for order in dict.fromkeys((dice, dice[::-1])):
        left = origin - target
        for used, die in enumerate(order, 1):
            left -= die
            if left <= 0:
                if left == 0 or target == OFF:
                    found.append(order[:used])
                break
    return tuple(sorted(found, key=len))


def refuse_pick(stage: Stage, origin: int) -> Refusal | None:
    """Say why the checker on `origin` cannot move at all, or return None if it can."""
    if refusal := _refuse_touch(stage, origin):
        return refusal
    refusals = []
    for die in dict.fromkeys(stage.dice):
        outcome = _try_step(stage, origin, die)
        if isinstance(outcome, Step):
            return None
        refusals.append(outcome)
    return _joined(refusals)


def refuse_move(stage: Stage, origin: int, target: int) -> Refusal | None:
    """Say why one checker cannot go from `origin` to `target`, or return None if it can."""
    if refusal := _refuse_touch(stage, origin):
        return refusal
    if target >= origin:
        return Refusal(Cause.WRONG_WAY)
    refusals = []
    for route in routes(stage.dice, origin, target):
        refusal = _try_route(stage, origin, route)
        if refusal is None:
            return None
        refusals.append(refusal)
    return _chief_cause(stage, origin, target, refusals)


def _chief_cause(stage: Stage, origin: int, target: int, refusals: list[Refusal]) -> Refusal:
    """Choose the most useful refusal, given why each route failed."""
    outside = sum(stage.position.own[HOME.stop :])
    could_come_home = bool(refusals) and origin not in HOME
    if target == OFF and outside > could_come_home:
        return _not_all_home(stage.position.own)
    if not refusals:
        return Refusal(Cause.NO_SUCH_DIE, stage.dice)
    route = routes(stage.dice, origin, target)[0]
    if len(route) > 1 and stage.position.is_blocked(target):
        return Refusal(Cause.LANDING_BLOCKED, route, (target,))
    if all(refusal.cause is Cause.STOPS_BLOCKED for refusal in refusals):
        return _joined(refusals)
    return next(refusal for refusal in refusals if refusal.cause is not Cause.STOPS_BLOCKED)


def obstacles(stage: Stage) -> tuple[int, ...]:
    """List the blocked points that the remaining dice would land on, the larger die's first."""
    own = stage.position.own
    origins = [BAR] if own[BAR] else [point for point in reversed(POINTS) if own[point]]
    landings = (origin - die for die in stage.dice for origin in origins if origin > die)
    return tuple(filter(stage.position.is_blocked, dict.fromkeys(landings)))


def _refuse_touch(stage: Stage, origin: int) -> Refusal | None:
    own, other = stage.position
    if origin == OFF:
        return Refusal(Cause.BORNE_OFF, points=(OFF,))
    if not own[origin]:
        is_theirs = origin in POINTS and other[opposite(origin)]
        return Refusal(Cause.NOT_YOURS if is_theirs else Cause.NO_CHECKER, points=(origin,))
    if not stage.dice:
        return Refusal(Cause.NO_DICE_LEFT)
    if own[BAR] and origin != BAR:
        return Refusal(Cause.ON_BAR, points=(BAR,))
    return None


def _try_route(stage: Stage, origin: int, route: tuple[int, ...]) -> Refusal | None:
    for index, die in enumerate(route):
        outcome = _refuse_touch(stage, origin) or _try_step(stage, origin, die)
        if isinstance(outcome, Refusal):
            is_stop = index < len(route) - 1 and stage.position.is_blocked(origin - die)
            if is_stop and outcome.cause is not Cause.ON_BAR:
                return outcome._replace(cause=Cause.STOPS_BLOCKED)
            if index and outcome.cause is Cause.HIGHER_FIRST:
                return outcome._replace(stop=origin)
            return outcome
        stage, origin = stage.after(outcome), outcome.target
    return None


def _try_step(stage: Stage, origin: int, die: int) -> Step | Refusal:
    position = stage.position
    if origin > die and position.is_blocked(origin - die):
        cause = Cause.ENTRY_BLOCKED if origin == BAR else Cause.LANDING_BLOCKED
        return Refusal(cause, (die,), (origin - die,))
    if origin <= die and not all_home(position.own):
        return Refusal(Cause.NOT_ALL_HOME, (die,), _not_all_home(position.own).points)
    legal = _legal_steps(stage)
    for step in legal:
        if step.origin == origin and step.die == die:
            return step
    if any(step.origin == origin for step in open_steps(position, die)):
        spare = sum(stage.dice) - die
        could_move = tuple(dict.fromkeys(other.origin for other in legal))
        both_playable = bool(stage.after(legal[0]).steps())
        cause = Cause.PLAY_BOTH if both_playable else Cause.PLAY_LARGER
        return Refusal(cause, (die, spare), could_move)
    higher = tuple(point for point in reversed(HOME) if point > origin and position.own[point])
    return Refusal(Cause.HIGHER_FIRST, (die,), higher)


@lru_cache(64)
def _not_all_home(own: Checkers) -> Refusal:
    outside = tuple(point for point in range(BAR, HOME[-1], -1) if own[point])
    return Refusal(Cause.NOT_ALL_HOME, points=outside)


def _joined(refusals: list[Refusal]) -> Refusal:
    """Join each die's refusal into one, for a checker that neither die can move."""
    first, last = refusals[0], refusals[-1]
    if first is last:
        return first
    if first.cause is not last.cause:
        return first._replace(other_die=last)
    points = tuple(dict.fromkeys(first.points + last.points))
    return Refusal(first.cause, first.dice + last.dice, points)
