"""Sentences for the concepts in `concepts.safety`."""

from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.wording.contrast import Contrast, Said, lone
from goldpoint.rules.phrases import listed
from goldpoint.rules.position import BAR


def shots(c: Contrast) -> Said:
    if c.a.value:
        return Said(f"is safer: {c.them} can hit with {c.rolls()}", c.b.points, True)
    return Said(f"leaves nothing to hit, while {_exposes(c)}", c.b.points, True)


def outside_shots(c: Contrast) -> Said:
    where = f"outside {c.their} home"
    if c.a.value:
        return Said(f"is safer {where}, where {c.them} can hit with {c.rolls()}", c.b.points, True)
    scope = f" {where}" if c.after_a.danger.total else ""
    return Said(f"leaves nothing to hit{scope}, while {_exposes(c)}", c.b.points, True)


def _exposes(c: Contrast) -> str:
    blots = f"{lone(c.b.points)} on {c.at(c.b.points)}"
    return f"{c.other} leaves {blots}, hit by {c.b.value} of 36 rolls"


def direct_numbers(c: Contrast) -> Said:
    fewer, more = (
        listed(map("a {}".format, f.direct_hits), "or") if f.direct_hits else ""
        for f in (c.after_a, c.after_b)
    )
    if not fewer:
        predicate = f"cannot be hit by a single die, while after {c.other} {more} hits"
        return Said(f"{predicate} on {c.at(c.b.points)}", c.b.points, True)
    predicate = f"gives {c.them} fewer dice that hit by themselves: {fewer}, rather than {more}"
    if len(c.a.points) > c.a.value:
        return Said(f"{predicate}, because its lone checkers share a number", c.a.points)
    return Said(predicate, c.b.points, True)


def pips_at_risk(c: Contrast) -> Said:
    def extra_risk(point: int) -> int:
        return (_shots_at(c.after_b, point) - _shots_at(c.after_a, point)) * (BAR - point)

    point = max(c.b.points, key=extra_risk)
    fewer, more = _shots_at(c.after_a, point), _shots_at(c.after_b, point)
    loss = f"{BAR - point} pip{'s' if point < 24 else ''}"
    if more <= fewer:
        predicate = f"hits cost it {c.a.value} pips on an average roll, rather than {c.b.value}"
        return Said(f"risks less: {predicate}", c.b.points, True)
    if fewer:
        predicate = (
            f"{fewer} of 36 rolls hit the lone checker on {c.at([point])} rather than {more}, "
            f"and a hit there costs {loss}"
        )
    else:
        predicate = (
            f"{c.other} leaves a lone checker on {c.at([point])}, "
            f"where {more} of 36 rolls hit it and send it back {loss}"
        )
    return Said(f"risks less: {predicate}", [point], True)


def _shots_at(facts: Facts, point: int) -> int:
    return facts.danger.shots(point) if point in facts.danger.rolls else 0


def blots(c: Contrast) -> Said:
    predicate = f"leaves {c.many('lone checker(s) open to a hit')}"
    return Said(predicate, c.b.points, True)


def pointed_on(c: Contrast) -> Said:
    predicate = f"{c.their} spare checkers can hit and make a point in one go with {c.rolls()}"
    return Said(f"is harder to attack: {predicate}", c.b.points, True)


def home_blots(c: Contrast) -> Said:
    predicate = f"leaves {c.many(f'lone checker(s) in {c.own} home')}"
    return Said(f"{predicate}; one there can be hit from the bar", c.b.points, True)


def next_turn_blots(c: Contrast) -> Said:
    predicate = f"{c.voice.mover} would have to leave a lone checker in {c.their} path"
    return Said(f"is safer next turn, when {predicate} with {c.rolls()}", c.b.points, True)


def points_to_clear(c: Contrast) -> Said:
    predicate = f"leaves {c.at(c.avoided)} clear, while {c.other} must still get checkers"
    if not c.after_a.after.has_contact:
        return Said(
            f"gets past {c.them} for good, while {c.other} can still be hit later", c.avoided, True
        )
    return Said(f"{predicate} from there safely past {c.them}", c.avoided, True)
