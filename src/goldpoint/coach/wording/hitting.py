"""Sentences for the concepts in `concepts.hitting`."""

from goldpoint.coach.concepts.facts import Theme
from goldpoint.coach.wording.contrast import Contrast, Predicate
from goldpoint.rules.position import HOME
from goldpoint.words.phrases import plural, spelled


def _hit(c: Contrast, words: str) -> Predicate:
    return Predicate(words, c.a.points, tells_of_hit=True)


def hits(c: Contrast) -> Predicate:
    if c.b.value:
        return _hit(c, f"hits {c.many('checker')}, on {c.at(c.a.points)}")
    return pips_taken(c)


def pips_taken(c: Contrast) -> Predicate:
    taken, instead = sum(c.a.points), sum(c.b.points)
    hit = f"hits on {c.at(c.a.points)}"
    if instead:
        return _hit(c, f"{hit}, which costs {c.them} {taken} pips rather than {instead}")
    # A checker that has hardly started loses nothing worth mentioning but its turn.
    if taken in HOME:
        return _hit(c, f"{hit}, so {c.them} must enter from the bar before anything else")
    return _hit(c, f"{hit} and sets {c.them} back {taken} pips, a hit that {c.other} misses")


def tempo(c: Contrast) -> Predicate:
    hit, waiting = f"hits on {c.at(c.a.points)}", c.after_a.on_bar
    if waiting == 1:
        return _hit(c, f"{hit}, so {c.them} must spend a die on entering from the bar")
    return _hit(
        c, f"{hit}, so {c.them} must enter {spelled(waiting)} checkers before anything else"
    )


def shut_out(c: Contrast) -> Predicate:
    # With two waiting, one of them stays on the bar with more rolls than are counted here.
    are_several = max(c.after_a.on_bar, c.after_b.on_bar) > 1
    fate = "would get no checker in" if are_several else "would stay on the bar"
    if c.after_b.on_bar:
        return Predicate(f"makes entering harder: {c.them} {fate} with {c.rolls()}", c.a.points)
    hit = f"hits on {c.at(c.after_a.hit_points)}"
    words = f"{hit}, and {c.them} {fate} with {c.a.value} of 36 rolls"
    return Predicate(words, (*c.after_a.hit_points, *c.a.points), tells_of_hit=True)


def with_hit_in_passing(c: Contrast, predicate: Predicate) -> str:
    """The predicate's text, led by the play's hit if no reason tells of that.

    A hit is what a learner sees first, so it is named even if other reasons weigh more.
    """
    is_told = Theme.HITTING in c.told or predicate.tells_of_hit
    if is_told or c.after_b.hit_points or not c.after_a.hit_points:
        return predicate.text
    return f"hits on {c.at(c.after_a.hit_points)}, and {predicate.text}"


def threats(c: Contrast) -> Predicate:
    target = f"{c.their} lone {plural(len(c.a.points), 'checker')}"
    has_home_target = any(
        facts.threats.get(point) for facts in (c.after_a, c.after_b) for point in HOME
    )
    scope = f" outside {c.own} home" if has_home_target else ""
    words = f"if nothing moves, {c.voice.mover} can hit{scope} next turn with {c.rolls()}"
    return Predicate(f"aims at {target} on {c.at(c.a.points)}: {words}", c.a.points)


def their_point_rolls(c: Contrast) -> Predicate:
    words = f"{c.their} spare checkers can make one of {c.span(18, 22)} with {c.rolls()}"
    return Predicate(f"slows {c.their} building: {words}", c.b.points, True)


def attackers(c: Contrast) -> Predicate:
    words = f"has {c.many('checker', f'on {c.span(1, 11)}')}"
    return Predicate(f"{words}, near enough to build with", c.a.points)
