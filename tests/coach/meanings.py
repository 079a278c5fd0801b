"""Small boards with the value that a player would give each count, from its sentence alone.

No value here comes from running code. Both sides are in the mover's numbers, so the opponent's
home is 19 to 24, and checkers that are not named are off.
"""

from typing import NamedTuple


class Row(NamedTuple):
    boards: tuple[str, ...]
    """The mover's checkers and the opponent's; then, if it matters, both before the play."""
    value: float | list[int]
    """A list stands for those points, and for how many they are."""
    why: str
    at: list[int] | None = None
    """The points that go with a number."""


CLOSED = "6x2 5x2 4x2 3x2 2x2 1x2"
THEIRS_CLOSED = "19x2 20x2 21x2 22x2 23x2 24x2"

FAR_HIT = "24 18", "bar 1x2", "24x2", "18 1x2"
HIT_ON_7 = "8 7", "bar", "13 8", "7"
POINTED_ON_5 = "5x2", "bar", "8 6", "5"
LOOSE_ON_5 = "6 5", "bar", "8 6", "5"
HIT_ON_5_AND_ON = "6 3", "bar", "8 6", "5"
POINTED_ON_2 = "2x2", "bar", "8 6", "2"
LOOSE_ON_2 = "6 2", "bar", "8 6", "2"
TWO_HITS = "5 2", "barx3", "8 6", "bar 5 2"
ON_THE_BAR_ALREADY = "5x2", "bar", "8 6", "bar"


def one_point(point):
    return [
        Row((f"{point}x2", "1"), [point], "two checkers make it"),
        Row((f"{point}", "1"), [], "a blot does not"),
        Row(("24x2", f"{point}x2"), [], "it is the opponent's"),
        Row(("24x2", "1"), [], "it is empty"),
    ]


SAFETY = {
    "shots": [
        Row(("7", "1"), 17, "any 6, 5-1, 4-2, 3-3 and 2-2", at=[7]),
        Row(("2", "1"), 11, "any 1"),
        Row(("8", "1"), 6, "6-1, 5-2 and 4-3"),
        Row(("7 6x2 5x2 4x2 3x2 2x2", "1"), 11, "every stop on the way is blocked"),
        Row(("7", "8"), 0, "it has been passed", at=[]),
        Row(("7x2", "1"), 0, "a point cannot be hit"),
        Row(("6", "barx2"), 13, "both must enter: any 6, 3-3 and 2-2"),
        Row(("9", "bar 8"), 16, "enter and play a 1; or 6-3, 5-4 and 3-3 from the bar"),
        Row((f"9 {CLOSED}", "bar 8"), 0, "nothing enters, so nothing moves"),
    ],
    "outside_shots": [
        Row(("18", "17"), 11, "their bar point is outside their home", at=[18]),
        Row(("19", "18"), 0, "their 6 point is inside it"),
        Row(("24 7", "1 23"), 17, "the 1s that hit on 24 are left out", at=[7]),
        Row(("6", "bar"), 17, "the mover's own home is outside theirs", at=[6]),
        Row(("7", "8"), 0, "it has been passed"),
    ],
    "direct_numbers": [
        Row(("7 5", "1"), 2, "a 6 and a 4"),
        Row(("16 7", "1 10"), 1, "a 6 in both places"),
        Row(("9", "bar 8"), 0, "the first die must enter"),
        Row(("7", "8"), 0, "it has been passed"),
    ],
    "shared_dice": [
        Row(("16 7", "1 10"), 1, "a 6 in both places", at=[16, 7]),
        Row(("15 7", "1 10"), 0, "a 5 and a 6"),
        Row(("7", "1x2"), 0, "two checkers aim at one blot"),
        Row(("16 3", "bar 13"), 0, "the first 3 must enter"),
    ],
    "blots": [
        Row(("7 5", "1"), [7, 5], "both are in range"),
        Row(("7 2", "4"), [7], "one has been passed"),
        Row(("7 2", "bar"), [7, 2], "nothing has been passed from the bar"),
        Row((f"9 {CLOSED}", "bar"), [], "nothing enters"),
    ],
    "home_blots": [
        Row(("7 6 5x2 2", "4"), [6, 2], "passed or not; the 7 point is not at home"),
        Row(("bar 24", "4"), [], "neither is at home"),
    ],
    "pointed_on": [
        Row(("20", "17x3 19x3"), 3, "3-1 and 1-1", at=[20]),
        Row(("20", "17x2 19x2"), 0, "there is no spare checker"),
        Row(("20", "21x3 23x3"), 0, "they have passed it"),
        Row(("20", "bar 17x3 19x3"), 0, "one move goes on entering"),
        Row(("24x2", "17x3 19x3"), 0, "the 20 point is empty"),
    ],
    "next_turn_blots": [
        Row(("6x2", "1x2"), 30, "all but the doubles"),
        Row(("2x2", "1x2"), 10, "a 1 with anything else"),
        Row(("2x2", "bar"), 10, "the same against the bar"),
        Row(("6x2", "8x2"), 0, "they have passed"),
    ],
}

