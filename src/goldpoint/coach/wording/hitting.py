"""Sentences for the concepts in `concepts.hitting`."""

from goldpoint.coach.concepts.facts import Theme
from goldpoint.coach.wording.contrast import Contrast, Said
from goldpoint.rules.position import HOME
from goldpoint.words.phrases import plural, spelled


def hits(c: Contrast) -> Said:
    if c.b.value:
        return Said(f"hits {c.many('checker(s)')}, on {c.at(c.a.points)}", c.a.points)
    return pips_taken(c)


def pips_taken(c: Contrast) -> Said:
    taken, instead = sum(c.a.points), sum(c.b.points)
    hit = f"hits on {c.at(c.a.points)}"
    if instead:
        return Said(f"{hit}, which costs {c.them} {taken} pips rather than {instead}", c.a.points)
    # A checker that has hardly started loses nothing worth mentioning but its turn.
    if taken in HOME:
        return Said(f"{hit}, so {c.them} must enter from the bar before anything else", c.a.points)
    return Said(
        f"{hit} and sets {c.them} back {taken} pips, a hit that {c.other} misses", c.a.points
    )


def tempo(c: Contrast) -> Said:
    hit, waiting = f"hits on {c.at(c.a.points)}", c.after_a.on_bar
    if waiting == 1:
        return Said(f"{hit}, so {c.them} must spend a die on entering from the bar", c.a.points)
    return Said(
        f"{hit}, so {c.them} must enter {spelled(waiting)} checkers before anything else",
        c.a.points,
    )


def shut_out(c: Contrast) -> Said:
    if c.after_b.on_bar:
        return Said(
            f"makes entering harder: {c.them} would stay on the bar with {c.rolls()}", c.a.points
        )
    hit = f"hits on {c.at(c.after_a.hit_points)}"
    predicate = f"{hit}, and {c.them} would stay on the bar with {c.a.value} of 36 rolls"
    return Said(predicate, (*c.after_a.hit_points, *c.a.points))


def hit_in_passing(c: Contrast, said: Said) -> str:
    """A hit is what a learner sees first, so it is named even if other reasons weigh more."""
    is_told = Theme.HITTING in c.told or said.predicate.startswith("hits")
    if is_told or c.after_b.hit_points or not c.after_a.hit_points:
        return ""
    return f" hits on {c.at(c.after_a.hit_points)}, and"


def threats(c: Contrast) -> Said:
    target = f"{c.their} lone {plural(len(c.a.points), 'checker')}"
    predicate = f"if nothing moves, {c.voice.mover} can hit next turn with {c.rolls()}"
    return Said(f"aims at {target} on {c.at(c.a.points)}: {predicate}", c.a.points)


def their_point_rolls(c: Contrast) -> Said:
    predicate = f"{c.their} spare checkers can make a good point with {c.rolls()}"
    return Said(f"slows {c.their} building: {predicate}", c.b.points, True)


def attackers(c: Contrast) -> Said:
    return Said(
        f"has {c.many(f'checker(s) within reach of {c.own} home')}, to build with", c.a.points
    )
