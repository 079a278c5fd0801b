"""The recounts of `counts/back.py`, and boards written from what each count means."""

from tests.coach.meanings import Row
from tests.coach.recounts import listed, summed, theirs, thrown, weighted


def standing_anchors(x, start):
    return listed(set(x.made(max(18, 26 - x.turned.last))) & set(start.made()))


def anchor_starts(x, start):
    return listed(p for p in x.lone(18, 21) if p != 19 and x.checkers(p + 1, p + 6))


def rear_gap(x, start):
    checkers = [point for point in range(1, 26) for _ in range(x.mine[point])]
    return checkers[-1] - checkers[-2:][0] if checkers else 0, {x.last}


RECOUNTS = {
    "standing_anchors": standing_anchors,
    "back_blots": lambda x, start: listed(x.lone(18, 24)),
    "anchor_spares": lambda x, start: summed(x, 18, 24, beyond=2),
    "anchor_starts": anchor_starts,
    "high_blot_shots": lambda x, start: thrown(x.can_be_hit, (20, 21)),
    "their_blockade": lambda x, start: listed(
        point for point in theirs(x.turned.made(1, 10)) if point < x.last
    ),
    "pips_to_leave": lambda x, start: weighted(x, 19, 25, lambda point: point - 18),
    "waiting_pips": lambda x, start: weighted(x, 7, 17, lambda point: point - 6),
    "rear_gap": rear_gap,
    "far_threats": lambda x, start: thrown(x.can_hit, range(13, 25)),
}
MEANINGS = {
    "standing_anchors": [
        Row(("24x2 18x2", "12", "24x2 18x3", "12"), [24, 18], "their bar point counts"),
        Row(("20x2", "12", "24x2", "12"), [], "a new anchor was not there before"),
        Row(("20 14", "12", "20x2", "12"), [], "it is broken"),
        Row(("23x2 18x2", "19x2"), [23], "every opposing checker has passed the 18 point"),
    ],
    "back_blots": [
        Row(("24 18 17", "12"), [24, 18], "as far out as their bar point"),
        Row(("bar 20x2", "12"), [], "neither the bar nor an anchor is a blot"),
    ],
    "anchor_spares": [
        Row(("24x4 18x3", "12"), 3, "two on one anchor, and one on the other", at=[24, 18]),
        Row(("24x2 20 13x5", "12"), 0, "neither a blot nor the mid-point is an anchor"),
    ],
    "anchor_starts": [
        Row(("24 18", "12"), [18], "a 6 covers it"),
        Row(("21 20", "12"), [20], "nothing stands behind the 21 point"),
        Row(("24 22", "12"), [], "their 3 point is not a high anchor"),
        Row(("24 20x2", "12"), [], "it is made already"),
    ],
    "high_blot_shots": [
        Row(("20", "19"), 11, "any 1", at=[20]),
        Row(("22 18", "17"), 0, "their 3 and bar points are left out"),
        Row(("20", "21"), 0, "it has been passed"),
    ],
    "their_blockade": [
        Row(("24", "12x2 15x2 17x2 19x3 20"), [15, 17, 19], "not their mid-point, nor a blot"),
        Row(("20", "19x2 22x2"), [19], "the 22 point is behind it"),
        Row(("bar", "24x2"), [24], "from the bar, every home point is in the way"),
    ],
    "pips_to_leave": [
        Row(("24 20x2", "12"), 10, "six, two and two", at=[24, 20]),
        Row(("bar", "12"), 7, "from the bar"),
        Row(("18x2", "12"), 0, "their bar point is outside"),
    ],
    "waiting_pips": [
        Row(("20x2 13 8x2 6", "12"), 11, "seven, two and two", at=[13, 8]),
        Row(("18x2 6x3", "12"), 0, "the anchor is not moved"),
    ],
    "rear_gap": [
        Row(("22 13x2 2", "12"), 9, "only the last gap counts", at=[22]),
        Row(("22x2 8", "12"), 0, "it has company"),
        Row(("22", "12"), 0, "there is no other checker"),
    ],
    "far_threats": [
        Row(("24", "18"), 17, "any 6, 5-1, 4-2, 3-3 and 2-2", at=[18]),
        Row(("13", "12"), 0, "that blot is on the mover's side"),
        Row(("17", "18"), 0, "it has been passed"),
    ],
}
