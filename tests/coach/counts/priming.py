"""The recounts of `counts/priming.py`, and boards written from what each count means."""

from harness.recount import reached, single_moves
from tests.coach.meanings import Row, one_point
from tests.coach.recounts import DIE, bare, listed, made, thrown


def their_last(x):
    return 25 - x.turned.last


def best_stretch(x, points):
    lows = [low for low in points(1, 12) if low > their_last(x)]
    return listed(max((points(low, min(low + 5, 12)) for low in lows), key=len, default=[]))


def risked(x, start, low, high):
    return reached(x.can_be_hit, x.lone(low, high)).difference(start.made(), x.hits_since(start))


def key_slots(x, start):
    return listed(risked(x, start, 4, 7))


def outside_slots(x, start):
    return listed(p for p in risked(x, start, 8, 10) if p - 1 in x.made())


def changes(pairs):
    found = {point: change for point, change in pairs if change > 0}
    return sum(found.values()), set(found)


def unstacked(x, start):
    return changes((p, start.mine[p] - x.mine[p]) for p in start.made() if start.mine[p] > 4)


def six_block(x, start):
    return listed(p for p in x.made(7, 12) if p - 6 == their_last(start))


def forced_exits(x, start):
    anchor, other = x.turned.last, x.turned
    if anchor not in other.made(19, 24):
        return bare(0)
    leaves = {
        die: {after[anchor] < other.mine[anchor] for after, _ in single_moves(other.state, die)}
        for die in DIE
    }
    return listed(25 - anchor + die for die in DIE if leaves[die] == {True})


def spare_pips(x):
    return sum((point - 6) * x.mine[point] for point in x.occupied(7, 18))


RECOUNTS = {
    "three_point": made(3),
    "deep_blots": lambda x, start: listed(x.lone(1, 3)),
    "stretch_points": lambda x, start: best_stretch(x, x.made),
    "stretch_started": lambda x, start: best_stretch(x, x.occupied),
    "key_slots": key_slots,
    "outside_slots": outside_slots,
    "key_slot_covers": lambda x, start: thrown(x.can_make, key_slots(x, start)[1]),
    "safe_starts": lambda x, start: listed(p for p in x.occupied(3, 6) if p < their_last(x)),
    "outside_builders": lambda x, start: listed(p for p in range(7, 13) if x.spare(p)),
    "unstacked": unstacked,
    "newly_buried": lambda x, start: changes((p, x.mine[p] - start.mine[p]) for p in (1, 2)),
    "six_block": six_block,
    "forced_exits": forced_exits,
    "playable_sixes": lambda x, start: listed(
        p for p in x.occupied(7, 24) if 31 - p not in x.turned.made()
    ),
    "their_timing": lambda x, start: bare(spare_pips(x.turned)),
    "timing_edge": lambda x, start: bare(spare_pips(x) - spare_pips(x.turned)),
}

MEANINGS = {
    "three_point": one_point(3),
    "deep_blots": [
        Row(("4 3 2x2 1", "9"), [3, 1], "only the three lowest points"),
        Row(("3x2", "9"), [], "a point is not a blot"),
    ],
    "stretch_points": [
        Row(("9x2 8x2 6x2 5x2", "1"), [9, 8, 6, 5], "a gap does not matter"),
        Row(("9x2 8x2 6x2 3x2", "1"), 3, "the 9 and the 3 cannot be in one prime"),
        Row(("8x2 6x2 4x2", "5"), [8, 6], "the 4 point has been passed"),
        Row(("8x2 7 6x2", "bar"), [8, 6], "a blot is not a point"),
        Row(("13x2 8x2", "1"), [8], "the mid-point is on the other side"),
    ],
    "stretch_started": [
        Row(("8x2 7 6x2 4", "1"), [8, 7, 6, 4], "blots count"),
        Row(("8x2 7 6x2 4", "5"), [8, 7, 6], "the 4 point has been passed"),
        Row(("6x2", "9"), [], "all are passed"),
    ],
    "key_slots": [
        Row(("8 7 6x2 5 3", "1"), [7, 5], "only the 4 to 7 points"),
        Row(("7 4", "5"), [7], "the 4 point has been passed"),
        Row(("6x2 5", "bar", "8 6x2", "5"), [], "it is a hit"),
        Row(("7 4", "5", "7x2", "5"), [], "it is what is left of a point"),
    ],
    "outside_slots": [
        Row(("9 8x2", "1"), [9], "it is next to the 8 point"),
        Row(("10 8x2", "1"), [], "there is a gap"),
        Row(("9 8x2", "11"), [], "it has been passed"),
    ],
    "key_slot_covers": [
        Row(("24 6x3 5", "1"), 11, "any 1", at=[5]),
        Row(("6x2 5", "1"), 0, "no checker is spare"),
        Row(("6x3 3", "1"), 0, "the 3 is not a key point"),
    ],
    "safe_starts": [
        Row(("6x2 4 3x2 2", "5x2"), [4, 3], "they are behind the anchor"),
        Row(("6x2 4", "bar 5x2"), [], "a checker on the bar has passed nothing"),
        Row(("7 6x2 4", "12"), [6, 4], "the 7 is not at home"),
    ],
    "outside_builders": [
        Row(("13 11 9x2 8x3 6x3", "1"), [11, 8], "a blot, and a third checker"),
        Row(("8x2", "1"), [], "both are needed for the point"),
    ],
    "unstacked": [
        Row(("6x3 4x2", "1", "6x5", "1"), 2, "two left a stack of five", at=[6]),
        Row(("6x2 4x2", "1", "6x4", "1"), 0, "four is not tall"),
        Row(("6x5 4", "1", "8 6x5", "1"), 0, "the stack is as tall as it was"),
    ],
    "newly_buried": [
        Row(("2x3 1", "9", "6x2 2x2", "9"), 2, "one on each", at=[2, 1]),
        Row(("3 2x2", "9", "6 2x2", "9"), 0, "those were there already"),
    ],
    "six_block": [
        Row(("9x2 8x2", "3x2"), [9], "it is six from the 3"),
        Row(("9 8x2", "3x2"), [], "a blot blocks nothing"),
        Row(("9x2", "3 1"), [], "the last checker is on the 1"),
        Row(("6x2", "bar"), [], "the bar is not in the home board"),
    ],
    "forced_exits": [
        Row(("7x2 6x2 5x2 4x2", "3x2 23x2"), [8, 9], "nothing else can play a 5 or a 6"),
        Row(("7x2 6x2 5x2 4x2", "3x2 19"), [9], "the checker on 19 can play a 5"),
        Row(("7x2 6x2 5x2 4x2", "3x2 12"), [], "the outside checker can play anything"),
        Row(("7x2 6x2 5x2 4x2", "3 23x2"), [], "one checker is no anchor"),
    ],
    "playable_sixes": [
        Row(("24 8 6x2", "1"), [24, 8], "both have an open point six away"),
        Row(("24 6x2", "18x2"), [], "the back checker is blocked"),
    ],
    "their_timing": [
        Row(("24", "12 17x2"), 11, "seven pips, and twice two"),
        Row(("24", "bar 1x2 19x2"), 0, "none is in an outfield"),
    ],
    "timing_edge": [
        Row(("13x2", "17x2"), 10, "14 against 4"),
        Row(("24 6", "12"), -7, "none against 7"),
    ],
}
