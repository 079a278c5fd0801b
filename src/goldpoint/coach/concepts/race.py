"""These concepts are about keeping or breaking contact, coming home, and bearing off."""

from goldpoint.coach.concepts.facts import (
    FAR_HOME,
    Count,
    Facts,
    Theme,
    checkers_on,
    fewer,
    how_many,
    more,
)
from goldpoint.engine.bearoff_tables import rolls_to_finish
from goldpoint.rules.position import BAR, CHECKERS, HOME, OFF, Position, all_home, pips, rearmost

_FEW_CHECKERS = 7
"""With more checkers, counting the rolls to finish exactly would keep the learner waiting."""


def _always(before: Position) -> bool:
    return True


def _is_race(before: Position) -> bool:
    return not before.has_contact


def _is_homeward(before: Position) -> bool:
    """Tell whether getting home is the task: a race, a gammon to save, or no checker left back."""
    return _is_race(before) or before.other[OFF] > 0 or rearmost(before.own) <= 13


def _is_filling_home(before: Position) -> bool:
    return _is_race(before) or rearmost(before.own) <= 9


def _waits_for_a_shot(before: Position) -> bool:
    return before.has_contact and before.lead < 0 and rearmost(before.other) < 18


def _risks_gammon(before: Position) -> bool:
    return not before.own[OFF] and before.other[OFF] > 0


def _risks_backgammon(before: Position) -> bool:
    return _risks_gammon(before) and (_is_race(before) or CHECKERS - before.other[OFF] <= 4)


def _is_nearly_off(before: Position) -> bool:
    return _is_race(before) and all_home(before.own) and CHECKERS - before.own[OFF] <= _FEW_CHECKERS


@more(Theme.CONTACT)
def breaks_contact(facts: Facts) -> Count:
    return Count(int(facts.after.lead > 0 and not facts.after.has_contact))


@fewer(Theme.CONTACT)
def gives_up_contact(facts: Facts) -> Count:
    return Count(int(facts.after.lead <= 0 and not facts.after.has_contact))


@more(Theme.CONTACT, _waits_for_a_shot)
def stays_back(facts: Facts) -> Count:
    return Count(facts.last, (facts.last,))


@more(Theme.SPEED, _always)
def checkers_off(facts: Facts) -> Count:
    return Count(facts.own[OFF] - facts.before.own[OFF], (OFF,))


@more(Theme.SPEED, _risks_gammon)
def saves_gammon(facts: Facts) -> Count:
    return Count(int(facts.own[OFF] > 0), (OFF,))


@fewer(Theme.SPEED, _is_nearly_off)
def rolls_left(facts: Facts) -> Count:
    return Count(round(rolls_to_finish(facts.own), 2), tuple(facts.occupied(HOME)))


@fewer(Theme.SPEED, _is_homeward)
def crossovers(facts: Facts) -> Count:
    """Count the moves from one quarter of the board to the next that it takes to get home."""
    outside = facts.occupied(range(HOME.stop, BAR + 1))
    return Count(sum((point - 1) // 6 * facts.own[point] for point in outside), tuple(outside))


@fewer(Theme.SPEED, _is_homeward)
def pips_to_home(facts: Facts) -> Count:
    outside = facts.occupied(range(HOME.stop, BAR + 1))
    return Count(sum((point - 6) * facts.own[point] for point in outside), tuple(outside))


@fewer(Theme.WASTE, _is_race)
def pips_left(facts: Facts) -> Count:
    """Count the mover's pips, which differ only if one play wastes more in bearing off."""
    return Count(pips(facts.own))


@fewer(Theme.SHAPE, _is_filling_home)
def gaps(facts: Facts) -> Count:
    return how_many(point for point in HOME if point < facts.last and not facts.own[point])


@fewer(Theme.WASTE, _is_race)
def low_checkers(facts: Facts) -> Count:
    return checkers_on((point, facts.own[point]) for point in (1, 2))


@fewer(Theme.WASTE, _is_race)
def wasted(facts: Facts) -> Count:
    """Count the checkers on the 1 point, where most of any die is lost."""
    return checkers_on([(1, facts.own[1])])


@fewer(Theme.ESCAPE, _risks_backgammon)
def backgammon_risk(facts: Facts) -> Count:
    """Count the pips that it takes to get every checker out of the opponent's home."""
    inside = facts.occupied(range(FAR_HOME.start, BAR + 1))
    return Count(sum((point - 18) * facts.own[point] for point in inside), tuple(inside))
