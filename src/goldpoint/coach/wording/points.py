"""Sentences for the concepts in `concepts.points`."""

from goldpoint.coach.concepts.facts import Facts, Theme
from goldpoint.coach.wording.contrast import Contrast, Phrase, Predicate, lone, rather
from goldpoint.rules.position import BAR
from goldpoint.words.phrases import counted, spelled


def holds(c: Contrast, what_it_is: str = "") -> Predicate:
    """Tells a point that this play makes from one that the other play gives up."""
    made = [point for point in c.gained if c.after_a.before.own[point] < 2]
    aside = f", {what_it_is}" if what_it_is else ""
    if made:
        if set(made) & set(c.after_a.hit_points) and Theme.HITTING not in c.told:
            return Predicate(f"hits and makes {c.at(made)}{aside}", made, tells_of_hit=True)
        return Predicate(f"makes {c.at(made)}{aside}", made)
    return Predicate(f"keeps {c.at(c.gained)}{aside}, which {c.other} gives up", c.gained)


def _named(what_it_is: str) -> Phrase:
    return lambda c: holds(c, what_it_is)


four_point = _named("nearly the best point to own")
five_point = _named("the best point on the board")
six_point = _named("the gateway to home")
bar_point = _named("the bar point, a block at the edge of home")
eight_point = _named("a block and a safe place to land")
mid_point = _named("the mid-point, a safe stop halfway round")


def outer_points(c: Contrast) -> Predicate:
    return holds(c, "somewhere safe to land on the way home")


def home_points(c: Contrast) -> Predicate:
    held = holds(c)
    return held._replace(words=f"{held.words}: {c.many('home point')}")


def prime(c: Contrast) -> Predicate:
    if c.a.value == 1:
        return Predicate(f"holds {c.at(c.a.points)} in {c.their} way", c.a.points)
    before = c.after_a.before.own
    verb = "keeps" if all(before[point] > 1 for point in c.a.points) else "builds"
    instead = f" rather than {spelled(int(c.b.value))}" if c.b.value > 1 else ""
    wall = f"{spelled(int(c.a.value))} points in a row{instead}"
    has_far_row = _has_far_row(c.after_a) or _has_far_row(c.after_b)
    scope = f" on {c.own} side of the board" if has_far_row else ""
    return Predicate(f"{verb} a wall in front of {c.them}{scope}: {wall}", c.a.points)


def _has_far_row(facts: Facts) -> bool:
    """Whether a row of points reaches the far side of the board, where no wall is counted."""
    held = facts.held(range(12, BAR))
    return any(point + 1 in held for point in held)


def blocked(c: Contrast) -> Predicate:
    words = f"{c.their} last checker is blocked from moving twice with {c.rolls()}"
    blocks = [point for point in c.gained if c.after_b.own[point] < 2]
    if not blocks or c.told & {Theme.POINTS, Theme.ANCHOR}:
        return Predicate(f"blocks better: {words}", c.a.points)
    made = [point for point in blocks if c.after_a.before.own[point] < 2]
    deed = f"makes {c.at(made)}" if made else f"keeps {c.at(blocks)}"
    return Predicate(f"{deed} as a block: {words}", c.a.points)


def point_rolls(c: Contrast) -> Predicate:
    words = f"{c.own} spare checkers can make one of {c.span(3, 7)} next turn with {c.rolls()}"
    return Predicate(f"prepares a new point: {words}", c.a.points)


def uncovered_rolls(c: Contrast) -> Predicate:
    if not c.a.points:
        words = f"{c.other} leaves one on {c.at(c.b.points)} that needs a partner"
        return Predicate(f"has no lone checker at home, while {words}", c.b.points, True)
    covers, instead = (36 - count.value for count in (c.a, c.b))
    where = "" if c.a.points == c.b.points else f" for {c.at(c.b.points)} after {c.other}"
    return Predicate(
        f"can bring a spare checker to join the lone one on {c.at(c.a.points)} next turn "
        f"with {covers} of 36 rolls, against {instead or 'none'}{where}",
        c.a.points,
    )


def builders(c: Contrast) -> Predicate:
    words = f"has spare checkers on {c.many('', f'of {c.span(4, 11)}')}"
    return Predicate(f"{words}, ready to build with", c.a.points)


def _piled(c: Contrast) -> tuple[int, int, int]:
    """The point on which the other play has most more, and the two counts there."""
    fewer, more = c.after_a.own, c.after_b.own
    point = max(c.b.points, key=lambda point: (more[point] - fewer[point], more[point]))
    return point, fewer[point], more[point]


def stacks(c: Contrast) -> Predicate:
    point, fewer, more = _piled(c)
    if fewer < c.after_a.before.own[point] > 4:
        left = rather(fewer, more, "checker", "there")
        return Predicate(
            f"puts the tall stack on {c.at([point])} to work, leaving {left}", [point], True
        )
    words = f"avoids piling {spelled(more)} checkers on {c.at([point])}"
    return Predicate(f"{words}, where the extra ones do no work", [point], True)


def buried(c: Contrast) -> Predicate:
    point, fewer, more = _piled(c)
    if more - fewer == 1:
        extra = "an extra checker" if fewer else "a checker"
    else:
        extra = counted(more - fewer, "extra checker" if fewer else "checker")
    words = f"avoids burying {extra} on {c.at([point])}, too deep to be of much use"
    return Predicate(words, [point], True)


ace_point = dead = buried


def low_checkers(c: Contrast) -> Predicate:
    point, fewer, more = _piled(c)
    left = rather(fewer, more, "checker", f"on {c.at([point])}")
    return Predicate(
        f"leaves {left}; taking one off from so low wastes most of a big die", [point], True
    )


def deep_blots(c: Contrast) -> Predicate:
    words = f"avoids stranding {lone(c.avoided)} deep in {c.own} home, on {c.at(c.avoided)}"
    return Predicate(words, c.avoided, True)
