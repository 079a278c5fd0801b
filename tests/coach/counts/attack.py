"""The recounts of `counts/attack.py`, and boards written from what each count means."""

from tests.coach.meanings import FAR_HIT, HIT_ON_5_AND_ON, LOOSE_ON_5, OF_PLAYS, POINTED_ON_5, Row
from tests.coach.recounts import bare, listed, theirs, thrown


def passing_hits(x, start):
    return listed(
        point
        for point in x.hits_since(start)
        if x.mine[point] == 0 and set(x.lone(1, point)) <= set(start.lone())
    )


def edge_hits(x, start):
    return listed(point for point in x.hits_since(start) if point + 1 in start.row(12)[:1])


def switched_from(x, start):
    landed = set(x.hits_since(start)) & set(x.made())
    lost = set(start.made(1, 6)) - set(x.made())
    return listed(high for high in lost for low in landed if low < high)


def invitation(x, start):
    needs = (
        x.theirs[25],
        len(start.made(1, 6)) > 4,
        len(x.made(1, 6)) > 3,
        len(x.turned.made(1, 6)) < 4,
        len(x.turned.made(4, 6)) < 2,
        x.turned.lone(1, 6),
    )
    return thrown(x.can_be_hit, range(1, 8)) if all(needs) else bare(0)


OPENED = "6x2 5 4x2 3x2 2x2 1x2"

RECOUNTS = {
    "invitation": invitation,
    "passing_hits": passing_hits,
    "edge_hits": edge_hits,
    "switched_from": switched_from,
    "guards": lambda x, start: listed(x.occupied(max(10, 26 - x.turned.last), 17)),
    "far_guards": lambda x, start: listed(x.occupied(max(13, 26 - x.turned.last), 17)),
    "hits_on_their_slots": lambda x, start: listed(
        set(theirs((4, 5, 7))).intersection(x.hits_since(start))
    ),
    "walled_anchors": lambda x, start: listed(
        point for point in theirs(x.turned.made(19, 24)) if any(p > point for p in x.row(12))
    ),
    "shut_out": lambda x, start: (
        (x.turned.left_on_bar.count(x.theirs[25]), set(x.made(1, 6))) if x.theirs[25] else bare(0)
    ),
    "runners": lambda x, start: bare(x.turned.checkers(16)),
    "bait": lambda x, start: thrown(x.can_be_hit, range(1, 8)),
    "their_best_points": lambda x, start: listed(theirs(x.turned.made(4, 6))),
    "their_pips_in_hand": lambda x, start: bare(
        sum(x.turned.checkers(max(9, point), 17) for point in range(7, 18))
    ),
}

MEANINGS = {
    "passing_hits": [
        Row(("6x2 3x3", "bar", "8 6x2 3x2", "5"), [5], "it hits and joins a point"),
        Row(("3x2", "bar", "8 3", "5"), [5], "it hits and covers a blot"),
        Row(("3x3 1", "bar", "8 3x2 1", "5"), [5], "the blot on the 1 point was there already"),
        Row(HIT_ON_5_AND_ON, [], "it stops alone on the 3 point"),
        Row(LOOSE_ON_5, [], "it stays where it hit"),
        Row(POINTED_ON_5, [], "it makes the point"),
    ],
    "edge_hits": [
        Row(("7x2 6x2 5x2 4", "bar", "9 7x2 6x2 5x2", "4"), [4], "it was right behind the wall"),
        Row(("7x2 6x2 5x2 3", "bar", "9 7x2 6x2 5x2", "3"), [], "it was a pip short"),
        Row(("8 7x2 6x2 5x2", "bar 1", "9 7x2 6x2 5x2", "8 1"), [], "it was over the wall"),
        Row(FAR_HIT, [], "there is no wall"),
    ],
    "switched_from": [
        Row(("6x2 2x2", "bar", "6x2 5x2", "2"), [5], "both checkers move on to the blot"),
        Row(("6x2 5x2 2x2", "bar", "6x2 5x4", "2"), [], "spare checkers make the point"),
        Row(("5 2", "bar", "5x2", "2"), [], "the hit is loose"),
        Row(("2x2", "1", "5x2", "1"), [], "nothing is hit"),
        Row(("5x2", "bar", "8x2", "5"), [], "the 8 point is not at home"),
    ],
    "guards": [
        Row(("18 17 13x2 10 9", "1"), [17, 13, 10], "each point from 10 to 17 counts once"),
        Row(("15 11", "12"), [15], "the 11 point has been passed"),
        Row(("24 6x2", "bar"), [], "the outfield is empty"),
    ],
    "far_guards": [
        Row(("18 17 13x2 12", "1"), [17, 13], "from the mid-point to the 17"),
        Row(("13x2", "14"), [], "the mid-point has been passed"),
    ],
    "hits_on_their_slots": [
        Row(FAR_HIT, [18], "their bar point"),
        Row(("20", "bar", "24", "20"), [20], "their 5 point"),
        Row(("22", "bar", "24", "22"), [], "their 3 point is too deep"),
        Row(LOOSE_ON_5, [], "the mover's own 5 point"),
    ],
    "walled_anchors": [
        Row(("6x2 5x2 4x2", "1x2 2"), [1], "the blot is no anchor"),
        Row(("4x2 3x2 2x2", "1 5x2"), [], "the anchor is past the wall"),
        Row(("6", "1x2"), [], "there is no wall"),
    ],
    "shut_out": [
        Row(("6x2 5x2 4x2 3", "bar"), 9, "both dice are 4, 5 or 6"),
        Row(("6x2", "barx2"), 1, "only 6-6 enters neither"),
        Row(("6x2 5x2", "1"), 0, "nothing is on the bar"),
    ],
    "threats": [*OF_PLAYS["threats"], Row(("13", "12"), 11, "any 1", at=[12])],
    "their_anchor_dice": [
        *OF_PLAYS["their_anchor_dice"],
        Row(("6x2", "bar 5"), 1, "a 5 joins the blot", at=[5]),
    ],
    "invitation": [
        Row((OPENED, "bar 21 23x5 24x5"), 11, "any 5 hits", at=[5]),
        Row((OPENED, "bar 23x5 24x5"), 0, "there is no blot to pick up"),
        Row((OPENED, "bar 19x2 20x2 21"), 0, "their best points are still made"),
        Row((OPENED, "21 23x5 24x5"), 0, "nothing is on the bar"),
        Row(("6x2 5 4x2", "bar 21 23x5 24x5"), 0, "the mover's home is open"),
    ],
    "runners": [
        Row(("13x2", "bar 1x2 9 10 12x2"), 4, "the bar counts, and the 10 point does not"),
        Row(("13x2", "12x2"), 0, "all have gone by"),
    ],
    "bait": [
        Row(("7", "1"), 17, "any 6, 5-1, 4-2, 3-3 and 2-2", at=[7]),
        Row(("24 2", "1 18"), 11, "the shots at the back checker are left out", at=[2]),
        Row(("8", "1"), 0, "the 8 point is too far out", at=[]),
        Row(("3", "4"), 0, "it has been passed", at=[]),
    ],
    "their_best_points": [
        Row(("6", "18x2 19x2 20 21x3 22x2"), [19, 21], "a blot and the points outside are not"),
        Row(("6", "23x2 24x2"), [], "the home has crashed"),
    ],
    "their_pips_in_hand": [
        Row(("6", "12x2 16"), 17, "two from the mid-point, and one from their 9 point"),
        Row(("6", "bar 1x2 7 17x2 19x2"), 0, "back checkers and their 8 point are left out"),
    ],
}