HITS = {
    "hits": [
        Row(FAR_HIT, [18], "one hit"),
        Row(HIT_ON_5_AND_ON, [5], "the point is left empty"),
        Row(TWO_HITS, [5, 2], "the third was on the bar already"),
        Row(ON_THE_BAR_ALREADY, [], "this play hit nothing"),
    ],
    "far_hits": [
        Row(FAR_HIT, [18], "on their side"),
        Row(HIT_ON_7, [7], "just outside"),
        Row(LOOSE_ON_5, [], "at home"),
    ],
    "home_hits": [
        Row(TWO_HITS, [5, 2], "both at home"),
        Row(HIT_ON_7, [], "just outside"),
        Row(ON_THE_BAR_ALREADY, [], "this play hit nothing"),
    ],
    "key_hits": [
        Row(HIT_ON_7, [7], "the bar point is worth building on"),
        Row(TWO_HITS, [5], "the 2 point is not"),
        Row(FAR_HIT, [], "nor is their bar point"),
    ],
    "deep_hits": [
        Row(TWO_HITS, [2], "the 5 point is not deep"),
        Row(HIT_ON_5_AND_ON, [], "the hitter ends deep, but the hit was not"),
    ],
    "pointed_hits": [
        Row(POINTED_ON_5, [5], "hit and made"),
        Row(LOOSE_ON_5, [], "not made"),
        Row(ON_THE_BAR_ALREADY, [], "made with no hit"),
    ],
    "loose_hits": [
        Row(TWO_HITS, [5, 2], "a blot on each"),
        Row(POINTED_ON_5, [], "covered"),
        Row(HIT_ON_5_AND_ON, [], "the point is left empty"),
        Row(HIT_ON_7, [], "not at home"),
    ],
    "slotting_hits": [
        Row(LOOSE_ON_5, [5], "the hitter starts the point"),
        Row(HIT_ON_5_AND_ON, [], "the point is left empty"),
        Row(LOOSE_ON_2, [], "too deep to be wanted"),
    ],
    "loose_deep_hits": [
        Row(LOOSE_ON_2, [2], "a blot is left there"),
        Row(POINTED_ON_2, [], "covered"),
        Row(HIT_ON_5_AND_ON, [], "the deep blot is not where the hit was"),
    ],
    "pips_taken": [
        Row(FAR_HIT, 18, "it had come 18 pips"),
        Row(TWO_HITS, 7, "5 and 2; the third had lost its pips already"),
        Row(ON_THE_BAR_ALREADY, 0, "this play hit nothing"),
    ],
    "threats": [
        Row(("13", "7"), 17, "six away"),
        Row(("8", "5"), 0, "it is in the mover's home"),
        Row(("7", "13"), 0, "it has been passed"),
        Row(("13", "7x2"), 0, "it is no blot"),
        Row(("bar 13", f"7 {THEIRS_CLOSED}"), 0, "the mover cannot enter"),
    ],
}

