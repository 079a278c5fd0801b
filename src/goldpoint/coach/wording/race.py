"""Sentences for the concepts in `concepts.race`."""

from goldpoint.coach.wording.contrast import Contrast, Said, rather
from goldpoint.rules.phrases import counted
from goldpoint.rules.position import OFF


def breaks_contact(c: Contrast) -> Said:
    lead = counted(c.after_a.after.lead, "pip")
    return Said(f"gets past {c.them} for good, {lead} ahead in the race", [c.after_b.last], True)


def gives_up_contact(c: Contrast) -> Said:
    deficit = -c.after_b.after.lead
    standing = f"{counted(deficit, 'pip')} behind" if deficit else "with no lead"
    predicate = f"{c.other} turns the game into a pure race, {standing}"
    return Said(f"stays back for a chance to hit, while {predicate}", [c.after_a.last])


def stays_back(c: Contrast) -> Said:
    predicate = f"keeps {c.own} last checker back on {c.at(c.a.points)}"
    return Said(f"{predicate}, to wait for a chance to hit", c.a.points)


def checkers_off(c: Contrast) -> Said:
    if c.after_a.after.points_won:
        return Said("takes the last checker off and wins", [OFF])
    return Said(f"takes {c.many('checker(s) off')}", [OFF])


def saves_gammon(c: Contrast) -> Said:
    return Said(f"gets a checker off, so {c.voice.mover} can no longer lose a gammon", [OFF])


def rolls_left(c: Contrast) -> Said:
    if not c.a.value:
        return checkers_off(c)
    predicate = f"the rest come off in {c.a.value:g} rolls on average, rather than {c.b.value:g}"
    return Said(f"finishes sooner: {predicate}", c.a.points)


def crossovers(c: Contrast) -> Said:
    if not c.a.value:
        return _gets_all_home(c)
    predicate = f"{c.many('more crossing(s)')} from one quarter of the board to the next"
    return Said(f"gets home sooner: it needs {predicate}", c.b.points, True)


def pips_to_home(c: Contrast) -> Said:
    if not c.a.value:
        return _gets_all_home(c)
    predicate = (
        f"getting every checker home then takes {c.a.value} more pip{'s' if c.a.value > 1 else ''}"
    )
    return Said(
        f"spends less of the roll inside {c.own} home: {predicate} rather than {c.b.value}",
        c.b.points,
        True,
    )


def _gets_all_home(c: Contrast) -> Said:
    predicate = f"gets every checker home, while {c.other} leaves {c.at(c.b.points)} still to clear"
    return Said(predicate, c.b.points, True)


def pips_left(c: Contrast) -> Said:
    return Said(f"wastes less of the roll, leaving {c.many('pip(s) to go')}", [OFF])


def gaps(c: Contrast) -> Said:
    predicate = f"leaves {c.many(f'gap(s) in {c.own} home')}"
    return Said(
        f"{predicate}; a die that matches an empty point takes nothing off", c.avoided, True
    )


def backgammon_risk(c: Contrast) -> Said:
    left = rather(int(c.a.value), int(c.b.value), f"checker(s) in {c.their} home")
    return Said(f"leaves {left}; being caught there would lose a backgammon", c.b.points, True)
