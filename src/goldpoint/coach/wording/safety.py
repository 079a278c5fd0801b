"""Sentences for the concepts in `concepts.safety`."""

from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.wording.contrast import Contrast, Predicate, lone
from goldpoint.rules.position import BAR
from goldpoint.words.phrases import listed, quantity


def shots(c: Contrast) -> Predicate:
    if c.a.value:
        return Predicate(
            f"safer: {c.them} can hit with {c.rolls()}", c.b.points, True, follows_is=True
        )
    return Predicate(f"leaves nothing to hit, while {_exposes(c)}", c.b.points, True)


def outside_shots(c: Contrast) -> Predicate:
    if c.a.value:
        words = f"better protects the checkers that have left {c.their} home"
        return Predicate(f"{words}: {c.them} can hit one with {c.rolls()}", c.b.points, True)
    scope = f" outside {c.their} home" if c.after_a.danger.total else ""
    return Predicate(f"leaves nothing to hit{scope}, while {_exposes(c)}", c.b.points, True)


def _exposes(c: Contrast) -> str:
    blots = f"{lone(c.b.points)} on {c.at(c.b.points)}"
    return f"{c.other} leaves {blots}, hit by {c.b.value} of 36 rolls"


def direct_numbers(c: Contrast) -> Predicate:
    more = _any_of(c.after_b)
    if not c.a.value:
        words = f"after {c.other} {_as_they_hit(c.after_b)} hits on {c.at(c.b.points)}"
        return Predicate(f"stays out of reach of a single die, while {words}", c.b.points, True)
    words = f"harder to hit: with one die it takes {_any_of(c.after_a)}, rather than {more}"
    if len(c.a.points) > c.a.value:
        return Predicate(
            f"{words}, as one number would have two jobs to do", c.a.points, follows_is=True
        )
    return Predicate(words, c.b.points, True, follows_is=True)


def _any_of(facts: Facts) -> str:
    return f"a {listed(facts.direct_hits, 'or')}"


def _as_they_hit(facts: Facts) -> str:
    """The dice in the order in which their points are named, the highest point first."""
    hits = facts.direct_hits
    dice = sorted(hits, key=lambda die: (max(hits[die]), die), reverse=True)
    return f"a {listed(dice, 'or')}"


def pips_at_risk(c: Contrast) -> Predicate:
    def extra_risk(point: int) -> int:
        return (_shots_at(c.after_b, point) - _shots_at(c.after_a, point)) * (BAR - point)

    point = max(c.b.points, key=extra_risk)
    fewer, more = _shots_at(c.after_a, point), _shots_at(c.after_b, point)
    if more <= fewer:
        words = f"loses {c.a.value:g} pips to hits on an average roll, rather than {c.b.value:g}"
        return Predicate(f"{words}, counting each roll's costliest hit", c.b.points, True)
    blot, loss = f"lone checker on {c.at([point])}", quantity(BAR - point, "pip")
    if fewer:
        words = f"lets {fewer} of 36 rolls hit the {blot} rather than {more}"
        return Predicate(f"{words}, and a hit there costs {loss}", [point], True)
    there = c.after_a.own[point]
    if there == 1 or (there and c.after_a.before.own[point] == 1):
        deed = f"{'shields' if there == 1 else 'covers'} the {blot}"
    else:
        deed = f"avoids leaving a {blot}"
    return Predicate(
        f"{deed}, which {more} of 36 rolls would hit and send back {loss}", [point], True
    )


def _shots_at(facts: Facts, point: int) -> int:
    return facts.danger.shots(point) if point in facts.danger.rolls else 0


def blots(c: Contrast) -> Predicate:
    if c.a.value:
        return Predicate(f"leaves {c.many('lone checker', 'open to a hit')}", c.b.points, True)
    exposed = f"{c.other} leaves {lone(c.b.points)} open on {c.at(c.b.points)}"
    return Predicate(f"leaves nothing to hit, while {exposed}", c.b.points, True)


def pointed_on(c: Contrast) -> Predicate:
    where = c.at({*c.a.points, *c.b.points})
    words = f"on {where}, {c.their} spare checkers can hit and make a point with {c.rolls()}"
    return Predicate(f"harder to attack: {words}", c.b.points, True, follows_is=True)


def home_blots(c: Contrast) -> Predicate:
    words = f"leaves {c.many('lone checker', f'in {c.own} home')}"
    return Predicate(f"{words}; one there can be hit from the bar", c.b.points, True)


def next_turn_blots(c: Contrast) -> Predicate:
    words = f"{c.voice.mover} would have to leave a lone checker in {c.their} path"
    return Predicate(
        f"safer next turn, when {words} with {c.rolls()}", c.b.points, True, follows_is=True
    )


def points_to_clear(c: Contrast) -> Predicate:
    if not c.after_a.after.has_contact:
        words = f"gets past {c.them} for good, while {c.other} could still be hit later"
    elif emptied := [point for point in c.avoided if not c.after_a.own[point]]:
        words = f"leaves {c.at(emptied)} empty, so there is less to clear past {c.them}"
    else:
        words = f"has less to clear, as {c.other} sends {c.them} back behind {c.at(c.avoided)}"
    return Predicate(words, c.avoided, True)
