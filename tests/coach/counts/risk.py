"""The recounts of `counts/risk.py`, and boards written from what each count means."""

from harness.recount import Board, single_moves, tally
from tests.coach.meanings import Row
from tests.coach.recounts import DIE, bare, listed, thrown


def their_steps(x, die):
    """Each first step as (origin, target, board after it), in the mover's numbers; 0 is the bar."""
    before = x.theirs
    for after, mine in single_moves(x.turned.state, die):
        origin = next(p for p in range(26) if after[p] < before[p])
        target = next(p for p in range(26) if after[p] > before[p])
        yield 25 - origin, 25 - target, Board(mine, after)


def direct_shots(x):
    steps = (step for die in DIE for step in their_steps(x, die))
    return [step for step in steps if step[1] in x.lone(1, 18)]


def joins(low, high):
    def points(x, die):
        return {
            target
            for origin, target, _ in their_steps(x, die)
            if low <= target <= high and x.theirs[25 - target] == 1
            if origin == 0 or x.theirs[25 - origin] != 2
        }

    return points


def duplicated(other_uses):
    def recount(x, start):
        for blot in x.lone(1, 18):
            dice = [die for die in DIE if blot in x.direct.get(die, ())]
            busy = [die for die in dice if other_uses(x, die) - {blot}]
            if busy and len(busy) >= len(dice) - len(busy):
                return min(busy), {blot}
        return bare(0)

    return recount


def die_that_hits_twice(x, start):
    die, _ = duplicated(lambda x, die: x.direct[die])(x, start)
    return die, x.direct.get(die, set())


def tied_shooters(x, start):
    origins = {origin for origin, _, _ in direct_shots(x)}
    return listed(origins if all(p and x.theirs[25 - p] == 2 for p in origins) else ())


def shots_after_a_hit(x, start):
    shots = direct_shots(x)
    returns = [tally(after.can_hit) for _, _, after in shots]
    return min(returns, default=0), {target for _, target, _ in shots}


def guarded_blots(x, start):
    _, exposed = thrown(x.can_be_hit, range(7, 19))
    return listed(p for p in exposed if x.checkers(p + 1, p + 6))


def near_direct_shots(x, start):
    return thrown(x.can_be_hit, [target for _, target, _ in direct_shots(x) if target < 13])


def hardest_load(x, start):
    aims = [(start.turned.checkers(26 - p, 31 - p), p) for p in start.made(7, 18)]
    aimed, point = max(aims, default=(0, 0))
    return (x.mine[point], {point}) if aimed else bare(0)


def pips_at_risk(x, start):
    lost = sum(25 - min(points) for points in x.can_be_hit.values() if points)
    return round(lost / 36, 1), thrown(x.can_be_hit)[1]


def free_spares(x, start):
    return sum(map(x.spare, range(6, 14))), set(filter(x.spare, range(6, 14)))


RECOUNTS = {
    "pips_at_risk": pips_at_risk,
    "free_spares": free_spares,
    "die_that_hits_twice": die_that_hits_twice,
    "die_that_also_covers": duplicated(joins(19, 24)),
    "die_that_also_anchors": duplicated(joins(3, 7)),
    "tied_shooters": tied_shooters,
    "shots_after_a_hit": shots_after_a_hit,
    "guarded_blots": guarded_blots,
    "near_direct_shots": near_direct_shots,
    "outposts": lambda x, start: listed(p for p in x.made(9, 18) if 25 - x.turned.last < p),
    "hardest_load": hardest_load,
}
MEANINGS = {
    "pips_at_risk": [
        Row(("7", "1x2"), 8.5, "17 rolls of 36 cost 18 pips", [7]),
        Row(("7x2", "1x2"), 0, "there is nothing to hit"),
    ],
    "free_spares": [
        Row(("13x3 9 8x2 6x4", "1x2"), 4, "those beyond two, and a blot", [13, 9, 6]),
        Row(("24 8x2 5x4", "1x2"), 0, "too far back, or too deep"),
    ],
    "die_that_hits_twice": [
        Row(("24 16", "12x3 20x3"), 4, "a 4 hits both", [24, 16]),
        Row(("24 15", "12x3 20x3"), 0, "a 4 hits one and a 3 the other"),
        Row(("24 23", "19x3 20x3"), 0, "both blots are in their home"),
        Row(("24 16", "11x2 12x2 13x2 20x3"), 0, "two of the three dice have no other use"),
        Row(("24 16", "bar 12x3 20x3"), 0, "they must enter first"),
    ],
    "die_that_also_covers": [
        Row(("9", "5x2 16 20"), 4, "a 4 hits, or covers their 5 point", [9]),
        Row(("9", "5x2 17 20"), 0, "they cover with a 3"),
        Row(("9", "5x2 16x2 20"), 0, "covering would break another point"),
        Row(("9", "5x2 16 20x2"), 0, "the point is made already"),
    ],
    "die_that_also_anchors": [
        Row(("15", "1 4 12x3"), 3, "a 3 hits, or anchors on the 4 point", [15]),
        Row(("16", "1 4 12x3"), 0, "they hit with a 4"),
        Row(("13", "1 2 12x3"), 0, "the 2 point is too deep to be worth a die"),
    ],
    "tied_shooters": [
        Row(("9", "5x2"), [5], "the anchor has no spare"),
        Row(("9", "5x3"), [], "a spare can hit"),
        Row(("13", "7x2 12x2"), [7, 12], "neither point has a spare"),
        Row(("13", "7x2 12"), [], "a loose checker can hit"),
        Row(("13", "5x2"), [], "there is no direct shot"),
        Row(("4", "barx2"), [], "the bar is not a point"),
    ],
    "shots_after_a_hit": [
        Row(("9", "5x3 19x2 20x2 21x2 22x2 23x2 24"), 11, "any 1 hits from the bar", [9]),
        Row(("9", "5x3 19x2 20x2 21x2 22x2 23x2 24x2"), 0, "their home is closed", [9]),
        Row(("13", "5x3 24"), 0, "there is no direct shot", []),
    ],
    "guarded_blots": [
        Row(("16 14", "12x2"), [14], "the rear blot has nothing behind it"),
        Row(("20x2 14", "12x2"), [14], "six pips behind"),
        Row(("21x2 14", "12x2"), [], "seven pips behind"),
        Row(("16x2 10", "12x2"), [], "they have passed the blot"),
    ],
    "near_direct_shots": [
        Row(("7", "1x2"), 17, "six away", [7]),
        Row(("8", "1x2"), 0, "seven away is not direct"),
        Row(("13", "12x2"), 0, "the mid-point is on the other side"),
    ],
    "outposts": [
        Row(("13x2 10x2 8x2", "5x2"), [13, 10], "the 8 point is next to home"),
        Row(("13x2 10x2", "12x2"), [13], "they have passed the 10 point"),
        Row(("20x2 13", "5x2"), [], "an anchor and a blot are not"),
    ],
    "hardest_load": [
        Row(("11x2 10x3", "4x2 5x2", "11x2 10x3", "4x2 5x2"), 3, "both anchors aim at it", [10]),
        Row(("11x2 6x2", "4x2 5x2", "11x2 10x2", "4x2 5x2"), 0, "it has been cleared", [10]),
        Row(("11x2 10x3", "5x2", "11x2 10x3", "5x2"), 2, "of equals, the highest", [11]),
        Row(("13x2", "5x2", "13x2", "5x2"), 0, "nothing is in direct range", []),
    ],
}
