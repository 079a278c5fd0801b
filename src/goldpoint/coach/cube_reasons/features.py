"""This module phrases what a teacher points to on the board. Each list has the weightiest first."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from goldpoint.coach.concepts.facts import FAR_HOME
from goldpoint.coach.cube_reasons import board
from goldpoint.coach.cube_reasons.decision import CubeFacts
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, HOME, OFF, Position, all_home, opposite

DIRECT_SHOT = 11
_CLEAR_LEAD = 6
"""A lead below this percentage is a close race."""
_MANY_BLOTS = _MANY_BACK = 4
_WEAK_BOARD = 2
_BEST_POINTS = 6, 5
_STARTING_ANCHOR = 24


class Aspect(Enum):
    RACE = auto()
    POSITION = auto()
    THREATS = auto()


class Advantage(NamedTuple):
    heading: Aspect
    weight: float
    """The weight is roughly the advantage's worth in home points, and is only for ranking."""
    phrase: Message
    is_shot: bool = False


def advantages(decision: CubeFacts) -> list[Advantage]:
    """List the advantages that the mover has to double with."""
    position = decision.position
    found = [*_threats(decision), *_strengths(position)]
    share = board.lead_share(position)
    if share >= _CLEAR_LEAD:
        found.append(Advantage(Aspect.RACE, min(share / 8, 2.5), _lead(position)))
    return sorted(found, key=lambda each: -each.weight)


def _threats(decision: CubeFacts) -> list[Advantage]:
    found = []
    if on_bar := decision.position.other[BAR]:
        phrase = Message.of("cube.feature.on_the_bar", count=on_bar)
        found.append(Advantage(Aspect.THREATS, 0.7 + on_bar, phrase))
    shots, blots = board.hitting_rolls(decision.position), board.blots_in_range(decision.position)
    if decision.outfield_shots >= DIRECT_SHOT:
        phrase = Message.of("cube.feature.shots", shots=shots)
        if decision.outfield_shots < shots:
            phrase = Message.of("cube.feature.outside_shots", shots=decision.outfield_shots)
        weight = 0.5 + decision.outfield_shots / 12
        found.append(Advantage(Aspect.THREATS, weight, phrase, is_shot=True))
    elif shots >= DIRECT_SHOT:
        phrase = Message.of("cube.feature.targets", count=blots)
        found.append(Advantage(Aspect.THREATS, 0.4 + blots / 2, phrase))
    return found


def _strengths(position: Position) -> list[Advantage]:
    theirs, weighed = position.flipped(), list[tuple[float, Message]]()
    if extra_points := max(position.home_points - theirs.home_points, 0):
        weighed.append((0.3 + extra_points, _better_board(position)))
    points = board.blockade(position)
    if position.home_points == len(HOME):
        weighed = [(6.0, Message.of("cube.feature.closed_board"))]
    elif wall := _prime_worth_the_name(position):
        weighed.append((len(wall) - 2.0, Message.of("cube.feature.prime", length=len(wall))))
    elif points >= board.SHORTEST_PRIME and points > position.home_points:
        weighed.append((points - 2.6, Message.of("cube.feature.blockade", points=points)))
    if (back := board.in_their_home(theirs)) >= _MANY_BACK:
        weighed.append((back - 2.5, Message.of("cube.feature.many_back", count=back)))
    is_out = board.has_escaped(position) and not all_home(position.own)
    if is_out and not board.has_escaped(theirs):
        weighed.append((1.8, Message.of("cube.feature.escaped")))
    elif board.has_high_anchor(position) and not board.has_high_anchor(theirs):
        weighed.append((1.2, Message.of("cube.feature.high_anchor")))
    elif board.has_one_back(position) and board.in_their_home(theirs) > 1:
        weighed.append((1.0, Message.of("cube.feature.one_back")))
    return [Advantage(Aspect.POSITION, weight, phrase) for weight, phrase in weighed]


def chores(decision: CubeFacts) -> list[Message]:
    """List the work that the mover's own checkers have yet to do, such as entering or escaping."""
    return list(filter(None, _chores(decision.position)))


def chore_count(decision: CubeFacts) -> int:
    """Count the kinds of work that the mover has left, even if two fall to the same checkers."""
    return len(_chores(decision.position))


