"""This module finds the kind of game that a position belongs to."""

from enum import StrEnum

from goldpoint.coach.positions.prospects import ATTACK_ZONE, longest_wall
from goldpoint.rules.position import BAR, CHECKERS, OFF, Position, all_home, pips, rearmost


class Kind(StrEnum):
    OPENING = "opening"
    MIDDLE_GAME = "middle_game"
    BLITZ = "blitz"
    PRIME_AGAINST_PRIME = "prime_against_prime"
    HOLDING_GAME = "holding_game"
    BACK_GAME = "back_game"
    ONE_CHECKER_BACK = "one_checker_back"
    CONTAINING = "containing"
    """A checker has been hit after its side had nearly come home."""
    BEARING_IN = "bearing_in"
    """One side is bearing in or off against contact."""
    SAVING_THE_GAMMON = "saving_the_gammon"
    RACE = "race"
    BEAR_OFF = "bear_off"


_OPENING_PIPS = 140
_BACK_GAME_DEFICIT = 50


def kind_of(position: Position) -> Kind:
    """Find the first kind that fits, from the most particular to the most general."""
    if is_saving_the_gammon(position):
        return Kind.SAVING_THE_GAMMON
    if not position.has_contact:
        return Kind.BEAR_OFF if all_home(position.own) else Kind.RACE
    views = position, position.flipped()
    for kind, fits in _ROLES.items():
        if any(map(fits, views)):
            return kind
    return Kind.OPENING if is_opening(position) else Kind.MIDDLE_GAME


def is_opening(position: Position) -> bool:
    """Tell whether neither side has come far, or has made more than two home points."""
    is_early = min(map(pips, position)) >= _OPENING_PIPS
    return is_early and max(position.home_points, position.flipped().home_points) <= 2


def has_leading_role(position: Position, kind: Kind) -> bool:
    """Tell whether it is the mover who contains, bears in, attacks, holds or has one back.

    The answer is always yes for a kind in which the two sides have no distinct roles.
    """
    return kind not in _ROLES or _ROLES[kind](position)


def is_saving_the_gammon(position: Position) -> bool:
    """Tell whether the mover has no checker off, and may get none off before the game ends."""
    own, other = position
    if own[OFF] or not all_home(other) or (position.has_contact and other[OFF] < 6):
        return False
    crossings = sum((point - 1) // 6 * count for point, count in enumerate(own) if point)
    return 1.3 * crossings + 4 >= CHECKERS - other[OFF]


def anchor_points(position: Position) -> list[int]:
    """List the points that the mover has made in the opponent's home, or on its bar point."""
    return [point for point in range(18, BAR) if position.own[point] > 1]


def _back(position: Position) -> int:
    return sum(position.own[19:])


def _contains(position: Position) -> bool:
    other = position.other
    is_straggling = rearmost(other) >= 19 and not anchor_points(position.flipped())
    is_home = sum(other[:7]) > 11 and (other[OFF] > 0 or sum(other[:4]) >= 8)
    return is_straggling and is_home and not all_home(position.own)


def _bears_in(position: Position) -> bool:
    return rearmost(position.own) <= 9


def _plays_a_back_game(position: Position) -> bool:
    held = [point for point in anchor_points(position) if point > 19]
    return len(held) > 1 and position.lead <= -_BACK_GAME_DEFICIT


def _blitzes(position: Position) -> bool:
    theirs = position.flipped()
    is_exposed = _back(theirs) > 1 and not anchor_points(theirs)
    has_begun = theirs.own[BAR] > 0 or position.home_points > max(theirs.home_points, 2)
    attackers = sum(position.own[point] for point in ATTACK_ZONE)
    return is_exposed and has_begun and position.home_points > 1 and attackers >= 9


def _primes_back(position: Position) -> bool:
    views = position, position.flipped()
    return all(len(longest_wall(view)) >= 4 and _back(view) for view in views)


def _holds(position: Position) -> bool:
    own, other = position
    if rearmost(other) < 18 and anchor_points(position):
        return True
    are_both_settled = all(side[rearmost(side)] > 1 and rearmost(side) < 24 for side in position)
    return are_both_settled and 14 <= rearmost(own) <= 21 and pips(other) < _OPENING_PIPS


def _has_one_back(position: Position) -> bool:
    return sum(position.own[18:]) == 1


_ROLES = {
    Kind.CONTAINING: _contains,
    Kind.BEARING_IN: _bears_in,
    Kind.BACK_GAME: _plays_a_back_game,
    Kind.PRIME_AGAINST_PRIME: _primes_back,
    Kind.BLITZ: _blitzes,
    Kind.HOLDING_GAME: _holds,
    Kind.ONE_CHECKER_BACK: _has_one_back,
}