POINTS = {
    "five_point": one_point(5),
    "bar_point": one_point(7),
    "eight_point": one_point(8),
    "mid_point": one_point(13),
    "home_points": [
        Row(("7x2 6x5 5 1x2", "4x2"), [6, 1], "passed or not; no blot, and not the bar point"),
        Row(("barx2 19x2", "4x2"), [], "the bar and their home do not count"),
    ],
    "held": [
        Row(("13x2 12x2 8 1x2", "4"), [12, 1], "the mid-point is on their side"),
        Row(("barx2 8", "4x2"), [], "nothing is made"),
    ],
    "key_points": [
        Row(("8x2 7x2 5 4x2 3x2", "1"), [7, 4], "from the 4 to the bar point"),
        Row(("8x2", "5x2"), [], "the 5 point is theirs"),
    ],
    "low_points": [
        Row(("4x2 3x2 2 1x2", "bar"), [3, 1], "from the 1 to the 3"),
        Row(("6x2", "1x2"), [], "checkers that are off make no point"),
    ],
    "deepest_points": [
        Row(("3x2 2x2 1", "bar"), [2], "the 1 and the 2"),
        Row(("3x2", "1x2"), [], "checkers that are off make no point"),
    ],
    "outside_points": [
        Row(("13x2 12x2 9 7x2 6x2", "1"), [12, 7], "the mover's own outfield"),
        Row(("6x2", "8x2"), [], "the 8 point is theirs"),
    ],
    "links": [
        Row(("19x2 18x2 15 13x2 12x2", "1"), [18, 13], "their outfield"),
        Row(("barx2 15", "1"), [], "nothing is made"),
    ],
    "blocks": [
        Row(("12x2 11x2 8x2", "5x2"), [11, 8], "the 12 is out of direct range"),
        Row(("11x2", "5"), [], "a blot is no anchor"),
        Row(("4x2", "5x2"), [], "it has been passed"),
        Row(("7x2", "barx2"), [], "the bar is no anchor"),
    ],
    "covered": [
        Row(("5x2", "1", "8 5", "1"), [5], "a blot is covered"),
        Row(("5x2", "1", "8 6", "1"), [], "the point was empty"),
        Row(("5x3", "1", "8 5x2", "1"), [], "the point was made"),
        Row(("7x2", "1", "8 7", "1"), [], "not at home"),
    ],
    "prime": [
        Row(("8x2 7x2 6x2", "1"), [8, 7, 6], "three in a row"),
        Row(("8x2 7x2 6x2", "9"), [], "it has been passed"),
        Row(("8x2 7x2 5x2 4x2 3x2", "6"), [8, 7], "the longer row has been passed"),
        Row(("8x2 7 6x2 5x2", "bar"), [6, 5], "a blot breaks the row"),
        Row(("8x2 6x2 5x2", "bar"), [6, 5], "so does an empty point"),
        Row(("13x2 12x2 11x2", "1"), [13, 12, 11], "a row may run on to the mid-point"),
        Row(("21x2 20x2 6x2", "1"), [6], "two anchors are no wall"),
    ],
    "behind_own_wall": [
        Row(("8x2 7x2 6x2", "2x3"), 3, "all three must get past"),
        Row(("8x2 7x2 6x2", "bar 2 9"), 2, "the bar counts, and the one that has passed does not"),
        Row(("8x2 7x2 6x2", "9"), 0, "it has been passed"),
    ],
    "blocked": [
        Row(("7x2", "1"), 6, "5-1, 4-2 and 3-3 end on it, and 6-6 cannot start"),
        Row(("6x2 5x2", "bar"), 13, "four cannot enter; 4-1, 3-2, 5-1, 4-2 and 3-3 end on them"),
        Row(("7", "1"), 0, "a blot stops nothing"),
        Row(("7x2", "8"), 0, "it has been passed"),
    ],
    "home_edge": [
        Row(("7x2 6x2 5x2 1x2", "18x2 19x2 20"), 2, "three against one"),
        Row(("6x2 5", "barx2 19x2 24x2"), -1, "one against two"),
    ],
}

