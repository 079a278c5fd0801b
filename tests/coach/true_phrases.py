"""For each concept, every phrase that would be true of two boards, by the independent recount.

`a` is the board that the sentence speaks for, `b` the other, and `start` the one before both.
A phrase is counted over the whole board unless its own words name a part of it, since a learner has
nothing but the words to go by.
"""

from itertools import combinations

from tests.support.recount import reached, rolls_to_finish, tally

DIE = range(1, 7)
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def word(count):
    return WORDS[count] if 0 <= count < len(WORDS) else str(count)


def plural(count, noun):
    return noun.replace("(s)", "" if count == 1 else "s")


def joined(items, joiner="and"):
    items = list(map(str, items))
    return f" {joiner} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def at(points):
    numbered = sorted(set(points) - {25}, reverse=True)
    named = [plural(len(numbered), f"your {joined(numbered)} point(s)")] if numbered else []
    return joined(["the bar"] * (25 in points) + named) or "nowhere"


def rolls(count, instead):
    if count:
        return f"{count} of 36 rolls rather than {instead or 'none'}"
    return f"none of the 36 rolls, against {instead}"


def many(count, instead, noun):
    link = " rather than" if count else ", against"
    return f"{word(count)} {plural(count, noun)}{link} {word(instead) if instead else 'none'}"


def spans(measure, a, b):
    """Each span of points that a sentence might name, with the two counts over just that span."""
    for low, high in ((1, 11), (3, 7), (4, 11), (18, 22), (18, 24), (23, 24)):
        zone = range(low, high + 1)
        yield f"your {low} to {high} points", measure(a, zone), measure(b, zone)


def both(measure, a, b):
    return measure(a), measure(b)


def only(condition, *phrases):
    return phrases if condition else ()


def safety(a, b, start):
    yield from only(not tally(a.can_be_hit), "leaves nothing to hit,")
    yield from only(not tally(a.can_be_hit, range(19)), "leaves nothing to hit outside")
    for verb, zone in (("hit", range(25)), ("hit one", range(19))):
        count, instead = both(lambda x, zone=zone: tally(x.can_be_hit, zone), a, b)
        yield from only(count < instead, f"can {verb} with {rolls(count, instead)}")
        yield f"on {at(reached(b.can_be_hit, zone))}, hit by {instead} of 36 rolls"
    yield f"open on {at(reached(b.can_be_hit))}"
    yield many(*both(lambda x: len(reached(x.can_be_hit)), a, b), "lone checker(s) open to a hit")
    yield many(len(a.lone(1, 6)), len(b.lone(1, 6)), "lone checker(s) in your home")


def direct_numbers(a, b, start):
    fewer, more = both(lambda x: f"a {joined(x.direct, 'or')}", a, b)
    yield from only(not a.direct, "stays out of reach of a single die")
    named = sorted(reached(b.direct), reverse=True)
    dice = dict.fromkeys(d for point in named for d in DIE[::-1] if point in b.direct.get(d, ()))
    yield f"a {joined(dice, 'or')} hits on {at(named)}"
    yield f"with one die it takes {fewer}, rather than {more}"
    yield from only(any(len(found) > 1 for found in a.direct.values()), "one number would have two")


def pips_at_risk(a, b, start):
    def average(x):
        return round(sum(25 - min(found, default=25) for found in x.can_be_hit.values()) / 36, 1)

    yield (
        f"loses {average(a):g} pips to hits on an average roll, rather than {average(b):g}, "
        "counting each roll's costliest hit"
    )
    for point in b.lone():
        fewer, more = both(lambda x, point=point: tally(x.can_be_hit, [point]), a, b)
        blot, loss = f"lone checker on {at([point])}", plural(25 - point, f"{25 - point} pip(s)")
        yield f"{fewer} of 36 rolls hit the {blot} rather than {more}, and a hit there costs {loss}"
        fate = f"which {more} of 36 rolls would hit and send back {loss}"
        yield from only(a.mine[point] != 1, f"avoids leaving a {blot}, {fate}")
        yield from only(a.mine[point] > 1 == start.mine[point], f"covers the {blot}, {fate}")
        yield from only(a.mine[point] == 1 and not fewer, f"shields the {blot}, {fate}")


def pointed_on(a, b, start):
    blots = sorted({*a.lone(), *b.lone()})
    for named in (some for size in range(1, 7) for some in combinations(blots, size)):
        counts = (
            tally(x.turned.can_make, [25 - p for p in x.lone() if p in named]) for x in (a, b)
        )
        deed = f"can hit and make a point with {rolls(*counts)}"
        yield f"on {at(named)}, your opponent's spare checkers {deed}"


