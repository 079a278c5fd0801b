"""Sentences for the concepts in `concepts.back_checkers`."""

from goldpoint.coach.wording.contrast import Contrast, Predicate
from goldpoint.coach.wording.points import holds


def anchors(c: Contrast) -> Predicate:
    kind = "an anchor" if len(c.gained) == 1 else "anchors"
    return holds(c, f"{kind} in {c.their} home that cannot be hit")


def high_anchor(c: Contrast) -> Predicate:
    return holds(c, "a high anchor that is safe from attack and hard to wall in")


def back_checkers(c: Contrast) -> Predicate:
    if not c.a.value:
        return Predicate(
            f"gets the last of {c.own} checkers out of {c.their} home", c.b.points, True
        )
    words = f"gets more checkers out of {c.their} home, leaving {c.many('', 'behind')}"
    return Predicate(words, c.b.points, True)


def far_side(c: Contrast) -> Predicate:
    if not c.a.value:
        return Predicate(
            f"brings every checker round to {c.own} 13 point or past it", c.b.points, True
        )
    words = f"leaves {c.many('checker', f'behind {c.own} 13 point')}"
    return Predicate(f"{words}, so less is left to bring round", c.b.points, True)


def deep_back(c: Contrast) -> Predicate:
    left = f", leaving {c.many('', f'on {c.span(23, 24)}')}" if c.a.value else ""
    words = f"moves up from the very back, where checkers are easily walled in{left}"
    return Predicate(words, c.b.points, True)


def trapped(c: Contrast) -> Predicate:
    words = f"{c.their} points block it from moving twice with {c.rolls()}"
    return Predicate(f"leaves {c.own} last checker freer: {words}", c.a.points)


def split(c: Contrast) -> Predicate:
    if not c.b.value:
        return Predicate(f"stays back on {c.at(c.a.points)}, to get in {c.their} way", c.a.points)
    words = f"spreads {c.own} back checkers over {c.many('', f'of {c.span(18, 24)}')}"
    return Predicate(f"{words}, for more ways to hit or to get out", c.a.points)