BUILDERS = {
    "point_rolls": [
        Row(("8x3 6x3", "1x2"), 8, "3-1, 4-2, 5-3, 1-1 and 2-2"),
        Row(("8x3 6x3", "5x2"), 5, "the 5 point is taken, so 3-1 and 1-1 fail"),
        Row(("8x2 6x2", "1x2"), 0, "there is no spare checker"),
        Row(("bar 8x3 6x3", "1x2"), 1, "only 2-2 enters and builds"),
        Row(("2x4", "1x2"), 0, "the spare checkers have passed those points"),
    ],
    "cover_rolls": [
        Row(("8x3 5", "1x2"), 14, "any 3, 2-1 and 1-1", at=[5]),
        Row(("8x3 5", "7x2 6x2"), 11, "the stops on the way are blocked", at=[5]),
        Row(("8x2 5", "1x2"), 0, "there is no spare checker", at=[5]),
        Row(("5 3x3", "1x2"), 0, "the spare checker has passed it", at=[5]),
        Row(("bar 8x3 5", THEIRS_CLOSED), 0, "the mover cannot enter"),
        Row(("8x3 6x2", "1x2"), 0, "there is nothing to cover", at=[]),
    ],
    "builders": [
        Row(("13x5 11 8x3 6x2 3x3", "1"), [11, 8], "spares from the 4 point to the 11"),
        Row(("8 4x3 1x2", "2x2 3x2"), [8], "the spare on 4 has passed every open point"),
        Row((f"8 {CLOSED}", "bar"), [8], "the bar point is still open"),
        Row((f"7 {CLOSED}", "bar"), [], "nothing is left to make"),
        Row(("bar 8x2", "1"), [], "both checkers are needed for the point"),
    ],
    "attackers": [
        Row(("12 11 6x2 1x2", "5"), 5, "on the 11 point or lower, wherever the opponent is"),
        Row(("bar 13x2", "bar"), 0, "neither the bar nor the checkers that are off"),
    ],
    "started": [
        Row(("8 7 5x2 2", "1"), [7, 5], "a blot or a point, from the 3 to the 7"),
        Row(("8", "5"), [], "the blot is theirs"),
    ],
    "home_started": [
        Row(("7 5x2 3 2", "12"), [5, 3], "the bar point is not at home"),
        Row(("7", "12"), [], "the home is empty"),
    ],
    "slots": [
        Row(("7 6x2 5x2 4 2", "1"), [7, 4], "at either end of the wall"),
        Row(("6x2 5x2 4", "bar"), [4], "against the bar"),
        Row(("6x2 5x2 3", "1"), [], "an empty point lies between"),
        Row(("7x2 6x2 5", "8"), [], "the wall has been passed"),
    ],
    "outfield": [
        Row(("18 17 13x3 9 8", "1"), [17, 13, 9], "from the 9 to the 17"),
        Row(("bar 8", "12x2"), [], "the 12 point is theirs"),
    ],
    "timing": [
        Row(("24 13x2 8 6", "1"), 16, "7, 7 and 2"),
        Row(("18", "1"), 12, "their bar point is outside their home"),
        Row(("bar 19 6", "1"), 0, "nothing is outside both homes"),
    ],
    "tallest": [
        Row(("barx6 8x5 6x3", "1"), 5, "the bar is no stack", at=[8]),
        Row(("6x2", "19x9"), 2, "nor are those that are off, or theirs", at=[6]),
    ],
    "stacks": [
        Row(("13x6 8x4 6x5", "1"), 3, "beyond the fourth on each"),
        Row(("barx5 6x4", "1"), 0, "neither the bar nor those that are off"),
    ],
    "buried": [
        Row(("3x2 2x2 1", "bar"), 3, "on the 1 and the 2"),
        Row(("3x2", "1x2"), 0, "neither those that are off, nor theirs"),
    ],
    "deep_checkers": [
        Row(("4 3x2 2x2 1", "bar"), 5, "on the 1 to the 3"),
        Row(("4x2", "1x2"), 0, "neither those that are off, nor theirs"),
    ],
    "ace_point": [
        Row(("2 1x3", "bar"), 3, "on the 1 point", at=[1]),
        Row(("2", "1x2"), 0, "it is theirs"),
    ],
    "dead": [
        Row(("4x5 3x3 2x2 1x4", "bar"), 3, "beyond the two that make each point", at=[3, 1]),
        Row(("2x2", "bar"), 0, "the point has no spare checker"),
    ],
    "out_of_play": [
        Row(("3x2 1x2", "5"), 4, "all have been passed", at=[3, 1]),
        Row(("3x2 1x2", "2"), 2, "the 3 point still blocks", at=[1]),
        Row(("3x2 1x2", "bar 5"), 0, "nothing has been passed from the bar"),
        Row(("4x2", "5"), 0, "passed, but not deep"),
    ],
}

