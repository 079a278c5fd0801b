"""Sentences for the concepts in `concepts.race`."""

from goldpoint.coach.wording.contrast import Contrast, Predicate
from goldpoint.rules.position import OFF
from goldpoint.words.phrases import counted, quantity


def breaks_contact(c: Contrast) -> Predicate:
    lead = counted(c.after_a.after.lead, "pip")
    return Predicate(
        f"gets past {c.them} for good, {lead} ahead in the race", [c.after_b.last], True
    )


def gives_up_contact(c: Contrast) -> Predicate:
    deficit = -c.after_b.after.lead
    standing = f"{counted(deficit, 'pip')} behind" if deficit else "with no lead"
    words = f"{c.other} turns the game into a pure race, {standing}"
    return Predicate(f"stays back for a chance to hit, while {words}", [c.after_a.last])


def stays_back(c: Contrast) -> Predicate:
    words = f"keeps {c.own} last checker back on {c.at(c.a.points)}"
    return Predicate(f"{words}, to wait for a chance to hit", c.a.points)


def checkers_off(c: Contrast) -> Predicate:
    if c.after_a.after.points_won:
        return Predicate("takes the last checker off and wins", [OFF])
    return Predicate(f"takes {c.many('checker', 'off')}", [OFF])


def saves_gammon(c: Contrast) -> Predicate:
    return Predicate(f"gets a checker off, so {c.voice.mover} can no longer lose a gammon", [OFF])


def rolls_left(c: Contrast) -> Predicate:
    if not c.a.value:
        return checkers_off(c)
    rolls = f"{quantity(c.a.value, 'roll')} on average, rather than {c.b.value:g}"
    return Predicate(f"finishes sooner: the rest come off in {rolls}", c.a.points)


def crossovers(c: Contrast) -> Predicate:
    if not c.a.value:
        return _gets_all_home(c)
    words = c.many("such crossing", "to get all home")
    return Predicate(
        f"moves more checkers into the next quarter of the board, leaving {words}",
        c.b.points,
        True,
    )


def pips_to_home(c: Contrast) -> Predicate:
    if not c.a.value:
        return _gets_all_home(c)
    left = f"{quantity(c.a.value, 'pip')} to get every checker in rather than {c.b.value}"
    return Predicate(
        f"spends less of the roll inside {c.own} home, leaving {left}", c.b.points, True
    )


def _gets_all_home(c: Contrast) -> Predicate:
    words = f"gets every checker home, while {c.other} is still out on {c.at(c.b.points)}"
    return Predicate(words, c.b.points, True)


def pips_left(c: Contrast) -> Predicate:
    return Predicate(f"wastes less of the roll, leaving {c.many('pip', 'to go')}", [OFF])


def gaps(c: Contrast) -> Predicate:
    kind = "a gap" if len(c.avoided) == 1 else "gaps"
    words = f"avoids {kind} on {c.at(c.avoided)}"
    return Predicate(
        f"{words}; a die that finds its point empty takes nothing off", c.avoided, True
    )


def backgammon_risk(c: Contrast) -> Predicate:
    deed = f"gets out of {c.their} home"
    if c.a.value:
        pips = quantity(c.a.value, "more pip")
        deed = f"needs {pips} to leave {c.their} home rather than {c.b.value}"
    return Predicate(f"{deed}; being caught there would lose a backgammon", c.b.points, True)