def _chores(position: Position) -> list[Message | None]:
    """List the mover's work to do, with None for work on checkers that are already named."""
    found: list[Message | None] = []
    theirs, back = position.flipped(), board.in_their_home(position)
    if position.own[BAR]:
        found.append(Message.of("cube.feature.to_enter", count=position.own[BAR]))
    if wall := board.long_prime(theirs):
        count = board.behind_prime(theirs)
        found.append(Message.of("cube.feature.to_jump", count=count, length=len(wall)))
    elif back:
        found.append(Message.of("cube.feature.to_escape", count=back))
    if board.loose_blots(position) >= _MANY_BLOTS:
        found.append(_tidying(position, opposite(min(wall)) if wall else FAR_HOME.start))
    if board.has_escaped(position) and (points := board.outside_points_to_clear(position)):
        found.append(Message.of("cube.feature.to_clear", count=points))
    return found


def _tidying(position: Position, first_named: int) -> Message | None:
    """Name the loose blots, less those from `first_named` back, which another chore counts."""
    blots = board.loose_blots(position)
    others = blots - board.loose_blots(position, first_named)
    if others == blots:
        return Message.of("cube.feature.to_tidy", blots=blots)
    return Message.of("cube.feature.others_to_tidy", count=others) if others else None


def flaws(position: Position) -> list[Message]:
    """List what is wrong with a side's home. A side that is bearing off no longer needs a home."""
    found: list[Message] = []
    if all_home(position.own) or position.own[OFF]:
        return found
    # Against a checker on the bar, the 1 point takes away a number like any other.
    is_of_use = position.home_points >= board.STRONG_BOARD or position.other[BAR] > 0
    if position.own[1] and not (position.own[1] == 2 and is_of_use):
        found.append(Message.of("cube.feature.buried", count=position.own[1]))
    if 0 < position.home_points <= _WEAK_BOARD:
        found.append(Message.of("cube.feature.weak_board", count=position.home_points))
    elif gaps := [p for p in _BEST_POINTS if not position.own[p] + position.other[opposite(p)]]:
        found.append(Message.of("cube.feature.gap", point=gaps[0]))
    return found


def resources(decision: CubeFacts) -> list[Message]:
    """List what the opponent has to fight on with."""
    position, theirs, found = decision.position, decision.position.flipped(), []
    is_well_ahead = board.lead_share(theirs) >= _CLEAR_LEAD
    if is_well_ahead:
        found.append(_lead(theirs))
    if wall := _wall(theirs):
        found.append(wall)
    held = board.live_anchors(theirs)
    # The point on which both sides start is no asset while the mover has back checkers too.
    if held and (held != [_STARTING_ANCHOR] or board.has_escaped(position)):
        if len(held) == 1 and board.has_high_anchor(theirs):
            found.append(Message.of("cube.feature.high_anchor"))
        else:
            found.append(Message.of("cube.feature.anchor", count=len(held)))
    if theirs.home_points > position.home_points:
        found.append(_better_board(theirs))
    elif theirs.home_points >= board.STRONG_BOARD:
        found.append(Message.of("cube.feature.strong_board", points=theirs.home_points))
    if not is_well_ahead and board.lead_share(position) < _CLEAR_LEAD:
        found.append(Message.of("cube.feature.close_race"))
    return found


def _wall(position: Position) -> Message | None:
    """Name the side's prime or broken prime, if the other side has a back checker behind it."""
    if not board.back_checkers(position.flipped()):
        return None
    if wall := _prime_worth_the_name(position):
        return Message.of("cube.feature.prime", length=len(wall))
    points = board.blockade(position)
    is_long = points >= board.SHORTEST_PRIME and points > position.home_points
    return Message.of("cube.feature.blockade", points=points) if is_long else None


def _prime_worth_the_name(position: Position) -> Sequence[int]:
    """Find the side's long prime, unless it is only the lowest points of a home."""
    wall = board.long_prime(position)
    return () if wall and max(wall) < HOME[-1] else wall


def strongholds(decision: CubeFacts) -> list[Message]:
    """List those of the opponent's resources that are more than a game starts with."""
    ordinary = Message.of("cube.feature.anchor", count=1), Message.of("cube.feature.close_race")
    return [each for each in resources(decision) if each not in ordinary]


def _lead(position: Position) -> Message:
    return Message.of("cube.feature.lead", count=position.lead)


def _better_board(position: Position) -> Message:
    fewer = position.flipped().home_points
    if not fewer:
        return Message.of("cube.feature.only_board", count=position.home_points)
    return Message.of("cube.feature.better_board", points=position.home_points, fewer=fewer)