BACK_CHECKERS = {
    "anchors": [
        Row(("24x2 21 19x2 18x2", "1"), [24, 19], "in their home"),
        Row(("barx2 21", "1"), [], "the bar is no anchor"),
    ],
    "good_anchors": [
        Row(("24x2 23x2 18x2 17x2", "1"), [23, 18], "their bar point counts, and their 1 does not"),
        Row(("barx2 20", "1"), [], "the bar is no anchor"),
    ],
    "high_anchor": [
        Row(("21x2", "1"), [21], "their 4 point"),
        Row(("24x2 18x2", "1"), [18], "their bar point"),
        Row(("22x2 20 17x2", "1"), [], "too deep, a blot, and too far out"),
    ],
    "back_checkers": [
        Row(("24x2 19 18", "1"), 3, "their bar point is not in their home", at=[24, 19]),
        Row(("bar 20", "1"), 2, "the bar is further back still"),
        Row(("13x2", "1x2"), 0, "all are out"),
    ],
    "still_back": [
        Row(("bar 20 18 17", "1"), 3, "from their bar point back"),
        Row(("17x2", "1"), 0, "they have passed it"),
    ],
    "far_side": [
        Row(("bar 20 14 13x2", "1"), 3, "behind the 13 point"),
        Row(("13x2", "1"), 0, "on it is not behind it"),
    ],
    "deep_back": [
        Row(("24 23x2 22", "1"), 3, "on their two lowest points", at=[24, 23]),
        Row(("bar 22", "1"), 1, "the bar is further back still"),
        Row(("22x2", "1"), 0, "the very back is empty"),
    ],
    "split": [
        Row(("24 20x2 18 17", "1"), [24, 20, 18], "from their bar point back"),
        Row(("bar 24x2", "1"), [24], "the bar is no point"),
    ],
    "rear_guard": [
        Row(("20x2 14 13", "1"), 3, "behind the mid-point"),
        Row(("20x2 14", "16"), 2, "the one on 14 has been passed"),
        Row(("20x2", "21"), 0, "all have been passed"),
        Row(("bar", "24"), 1, "the bar is never passed"),
    ],
    "last_checker": [
        Row(("13x2 6", "1"), 13, "the highest point", at=[13]),
        Row(("bar 24", "1"), 25, "the bar is behind every point", at=[25]),
    ],
    "rear_point": [
        Row(("13x3 6x5", "1"), 3, "on the highest point"),
        Row(("bar 24x2", "1"), 1, "on the bar"),
    ],
    "rear_load": [
        Row(("13 10", "5x2", "13x2", "5x2"), 1, "one has left"),
        Row(("10x2", "5x2", "13x2", "5x2"), 0, "the 13 is empty, though the 10 is now the rear"),
        Row(("13x2 2", "5x2", "13x2 8", "5x2"), 2, "both have stayed"),
    ],
    "trapped": [
        Row(("24", "18x2"), 6, "5-1, 4-2 and 3-3 end on it, and 6-6 cannot start"),
        Row(("bar", "19x2 20x2"), 13, "four cannot enter, and nine cannot go on"),
        Row(("24", "18"), 0, "a blot stops nothing"),
        Row(("17", "18x2"), 0, "it has been passed"),
    ],
    "behind_their_wall": [
        Row(("bar 23 22 13", "18x2 19x2 20x2"), 3, "the bar counts"),
        Row(("23 16", "18x2 19x2 20x2", "23 22", "18x2 19x2 20x2"), 1, "one has jumped it"),
        Row(("16", "12x2 18x2 19x2", "22", "12x2 18x2 19x2"), 0, "a point further on is no matter"),
        Row(("24 14", "21x2 22x2 23x2", "24 20", "21x2 22x2 23x2"), 1, "the runner had passed it"),
    ],
    "at_the_edge": [
        Row(("22", "19x2 20x2 21x2"), [22], "right behind three in a row"),
        Row(("23", "19x2 20x2 21x2"), [], "an empty point lies between"),
        Row(("22", "20x2 21x2"), [], "two points are no wall"),
        Row(("18", "19x2 20x2 21x2"), [], "it has passed"),
        Row(("bar", "22x2 23x2 24x2"), [], "the bar is no point"),
    ],
    "leaving_dice": [
        Row(("22", "1"), 3, "a 4, a 5 or a 6"),
        Row(("24 22", "17x2 16"), 2, "the 5 is blocked, and the two 6s are one number"),
        Row(("24", "18x2"), 0, "the 6 is blocked"),
        Row(("18", "1"), 0, "it is out already"),
        Row(("bar 22", "1"), 0, "the die must enter"),
    ],
    "widest_gap": [
        Row(("24 13 8", "18x2"), 11, "their checkers do not fill it", at=[24]),
        Row(("bar 13", "1"), 12, "from the bar", at=[25]),
        Row(("13 12", "1"), 1, "the way on to the tray is no gap", at=[13]),
        Row(("6x3", "1"), 0, "all are together"),
    ],
}

