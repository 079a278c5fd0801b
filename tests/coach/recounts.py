"""Every count that the coach may state or test, by the independent recount.

Each takes the board after a play and the one before it, and gives a number and its points.
"""

from itertools import pairwise

from harness.recount import reached, rolls_to_finish, single_moves, tally

DIE = range(1, 7)


def listed(points):
    points = set(points)
    return len(points), points


def summed(board, low, high, beyond=0):
    found = {p: board.mine[p] - beyond for p in range(low, high + 1) if board.mine[p] > beyond}
    return sum(found.values()), set(found)


def weighted(board, low, high, worth):
    points = board.occupied(low, high)
    return sum(worth(point) * board.mine[point] for point in points), set(points)


def thrown(by_throw, points=range(1, 25)):
    return tally(by_throw, points), reached(by_throw, points)


def theirs(points):
    return [25 - point for point in points]


def made(low, high=None):
    return lambda x, start: listed(x.made(low, high or low))


def hit(low, high):
    return lambda x, start: listed(p for p in x.hits_since(start) if low <= p <= high)


def bare(number):
    return number, set()


def their_making(x):
    return {throw: set(theirs(found)) for throw, found in x.turned.can_make.items()}


def their_wall(x):
    return theirs(x.turned.row(12))


def their_anchors(x):
    return theirs(x.turned.made(18, 24))


def cover_rolls(x, start):
    slot = x.lone(1, 6)[-1:]
    return tally(x.can_make, slot), set(slot)


def widest_gap(x, start):
    gaps = [(back - front, back) for front, back in pairwise(x.occupied(1))]
    return (max(gaps)[0], {max(gaps)[1]}) if gaps else bare(0)


def their_anchor_dice(x, start):
    """A die counts if it joins a lone checker there without breaking a point of two."""
    before = x.turned.mine
    found = {
        (die, 25 - point)
        for die in DIE
        for after, _ in single_moves(x.turned.state, die)
        for point in range(18, 25)
        if (before[point], after[point]) == (1, 2)
        if point + die == 25 or before[point + die] != 2
    }
    return len({die for die, _ in found}), {point for _, point in found}


def leaving_dice(x, start):
    if x.mine[25]:
        return bare(0)
    targets = {die: [p - die for p in x.occupied(19, 24) if p - die <= 18] for die in DIE}
    return bare(sum(any(x.theirs[25 - p] < 2 for p in found) for found in targets.values()))


def shared_dice(x, start):
    shared = [points for points in x.direct.values() if len(points) > 1]
    return len(shared), set().union(*shared)


def tallest(x, start):
    most = max(x.mine[1:25])
    return most, {x.mine.index(most, 1)}


def their_back(x, start):
    count, points = summed(x.turned, 19, 24)
    return count + x.theirs[25], set(theirs(points))


def their_attackers(x, start):
    count, points = summed(x.turned, 1, 11)
    return count, set(theirs(points))


def aimed_at_anchor(x, start):
    broken = [point for point in start.made(19, 24) if point not in x.made()]
    count, points = summed(x.turned, 26 - broken[0], 11) if broken else bare(0)
    return count, set(theirs(points))


def builders(x, start):
    taken = {*x.made(), *theirs(x.turned.made())}
    return listed(p for p in range(4, 12) if x.spare(p) and set(range(1, p)) - taken)


def slots(x, start):
    row = x.row(12)
    ends = {row[0] - 1, row[-1] + 1} if row else set()
    return listed(ends.intersection(x.lone(26 - x.turned.last)))


def behind(x, row):
    """The opposing checkers behind a row of the mover's points."""
    return bare(x.turned.checkers(26 - row[0]) if row else 0)


def blocked(x, start):
    origin = 25 - x.turned.last
    return x.turned.stopped, set(x.made(origin + 1, min(origin + 12, 24)))


def next_turn_blots(x, start):
    return (x.awkward, {x.last}) if x.contact else bare(0)


def blocks(x, start):
    ahead = {anchor + gap for anchor in their_anchors(x) for gap in (3, 4, 5, 6)}
    return listed(ahead.intersection(x.made(7, 24)))


