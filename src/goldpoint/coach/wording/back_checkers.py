"""Sentences for the concepts in `concepts.back_checkers`."""

from goldpoint.coach.wording.contrast import Contrast, Said
from goldpoint.coach.wording.points import holds


def anchors(c: Contrast) -> Said:
    kind = "an anchor" if len(c.gained) == 1 else "anchors"
    return holds(c, f"{kind} in {c.their} home that cannot be hit")


def high_anchor(c: Contrast) -> Said:
    return holds(c, "a high anchor that is safe from attack and hard to wall in")


def back_checkers(c: Contrast) -> Said:
    if not c.a.value:
        return Said(f"gets the last of {c.own} checkers out of {c.their} home", c.b.points, True)
    predicate = f"gets more checkers out of {c.their} home, leaving {c.many('behind')}"
    return Said(predicate, c.b.points, True)


def far_side(c: Contrast) -> Said:
    if not c.a.value:
        return Said(f"brings every checker round to {c.own} 13 point or past it", c.b.points, True)
    predicate = f"leaves {c.many(f'checker(s) behind {c.own} 13 point')}"
    return Said(f"{predicate}, so less is left to bring round", c.b.points, True)


def deep_back(c: Contrast) -> Said:
    left = f", leaving {c.many('there')}" if c.a.value else ""
    predicate = f"moves up from the very back, where checkers are easily walled in{left}"
    return Said(predicate, c.b.points, True)


def trapped(c: Contrast) -> Said:
    predicate = f"{c.their} points stop it on {c.rolls()}"
    return Said(f"leaves {c.own} last checker freer: {predicate}", c.a.points)


def split(c: Contrast) -> Said:
    if not c.b.value:
        return Said(f"stays back on {c.at(c.a.points)}, to get in {c.their} way", c.a.points)
    predicate = f"spreads {c.own} back checkers over {c.many('point(s)')}"
    return Said(f"{predicate}, for more ways to hit or to get out", c.a.points)