RACE = {
    "lead": [
        Row(("6x2", "5"), 8, "12 against 20"),
        Row(("bar", "19"), -19, "the bar is 25 pips"),
    ],
    "deficit": [
        Row(("bar", "19"), 19, "the bar is 25 pips"),
        Row(("6x2", "bar"), -13, "12 against 25"),
    ],
    "contact": [
        Row(("8", "7"), 1, "they have yet to pass"),
        Row(("7", "8"), 0, "they have passed"),
        Row(("1", "bar"), 1, "nothing has been passed from the bar"),
    ],
    "off": [
        Row(("bar 6x10", "1"), 4, "the bar is not off"),
        Row(("6x15", "1"), 0, "all are home, and none is off"),
    ],
    "checkers_off": [
        Row(("6", "24", "6 2 1", "24"), 2, "those off before the play are left out"),
        Row(("3 2 1", "24", "6 2 1", "24"), 0, "this play took none"),
    ],
    "saves_gammon": [
        Row(("6x14", "24"), 1, "one is off"),
        Row(("1x15", "24"), 0, "all are home, and none is off"),
    ],
    "rolls_left": [
        Row(("1x2", "24"), 1, "any roll finishes"),
        Row(("1x4", "24"), 1.83, "a second roll five times in six"),
        Row(("6", "24"), 1.25, "1-1, 2-1, 3-1, 4-1 and 3-2 fall short"),
    ],
    "crossovers": [
        Row(("13 12 7 6", "24"), 4, "two, one and one"),
        Row(("19", "24"), 3, "from their home"),
        Row(("bar", "24"), 4, "entering is one more"),
        Row(("6x2", "24"), 0, "bearing off is not getting home"),
    ],
    "pips_to_home": [
        Row(("13 7x2 6", "24"), 9, "7, 1 and 1"),
        Row(("bar", "24"), 19, "from the bar"),
        Row(("6 1", "24"), 0, "all are home"),
    ],
    "backgammon_risk": [
        Row(("24 19", "23"), 7, "6 and 1"),
        Row(("bar", "23"), 7, "from the bar"),
        Row(("18", "23"), 0, "it is out"),
    ],
    "gaps": [
        Row(("6 4 1", "24"), [5, 3, 2], "the empty points"),
        Row(("3 1", "24"), [2], "points above the last checker are no gaps"),
        Row(("9 6 5 4 3 2 1", "24"), [], "nor are points outside the home"),
    ],
    "low_checkers": [
        Row(("3 2x2 1", "24"), 3, "on the 1 and the 2"),
        Row(("3", "24"), 0, "not those that are off"),
    ],
    "wasted": [
        Row(("2 1x3", "24"), 3, "on the 1 point", at=[1]),
        Row(("2", "24"), 0, "not those that are off"),
    ],
}

OPPONENT = {
    "their_bar": [
        Row(("6", "barx2 1"), 2, "two must enter"),
        Row(("bar", "1"), 0, "it is the mover's"),
    ],
    "their_off": [
        Row(("6", "bar 24x10"), 4, "the bar is not off"),
        Row(("6", "24x15"), 0, "none is off"),
    ],
    "their_back": [
        Row(("8", "bar 1x2 6 7"), 4, "the bar counts, and the bar point does not"),
        Row(("8", "7x2"), 0, "they are out"),
    ],
    "their_last": [
        Row(("8", "2x3 12"), 2, "however many are there", at=[2]),
        Row(("8", "bar 1"), 0, "the bar is behind every point", at=[25]),
    ],
    "their_last_but_one": [
        Row(("6", "1 12"), 13, "on their mid-point"),
        Row(("6", "1x2 12"), 24, "beside the last"),
        Row(("6", "barx2 1"), 25, "on the bar"),
    ],
    "their_anchors": [
        Row(("13", "1x2 4 7x2 8x2"), [7, 1], "in the mover's home, or on its bar point"),
        Row(("13", "barx2 4"), [], "the bar is no anchor"),
    ],
    "their_anchor_dice": [
        Row(("13x2", "1 4"), 1, "a 3"),
        Row(("13x2", "bar 1 4"), 2, "a 1 or a 4 from the bar; the 3 must wait"),
        Row(("13x2", "1x3 4"), 1, "a 3 with the spare checker"),
        Row(("13x2", "1x2 4"), 0, "that would only move the anchor"),
        Row(("13x2", "4 9"), 0, "the other checker has passed"),
    ],
    "their_home_points": [
        Row(("21", "18x2 19x4 20 24x2"), [24, 19], "passed or not; not their bar point"),
        Row(("20x2", "barx2 19"), [], "the anchor is the mover's"),
    ],
    "their_home_blots": [
        Row(("21", "18 19x2 20 24"), [24, 20], "passed or not; not their bar point"),
        Row(("21", "bar 19x2"), [], "the blot is the mover's"),
    ],
    "their_attackers": [
        Row(("20", "13 14 19x2 24x2"), 5, "on their 11 point or lower, wherever the mover is"),
        Row(("20", "bar 12x2"), 0, "neither the bar nor the checkers that are off"),
    ],
    "aimed_at_anchor": [
        Row(("20 11", "12 16x2 19x3 21x2", "20x2", "12 16x2 19x3 21x2"), 5, "two have passed it"),
        Row(("24 20 11", "19x2 22x4", "24 20x2", "19x2 22x4"), 2, "four aim only at the 24"),
        Row(("20 11", "bar 21x2", "20x2", "bar 21x2"), 0, "one is on the bar, and two have passed"),
        Row(("20x2 11", "19x3", "20x3", "19x3"), 0, "the anchor is kept"),
    ],
    "their_prime": [
        Row(("24", "17x2 18x2 19x2 21x2"), [19, 18, 17], "an empty point ends the row"),
        Row(("20", "18x2 19x2 21x2 22x2 23x2"), [19, 18], "the longer row has been passed"),
        Row(("bar", "23x2 24x2"), [24, 23], "nothing has been passed from the bar"),
        Row(("16", "17x2 18x2 19x2"), [], "it has been passed"),
    ],
    "their_point_rolls": [
        Row(("24x2", "17x3 19x3"), 8, "3-1, 4-2, 5-3, 1-1 and 2-2"),
        Row(("20x2", "17x3 19x3"), 5, "their 5 point is taken"),
        Row(("24x2", "bar 17x3 19x3"), 1, "only 2-2 enters and builds"),
        Row(("24x2", "23x4"), 0, "the spare checkers have passed those points"),
    ],
}

