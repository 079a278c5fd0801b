"""What a teacher points to on the board, as phrases. The weightiest are first."""

from enum import Enum, auto
from typing import NamedTuple

from goldpoint.coach.cube_reasons import board
from goldpoint.coach.cube_reasons.decision import Decision
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, Position

DIRECT_SHOT = 11
_CLEAR_LEAD = 6
"""In percent. A smaller lead is a close race."""
_FEW_ATTACKERS = 9
_MANY_BLOTS = 4
_WEAK_BOARD = 2


class Heading(Enum):
    RACE = auto()
    POSITION = auto()
    THREATS = auto()


class Advantage(NamedTuple):
    heading: Heading
    weight: float
    """Only for ranking: about what it is worth, in home points."""
    phrase: Message
    is_shot: bool = False


def advantages(decision: Decision) -> list[Advantage]:
    """What the mover has to double with."""
    position = decision.position
    found = [*_threats(decision), *_strengths(position)]
    share = board.lead_share(position)
    if share >= _CLEAR_LEAD:
        found.append(Advantage(Heading.RACE, min(share / 8, 2.5), _lead(position)))
    return sorted(found, key=lambda each: -each.weight)


def _threats(decision: Decision) -> list[Advantage]:
    found = []
    if on_bar := decision.position.other[BAR]:
        phrase = Message.of("cube.feature.on_the_bar", count=on_bar)
        found.append(Advantage(Heading.THREATS, 0.7 + on_bar, phrase))
    shots, blots = board.hitting_rolls(decision.position), board.blots_in_range(decision.position)
    if decision.outfield_shots >= DIRECT_SHOT:
        phrase = Message.of("cube.feature.shots", shots=shots)
        weight = 0.5 + decision.outfield_shots / 12
        found.append(Advantage(Heading.THREATS, weight, phrase, is_shot=True))
    elif shots >= DIRECT_SHOT:
        phrase = Message.of("cube.feature.targets", count=blots)
        found.append(Advantage(Heading.THREATS, 0.4 + blots / 2, phrase))
    return found


def _strengths(position: Position) -> list[Advantage]:
    theirs, weighed = position.flipped(), list[tuple[float, Message]]()
    if extra_points := max(position.home_points - theirs.home_points, 0):
        weighed.append((0.3 + extra_points, _better_board(position)))
    if wall := board.long_prime(position):
        weighed.append((len(wall) - 2.0, Message.of("cube.feature.prime", length=len(wall))))
    elif (points := board.blockade(position)) >= board.SHORTEST_PRIME:
        weighed.append((points - 2.6, Message.of("cube.feature.blockade", points=points)))
    if board.has_escaped(position) and not board.has_escaped(theirs):
        weighed.append((1.8, Message.of("cube.feature.escaped")))
    elif board.has_high_anchor(position) and not board.has_high_anchor(theirs):
        weighed.append((1.2, Message.of("cube.feature.high_anchor")))
    elif board.has_one_back(position) and board.in_their_home(theirs) > 1:
        weighed.append((1.0, Message.of("cube.feature.one_back")))
    return [Advantage(Heading.POSITION, weight, phrase) for weight, phrase in weighed]


def chores(decision: Decision) -> list[Message]:
    """What the mover has yet to do with the mover's own checkers."""
    position, found = decision.position, []
    theirs, back = position.flipped(), board.in_their_home(position)
    if position.own[BAR]:
        found.append(Message.of("cube.feature.to_enter", count=position.own[BAR]))
    if wall := board.long_prime(theirs):
        count = board.behind_prime(theirs)
        found.append(Message.of("cube.feature.to_jump", count=count, length=len(wall)))
    elif back:
        found.append(Message.of("cube.feature.to_escape", count=back))
    if (blots := board.loose_blots(position)) >= _MANY_BLOTS:
        found.append(Message.of("cube.feature.to_tidy", blots=blots))
    # A board that is the weaker of the two is already among the opponent's resources.
    is_weak = 0 < theirs.home_points <= position.home_points <= _WEAK_BOARD
    if is_weak and not board.has_escaped(theirs):
        found.append(Message.of("cube.feature.weak_board", count=position.home_points))
    elif theirs.own[BAR] and 1 < board.attackers(position) <= _FEW_ATTACKERS:
        found.append(Message.of("cube.feature.few_attackers", checkers=board.attackers(position)))
    return found


def resources(decision: Decision) -> list[Message]:
    """What the opponent has to fight on with."""
    position, theirs, found = decision.position, decision.position.flipped(), []
    is_well_ahead = board.lead_share(theirs) >= _CLEAR_LEAD
    if is_well_ahead:
        found.append(_lead(theirs))
    if held := board.live_anchors(theirs):
        if len(held) == 1 and board.has_high_anchor(theirs):
            found.append(Message.of("cube.feature.high_anchor"))
        else:
            found.append(Message.of("cube.feature.anchor", count=len(held)))
    if theirs.home_points > position.home_points:
        found.append(_better_board(theirs))
    elif theirs.home_points >= board.STRONG_BOARD:
        found.append(Message.of("cube.feature.strong_board", points=theirs.home_points))
    if not is_well_ahead and board.lead_share(position) < _CLEAR_LEAD:
        found.append(_lead(theirs) if theirs.lead > 0 else Message.of("cube.feature.close_race"))
    return found


def strongholds(decision: Decision) -> list[Message]:
    """Those of the opponent's resources that are more than a game starts with."""
    theirs = decision.position.flipped()
    ordinary = [Message.of("cube.feature.anchor", count=1), Message.of("cube.feature.close_race")]
    if board.lead_share(theirs) < _CLEAR_LEAD:
        ordinary.append(_lead(theirs))
    return [each for each in resources(decision) if each not in ordinary]


def _lead(position: Position) -> Message:
    return Message.of("cube.feature.lead", count=position.lead)


def _better_board(position: Position) -> Message:
    fewer = position.flipped().home_points
    if not fewer:
        return Message.of("cube.feature.only_board", count=position.home_points)
    return Message.of("cube.feature.better_board", points=position.home_points, fewer=fewer)
