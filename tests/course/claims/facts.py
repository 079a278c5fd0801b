"""What holds on any board, found by trying it with the recount or by asking the engine."""

from functools import cache
from itertools import pairwise

from goldpoint.coach.grading.book import BOOK
from goldpoint.course.boards import read_board
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START, Position, all_home
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from harness.recount import THROWS, Board, endings, single_moves, tally
from harness.sparring import engine

TOLERANCE = 0.02
"""Two strong engines may differ by this much in equity."""
DIE = range(1, 7)
BLACK_AT_START = "1x2 12x5 17x3 19x5"


def board(white, black="24"):
    return Board(*read_board(white, black))


def results(start, *throw):
    return [Board(*state) for state in sorted(endings(start.state, throw))]


def can_move(start, die):
    return any(single_moves(start.state, die))


def shots(after, points=range(1, 25)):
    return tally(after.can_be_hit, points)


def is_safe(after):
    return not shots(after)


def lead(at):
    return at.turned.pips - at.pips


def black(at, least=1, most=15):
    """The points on which Black has so many checkers, in White's numbers, the lowest first."""
    return [point for point in range(1, 25) if least <= at.theirs[25 - point] <= most]


def ends(points):
    return min(points), max(points)


def rises(values):
    return all(earlier < later for earlier, later in pairwise(values))


def entry(die):
    """A die, and the point on which it enters."""
    ((mine, _),) = single_moves(board("bar", "1").state, die)
    return die, mine.index(1)


def written(white, roll, black="24"):
    """How the first legal play of a roll is written."""
    return format_play(legal_plays(read_board(white, black), Roll.parse(roll))[0].steps)


def score(loser):
    """What White wins if Black is left like this."""
    return read_board("", loser).points_won


def open_shots(distance):
    """The shots at a blot so far from Black's only checkers, with nothing in between."""
    return shots(board(str(1 + distance), "1x2"))


def pips_lost(point):
    """By a black checker that is hit there."""
    return board("bar", "bar").turned.pips - board("bar", str(point)).turned.pips


def failures_to_enter(points):
    wall = " ".join(f"{point}x2" for point in range(19, 19 + points))
    return sum(board("bar", f"1 {wall}").left_on_bar)


def escapes(length, gap=0):
    """The throws that take a checker, `gap` points short of a wall of that length, past it."""
    foot = 21 - length
    start = board(str(21 + gap), " ".join(f"{point}x2" for point in range(foot, 21)))
    return sum(results(start, *throw)[0].last < foot for throw in THROWS)


SET_UP = Board(*START)
CHECKERS = SET_UP.checkers(1)
POINTS = range(1, len(SET_UP.mine) - 1)
BAR = board("bar").pips
HOME = [point for point in POINTS if all_home(board(str(point), "bar").mine)]
BLACKS_HOME = [BAR - point for point in HOME]
WAYS = len(THROWS)
DICE = len(THROWS[0])
BLOCK = next(count for count in DIE if not can_move(board("13", f"7x{count}"), 6))
BLOT = BLOCK - 1
MOVES_OF_A_DOUBLE = 24 - results(board("24", "1"), 1, 1)[0].last
FULL_PRIME = next(length for length in range(1, 8) if not escapes(length))
DIRECT = max(far for far in range(1, 13) if board(str(1 + far), "1x2").direct)
FEWEST_DIRECT_SHOTS = min(map(open_shots, range(1, DIRECT + 1)))
MOST_INDIRECT_SHOTS = max(map(open_shots, range(DIRECT + 1, 23)))
WIN, GAMMON, BACKGAMMON = score("19x14"), score("19x15"), score("bar 19x14")
DOUBLED = Stakes(Cube(2)).points(1)
BAR_POINT = max(HOME) + 1


@cache
def chances(state, stakes=NO_CUBE):
    """White's, with Black to roll."""
    position = Position(*state)
    return engine().evaluate([position], 2, stakes)[0]


def equity(after):
    return chances(after.state).equity


def worth(point):
    """Of making a point at the start, with checkers from the mid-point."""
    return equity(board(f"24x2 13x3 8x3 6x5 {point}x2", BLACK_AT_START))


def best_points():
    """The points that can be made near home, the best first."""
    return sorted((2, 3, 4, 5, 7, 9, 10, 11), key=worth, reverse=True)


def is_best_point(point):
    return best_points()[0] == point


def best_anchor():
    """In Black's home."""
    moved = {point: board(f"{point}x2 13x5 8x3 6x5", BLACK_AT_START) for point in range(20, 25)}
    return max(moved, key=lambda point: equity(moved[point]))


def best_opening():
    """The book's entry that leaves White best off. A game cannot open with a double."""
    entries = (each for each in BOOK if not each.roll.is_double)
    return max(entries, key=lambda each: equity(Board(*each.play.result)))


@cache
def race_cube(deficit):
    """Black's cube in a race that White, with 96 pips, trails by 4, 8, 12, 16 or 20."""
    stragglers = f"{14 + deficit // 4}x4"
    position = read_board("11x4 6x4 5x3 4x2 3x1 2x1", f"{stragglers} 19x4 20x3 21x2 22 23")
    return engine().cube(position.flipped(), Stakes(Cube()))


def pips_for_each_one_trailed():
    """About how many of the leader's pips go to one of the deficit, at the last take."""
    take, passed = race_cube(8).double_take, race_cube(12).double_take
    assert take < 1 < passed
    deficit = 8 + 4 * (1 - take) / (passed - take)
    return round((96 - deficit) / deficit)


def games_for_each_win_needed():
    """By a take in unlimited play."""
    return round(1 / race_cube(4).take_point)


ONE = 1
"""The unit in "one in four" or "one for each point", where it is the other term that is checked."""

COMMON = {
    "points 1 to 6": ends(HOME),
    "your 19 to 24": ends(BLACKS_HOME),
    "15 checkers": CHECKERS,
    "all 15": CHECKERS,
    "two dice can fall in 36 ways": (DICE, WAYS),
    "a 1 enters on 24, a 2 on 23": (entry(1), entry(2)),
    "two or more": (BLOCK, not can_move(board("13", "7x5"), 6)),
    "just inside is far enough": can_move(board("6x2"), 6),
    "pips, one for each point": board("8").pips - board("7").pips,
    "within six pips": DIRECT,
    "further off the dice must add up": not board(f"{DIRECT + 2}", "1x2").direct,
    "the further a checker has come, the more it loses": [rises(map(pips_lost, POINTS))] * 2,
    "always move from high numbers to low": all(
        b.pips < SET_UP.pips for b in results(SET_UP, 2, 1)
    ),
    "nothing else": len(results(board("bar 13", "19x2 20x2"), 6, 5)) == 1,
    "half of the next roll": BLOT / DICE,
}
"""Claims that several texts make."""