OF_PLAYS = SAFETY | HITS | POINTS | BUILDERS | BACK_CHECKERS | RACE | OPPONENT

OF_THE_CUBE = {
    "lead_share": [
        Row(("10x5", "14x5"), 10, "5 pips of the mover's 50"),
        Row(("barx2", "5x2"), -20, "10 pips behind, of the mover's 50"),
    ],
    "pips_with_waste": [
        Row(("3 2x2 1", "24"), 12, "8 pips, and 1, 1 and 2"),
        Row(("6 3", "24x3"), 9, "their low checkers are no matter"),
    ],
    "checkers_left": [
        Row(("6 1x2", "24"), 3, "the rest are off"),
        Row(("bar 6", "24"), 2, "the bar is not off"),
    ],
    "finishing_rolls": [
        Row(("1x2", "24"), 36, "any roll"),
        Row(("6", "24"), 27, "all but 1-1, 2-1, 3-1, 4-1 and 3-2"),
        Row(("2x2", "24"), 26, "a 1 misses, unless it is 1-1"),
        Row(("1x3", "24"), 6, "only doubles"),
    ],
    "hitting_rolls": [
        Row(("13", "7"), 17, "six away"),
        Row(("6", "5"), 11, "at home too"),
        Row(("7", "13"), 0, "it has been passed"),
        Row(("13", "bar"), 0, "the bar cannot be hit"),
        Row(("bar 13", f"7 {THEIRS_CLOSED}"), 0, "the mover cannot enter"),
    ],
    "blots_in_range": [
        Row(("8", "1 4 5x2 12"), 2, "one has been passed"),
        Row(("8", "bar 5x2"), 0, "the bar is no blot"),
    ],
    "loose_blots": [
        Row(("24 13 8x2 2", "4"), 2, "the one on 2 has been passed"),
        Row(("24 13 8x2 2", "bar"), 3, "nothing has been passed from the bar"),
        Row(("bar 8x2", "4"), 0, "the bar is no blot"),
    ],
    "in_their_home": [
        Row(("bar 24 19 18", "1"), 2, "the one on the bar is named apart, as a checker to enter"),
        Row(("18x2", "1"), 0, "they are out"),
    ],
    "has_one_back": [
        Row(("22 13x2", "1"), True, "one"),
        Row(("bar 22", "1"), False, "another is on the bar"),
        Row(("22 18", "1"), False, "another is on their bar point"),
        Row(("17", "1"), False, "none"),
    ],
    "has_escaped": [
        Row(("17 13", "1"), True, "all are out"),
        Row(("18x2", "1"), False, "their bar point is not out"),
        Row(("bar 13", "1"), False, "nor is the bar"),
    ],
    "home_points_to_pass": [
        Row(("7x2 6x2 5x2 3 1x2", "bar"), 3, "all of them, from the bar"),
        Row(("6x2 5x2 3x2 1x2", "2"), 3, "the 1 point has been passed"),
        Row(("6x2 5x2 3x2 1x2", "bar 4"), 2, "both checkers have the 6 and the 5 to pass"),
        Row(("5x2 4x2 3x2 2x2 1x2", "6"), 0, "all have been passed"),
    ],
    "live_anchors": [
        Row(("24x2 22 18x2", "12"), [24, 18], "their bar point counts"),
        Row(("24x2 18x2", "19"), [24], "the 18 has been passed"),
        Row(("barx2", "19"), [], "the bar is no anchor"),
    ],
    "has_high_anchor": [
        Row(("21x2", "12"), True, "their 4 point"),
        Row(("22x2 20", "12"), False, "too deep, and a blot"),
        Row(("24x2 20x2", "21"), False, "it has been passed"),
    ],
    "long_prime": [
        Row(("7x2 6x2 5x2 4x2", "bar"), [7, 6, 5, 4], "four in a row"),
        Row(("8x2 6x2 5x2 4x2", "1"), [], "an empty point breaks the row"),
        Row(("7x2 6x2 5x2 4x2", "8"), [], "it has been passed"),
    ],
    "blockade": [
        Row(("9x2 8x2 6x2 4x2 2x2", "1"), 4, "from the 4 to the 9"),
        Row(("9x2 8x2 6x2 4x2 2x2", "5"), 3, "two have been passed"),
        Row(("6x2 5 3x2 1x2", "bar"), 3, "a blot is no point"),
        Row(("13x2 12x2 10x2 8x2", "7"), 4, "from the 8 to the 13"),
    ],
    "behind_prime": [
        Row(("7x2 6x2 5x2 4x2", "bar 1x2 8"), 3, "the bar counts, and one has passed"),
        Row(("6x2 5x2 4x2", "1x2"), 0, "three points are no prime"),
    ],
    "outside_home": [
        Row(("bar 13x2 7 6", "5x2"), 4, "the bar and the bar point are outside"),
        Row(("6x2", "5x2"), 0, "those that are off need not come home"),
    ],
    "on_lowest_points": [
        Row(("3x2 2x2 1", "24x3"), 3, "the 3 point is not one of them"),
        Row(("6x2", "24x3"), 0, "those that are off are on no point"),
    ],
    "pips_to_come_home": [
        Row(("20x2 13 8 6", "1"), 9, "7 and 2, and the anchor stays"),
        Row(("bar 18x2 6x2", "1"), 0, "all are back or home"),
    ],
    "outside_points_to_clear": [
        Row(("13x2 9 8x3 6x2", "5x2"), 2, "a blot is no point, and the 6 point is home"),
        Row(("13x2 8x2", "5"), 0, "a lone checker is no anchor"),
        Row(("13x2 8x2", "7x2"), 2, "the bar point is an anchor"),
    ],
    "rolls_forcing_a_shot": [
        Row(("1x3", "bar"), 30, "all but doubles leave the last checker alone"),
        Row(("1x3", "24"), 0, "there is no contact"),
    ],
    "hits_next_turn": [
        Row(("1x3", "bar"), 25, "30 rolls leave a blot, and 11 rolls hit it"),
        Row(("1x4", "bar"), 0, "two or four come off"),
    ],
    "spent": [
        Row(("bar 6x2 4 3 2x3 1x3", "12"), 10, "four off, and six on the two lowest points"),
        Row(("6x2 5x2 2x3 1x3", "12"), 0, "a home of four points is not ruined"),
        Row(("13x5 8x3 6x3 1x4", "12"), 0, "too few to ruin the home"),
    ],
}
"""The cube's other counts share a name with one of `OF_PLAYS`, and so share its boards."""

OF_REPLIES = {
    "hits": [
        Row(FAR_HIT, True, "a hit"),
        Row(ON_THE_BAR_ALREADY, False, "it was on the bar already"),
    ],
    "anchors": [
        Row(("20x2", "12", "bar 20", "12"), True, "from the bar"),
        Row(("18x2", "12", "24x2", "12"), True, "moved up, to their bar point"),
        Row(("20x3", "12", "24 20x2", "12"), False, "it was made already"),
    ],
    "escapes": [
        Row(("24 18", "12", "24x2", "12"), True, "one is out of that home"),
        Row(("20", "12", "bar", "12"), False, "it has only entered"),
        Row(("12", "1", "18", "1"), False, "it was out already"),
    ],
    "builds": [
        Row(("5x2", "1", "8 6", "1"), True, "a new point"),
        Row(("5x2", "1", "6x2", "1"), False, "one point for another"),
        Row(("7x2", "1", "13 8", "1"), False, "not at home"),
    ],
    "enters": [
        Row(("24 22", "12", "barx2", "12"), True, "both are in"),
        Row(("bar 22", "12", "barx2", "12"), False, "one is left on the bar"),
    ],
}
"""Whether the side that replies, which is the mover here, has done what the sentence says."""