def clearing(a, b, start):
    yield f"path with {rolls(a.awkward, b.awkward)}"
    yield from only(b.contact and not a.contact, "for good, while")
    cleared = set(b.occupied(max(26 - b.turned.last, 4), 24)) - set(a.occupied(1))
    yield f"leaves {at(cleared)} empty"
    passed = b.occupied(max(26 - b.turned.last, 4), 25 - a.turned.last)
    yield from only(b.hits_since(start), f"back behind {at(passed)}")


def hitting(a, b, start):
    hits, others = both(lambda x: x.hits_since(start), a, b)
    yield f"hits on {at(hits)}"
    yield f"hits {many(len(hits), len(others), 'checker(s)')}, on {at(hits)}"
    yield f"costs your opponent {sum(hits)} pips rather than {sum(others)}"
    yield f"back {sum(hits)} pips"
    yield from only(hits and not others, "misses")
    yield f"must enter {word(a.theirs[25])} checkers"
    fates = {
        "stay on the bar": lambda x: sum(left > 0 for left in x.turned.left_on_bar),
        "get no checker in": lambda x: sum(
            0 < left == x.theirs[25] for left in x.turned.left_on_bar
        ),
    }
    for fate, measure in fates.items():
        yield f"{fate} with {rolls(*both(measure, a, b))}"
        yield f"{fate} with {measure(a)} of 36 rolls"


def threats(a, b, start):
    outside = range(7, 25)
    yield f"on {at(reached(a.can_hit, outside))}: if nothing moves"
    for scope, zone in (("", range(25)), (" outside your home", outside)):
        counts = tally(a.can_hit, zone), tally(b.can_hit, zone)
        yield f"can hit{scope} next turn with {rolls(*counts)}"


def their_point_rolls(a, b, start):
    for span, *counts in spans(
        lambda x, zone: tally(x.turned.can_make, [25 - p for p in zone]), a, b
    ):
        yield f"can make one of {span} with {rolls(*counts)}"


def points(a, b, start):
    gained = [point for point in a.made() if point not in b.made()]
    for size in range(1, 5):
        for some in combinations(gained, size):
            were_made = [start.mine[point] >= 2 for point in some]
            yield from only(not any(were_made), f"makes {at(some)}")
            yield from only(set(some) & set(a.hits_since(start)), f"hits and makes {at(some)}")
            yield from only(all(were_made), f"keeps {at(some)}", "gives up")
    yield many(len(a.made(1, 6)), len(b.made(1, 6)), "home point(s)")


def blocking(a, b, start):
    yield from points(a, b, start)
    yield f"blocked from moving twice with {rolls(a.turned.stopped, b.turned.stopped)}"
    for scope, highest in (("", 24), (" on your side of the board", 12)):
        row, other = a.row(highest), b.row(highest)
        is_old = all(start.mine[point] >= 2 for point in row)
        wall = f"{'keeps' if is_old else 'builds'} a wall in front of your opponent{scope}: "
        yield f"{wall}{word(len(row))} points in a row rather than {word(len(other))}"
        yield f"{wall}{word(len(row))} points in a row"
        yield f"holds {at(row)} in"


def building(a, b, start):
    for span, *counts in spans(lambda x, zone: tally(x.can_make, zone), a, b):
        yield f"can make one of {span} next turn with {rolls(*counts)}"
    slot, other = both(lambda x: x.lone(1, 6)[-1:], a, b)
    covers, instead = tally(a.can_make, slot), tally(b.can_make, other)
    odds = f"one on {at(slot)} next turn with {covers} of 36 rolls, against {instead or 'none'}"
    yield f"{odds} for {at(other)}"
    yield from only(slot == other, odds)
    yield from only(not slot, "has no lone checker at home")
    yield f"leaves one on {at(other)}"
    for span, *counts in spans(lambda x, zone: sum(x.spare(p) > 0 for p in zone), a, b):
        yield f"spare checkers on {many(*counts, f'of {span}')}"
    for span, *counts in spans(checkers_in, a, b):
        yield many(*counts, f"checker(s) on {span}")


def checkers_in(x, zone):
    return x.checkers(zone[0], zone[-1])


