"""This module describes the position before a play, which decides what each concept weighs."""

from enum import StrEnum

from goldpoint.coach.positions.kinds import is_opening
from goldpoint.coach.positions.prospects import blocked_rolls
from goldpoint.rules.position import (
    BAR,
    CHECKERS,
    HOME,
    OFF,
    POINTS,
    Position,
    all_home,
    pips,
    rearmost,
)


class GamePhase(StrEnum):
    OPENING = "opening"
    MIDDLE_GAME = "middle game"
    COMING_HOME = "coming home"
    """The mover's back checkers are out, but the opponent's are not."""
    HOLDING = "holding"
    """The opponent's back checkers are out, but the mover's are not."""
    RACE = "race"
    BEAR_OFF = "bear-off"


def phase_of(position: Position) -> GamePhase:
    own, other = position
    if not position.has_contact:
        return GamePhase.BEAR_OFF if all_home(own) else GamePhase.RACE
    if rearmost(own) < 18:
        return GamePhase.COMING_HOME
    if rearmost(other) < 18:
        return GamePhase.HOLDING
    return GamePhase.OPENING if is_opening(position) else GamePhase.MIDDLE_GAME


def context(position: Position) -> dict[str, float]:
    """Measure the race, the phase and Magriel's criteria for safe or bold play.

    Each feature is scaled to about 1.
    """
    phase = phase_of(position)
    lead = position.lead / (pips(position.own) + 20)
    found = {f"phase: {each}": float(each is phase) for each in GamePhase}
    found |= {"lead": max(min(3 * lead, 2), -2), "ahead": max(min(15 * lead, 1), -1)}
    for whose, view in (("own", position), ("their", position.flipped())):
        found |= {f"{whose} {name}": value for name, value in _side(view).items()}
    return found


def _side(position: Position) -> dict[str, float]:
    checkers = position.own
    last = rearmost(checkers)
    anchor = next((point for point in range(18, BAR) if checkers[point] > 1), 0)
    return {
        "home points": position.home_points / 3,
        "best points": sum(checkers[point] > 1 for point in (4, 5, 6, 7, 8)) / 3,
        "home blots": sum(checkers[point] == 1 for point in HOME) / 2,
        "outside blots": sum(checkers[point] == 1 for point in range(7, 19)) / 2,
        "on the bar": min(checkers[BAR], 2),
        "back checkers": min(sum(checkers[19:]), 5) / 2,
        "one back checker": float(sum(checkers[19:]) == 1),
        "back blots": sum(checkers[point] == 1 for point in range(19, BAR + 1)) / 2,
        "anchor": float(anchor > 0),
        "high anchor": float(0 < anchor <= 21),
        "blocked": blocked_rolls(position, last) / 18,
        "last checker": last / 12,
        "near home": sum(checkers[1:12]) / 8,
        "home": sum(checkers[:7]) / 8,
        "buried": sum(checkers[1:3]) / 3,
        "off": 2 * checkers[OFF] / CHECKERS,
        "any off": float(checkers[OFF] > 0),
        "pips": pips(checkers) / 100,
        **{f"on {point}": float(checkers[point] > 0) for point in POINTS},
        **{f"made {point}": float(checkers[point] > 1) for point in POINTS},
        **{f"spares {point}": max(checkers[point] - 2, 0) / 2 for point in range(1, 14)},
    }