RECOUNTS = {
    # Safety
    "shots": lambda x, start: thrown(x.can_be_hit),
    "outside_shots": lambda x, start: thrown(x.can_be_hit, range(19)),
    "direct_numbers": lambda x, start: (len(x.direct), reached(x.direct)),
    "shared_dice": shared_dice,
    "blots": lambda x, start: listed(reached(x.can_be_hit)),
    "home_blots": lambda x, start: listed(x.lone(1, 6)),
    "pointed_on": lambda x, start: thrown(their_making(x), x.lone(16, 24)),
    "next_turn_blots": next_turn_blots,
    # Hits
    "hits": hit(1, 24),
    "far_hits": hit(7, 24),
    "home_hits": hit(1, 6),
    "key_hits": hit(4, 7),
    "deep_hits": hit(1, 3),
    "pointed_hits": lambda x, start: listed(set(x.hits_since(start)) & set(x.made(1, 7))),
    "loose_hits": lambda x, start: listed(set(x.hits_since(start)) & set(x.lone(1, 6))),
    "slotting_hits": lambda x, start: listed(set(x.hits_since(start)) & set(x.lone(4, 7))),
    "loose_deep_hits": lambda x, start: listed(set(x.hits_since(start)) & set(x.lone(1, 3))),
    "pips_taken": lambda x, start: (x.turned.pips - start.turned.pips, set(x.hits_since(start))),
    "threats": lambda x, start: thrown(x.can_hit, range(7, 25)),
    # Points
    "five_point": made(5),
    "bar_point": made(7),
    "eight_point": made(8),
    "mid_point": made(13),
    "home_points": made(1, 6),
    "held": made(1, 12),
    "key_points": made(4, 7),
    "low_points": made(1, 3),
    "deepest_points": made(1, 2),
    "outside_points": made(7, 12),
    "links": made(13, 18),
    "blocks": blocks,
    "covered": lambda x, start: listed(set(x.made(1, 6)) & set(start.lone(1, 6))),
    "prime": lambda x, start: listed(x.row(12)),
    "behind_own_wall": lambda x, start: behind(x, x.row(12)),
    "blocked": blocked,
    "home_edge": lambda x, start: bare(len(x.made(1, 6)) - len(x.turned.made(1, 6))),
    # Builders
    "point_rolls": lambda x, start: thrown(x.can_make, range(3, 8)),
    "cover_rolls": cover_rolls,
    "builders": builders,
    "attackers": lambda x, start: summed(x, 1, 11),
    "started": lambda x, start: listed(x.occupied(3, 7)),
    "home_started": lambda x, start: listed(x.occupied(3, 6)),
    "slots": slots,
    "outfield": lambda x, start: listed(x.occupied(9, 17)),
    "timing": lambda x, start: weighted(x, 7, 18, lambda point: point - 6),
    "tallest": tallest,
    "stacks": lambda x, start: summed(x, 1, 24, beyond=4),
    "buried": lambda x, start: summed(x, 1, 2),
    "deep_checkers": lambda x, start: summed(x, 1, 3),
    "ace_point": lambda x, start: summed(x, 1, 1),
    "dead": lambda x, start: summed(x, 1, 3, beyond=2),
    "out_of_play": lambda x, start: summed(x, 1, min(3, 24 - x.turned.last)),
    # Back checkers
    "anchors": made(19, 24),
    "good_anchors": made(18, 23),
    "high_anchor": lambda x, start: listed(x.made(18, 21)[:1]),
    "back_checkers": lambda x, start: summed(x, 19, 25),
    "still_back": lambda x, start: summed(x, 18, 25),
    "far_side": lambda x, start: summed(x, 14, 25),
    "deep_back": lambda x, start: summed(x, 23, 25),
    "split": lambda x, start: listed(x.occupied(18, 24)),
    "rear_guard": lambda x, start: summed(x, max(26 - x.turned.last, 14), 25),
    "last_checker": lambda x, start: (x.last, {x.last}),
    "rear_point": lambda x, start: (x.mine[x.last], {x.last}),
    "rear_load": lambda x, start: summed(x, start.last, start.last),
    "trapped": lambda x, start: (x.stopped, {x.last}),
    "at_the_edge": lambda x, start: listed(
        p for p in x.occupied(14, 24) if len(their_wall(x)) > 2 and p == max(their_wall(x)) + 1
    ),
    "behind_their_wall": lambda x, start: behind(x.turned, start.turned.row(12)),
    "leaving_dice": leaving_dice,
    "widest_gap": widest_gap,
    # The race
    "lead": lambda x, start: bare(x.turned.pips - x.pips),
    "deficit": lambda x, start: bare(x.pips - x.turned.pips),
    "contact": lambda x, start: bare(x.contact),
    "off": lambda x, start: bare(x.mine[0]),
    "checkers_off": lambda x, start: (x.mine[0] - start.mine[0], {0}),
    "saves_gammon": lambda x, start: (x.mine[0] > 0, {0}),
    "rolls_left": lambda x, start: (round(rolls_to_finish(x.mine), 2), set(x.occupied(1, 6))),
    "crossovers": lambda x, start: weighted(x, 7, 25, lambda point: (point - 1) // 6),
    "pips_to_home": lambda x, start: weighted(x, 7, 25, lambda point: point - 6),
    "backgammon_risk": lambda x, start: weighted(x, 19, 25, lambda point: point - 18),
    "gaps": lambda x, start: listed(p for p in range(1, min(x.last, 7)) if not x.mine[p]),
    "low_checkers": lambda x, start: summed(x, 1, 2),
    "wasted": lambda x, start: summed(x, 1, 1),
    # The opponent
    "their_bar": lambda x, start: bare(x.theirs[25]),
    "their_off": lambda x, start: bare(x.theirs[0]),
    "their_back": their_back,
    "their_anchors": lambda x, start: listed(their_anchors(x)),
    "their_anchor_dice": their_anchor_dice,
    "their_home_points": lambda x, start: listed(theirs(x.turned.made(1, 6))),
    "their_home_blots": lambda x, start: listed(theirs(x.turned.lone(1, 6))),
    "their_attackers": their_attackers,
    "aimed_at_anchor": aimed_at_anchor,
    "their_last": lambda x, start: (25 - x.turned.last, {25 - x.turned.last or 25}),
    "their_prime": lambda x, start: listed(their_wall(x)),
    "their_point_rolls": lambda x, start: thrown(their_making(x), range(18, 23)),
    "their_last_but_one": lambda x, start: bare(
        sorted(place for place in range(26) for _ in range(x.theirs[place]))[-2]
    ),
}