def shape(a, b, start):
    for point in range(1, 25):
        fewer, more, there = a.mine[point], b.mine[point], at([point])
        if fewer < more:
            left = many(fewer, more, "checker(s) there")
            yield from only(fewer < start.mine[point], f"stack on {there} to work, leaving {left}")
            yield f"avoids piling {word(more)} checkers on {there}"
            number = word(more - fewer) if more - fewer > 1 else "an" if fewer else "a"
            extra = plural(more - fewer, f"{number}{' extra' * bool(fewer)} checker(s)")
            yield f"avoids burying {extra} on {there}"
            yield many(fewer, more, f"checker(s) on {there}")
    yield f"deep in your home, on {at(set(b.lone(1, 3)) - set(a.lone()))}"
    gaps, others = both(lambda x: {p for p in DIE if p < x.last and not x.mine[p]}, a, b)
    yield from (f"{kind} on {at(others - gaps)}" for kind in ("avoids a gap", "avoids gaps"))


def escaping(a, b, start):
    yield from only(b.checkers(19) and not a.checkers(19), "gets the last of", "gets out of")
    yield many(a.checkers(19), b.checkers(19), "behind")
    yield many(a.checkers(14), b.checkers(14), "checker(s) behind your 13 point")
    for span, *counts in spans(checkers_in, a, b):
        yield f"leaving {many(*counts, f'on {span}')}"
    yield from only(a.last <= 13, "every checker round to your 13 point")
    yield f"block it from moving twice with {rolls(a.stopped, b.stopped)}"
    yield f"stays back on {at(a.occupied(18, 24))}"
    for span, *counts in spans(lambda x, zone: len(x.occupied(zone[0], zone[-1])), a, b):
        yield f"over {many(*counts, f'of {span}')}"
    fewer, more = both(lambda x: sum((p - 18) * x.mine[p] for p in range(19, 26)), a, b)
    yield f"{fewer} more {plural(fewer, 'pip(s)')} to leave your opponent's home rather than {more}"


def contact(a, b, start):
    lead, deficit = a.turned.pips - a.pips, b.pips - b.turned.pips
    yield from only(
        lead > 0 and not a.contact, f"for good, {word(lead)} {plural(lead, 'pip(s)')} ahead"
    )
    if a.contact and not b.contact:
        yield f"pure race, {word(deficit)} {plural(deficit, 'pip(s)')} behind" * (deficit > 0)
        yield from only(not deficit, "pure race, with no lead")
    yield f"keeps your last checker back on {at([a.last])}"


def racing(a, b, start):
    yield f"takes {many(a.mine[0] - start.mine[0], b.mine[0] - start.mine[0], 'checker(s) off')}"
    yield from only(a.mine[0] == 15, "off and wins")
    yield from only(a.mine[0] and not b.mine[0], "can no longer lose")
    yield from only(a.last <= 6, "gets every checker home")
    yield f"still out on {at(b.occupied(7))}"
    crossings = both(lambda x: sum(x.checkers(edge) for edge in (7, 13, 19, 25)), a, b)
    yield many(*crossings, "such crossing(s) to get all home")
    fewer, more = both(lambda x: sum(x.checkers(point) for point in range(7, 26)), a, b)
    yield f"{fewer} {plural(fewer, 'pip(s)')} to get every checker in rather than {more}"
    yield many(a.pips, b.pips, "pip(s) to go")


def rolls_left(a, b, start):
    fewer, more = both(lambda x: round(rolls_to_finish(x.mine), 2), a, b)
    yield f"in {fewer:g} {plural(fewer, 'roll(s)')} on average, rather than {more:g}"
    yield from racing(a, b, start)


def in_passing(a, b, start):
    if (hits := a.hits_since(start)) and not b.hits_since(start):
        yield f"hits on {at(hits)}, and"


def asides(start):
    own, their = len(start.made(1, 6)), len(start.turned.made(1, 6))
    yield f"{word(their)} {plural(their, 'point(s)')} made in your opponent's home"
    yield f"{word(own)} points against {word(their)} {plural(their, 'point(s)')}"


_CONCEPTS = {
    safety: "shots outside_shots blots home_blots",
    direct_numbers: "direct_numbers",
    pips_at_risk: "pips_at_risk",
    pointed_on: "pointed_on",
    clearing: "next_turn_blots points_to_clear",
    hitting: "hits pips_taken tempo shut_out",
    threats: "threats",
    their_point_rolls: "their_point_rolls",
    points: "four_point five_point six_point bar_point eight_point outer_points mid_point "
    "home_points anchors high_anchor",
    blocking: "prime blocked",
    building: "point_rolls uncovered_rolls builders attackers",
    shape: "stacks buried ace_point dead deep_blots low_checkers gaps",
    escaping: "back_checkers far_side deep_back trapped split backgammon_risk",
    contact: "breaks_contact gives_up_contact stays_back",
    racing: "checkers_off saves_gammon crossovers pips_to_home pips_left",
    rolls_left: "rolls_left",
}
TRUE_PHRASES = {name: phrases for phrases, names in _CONCEPTS.items() for name in names.split()}
