"""What the glossary, the Learn page, the book and the drills claim."""

from goldpoint.course.boards import read_board
from goldpoint.course.lesson_files import Part, lessons
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.plays import legal_plays
from harness.phrases import joined
from tests.course.claims import facts as f
from tests.course.claims import rulings
from tests.course.claims.facts import board, equity, shots
from tests.course.claims.proof import is_true
from tests.course.claims.scene import Scene

_IDEAS = sum(lesson.part is Part.IDEAS for lesson in lessons().values())
_HEADINGS = ("Points", "Shots", "Hitting", "The back checkers", "The race")


def _shown(white, roll, black="24"):
    """The only play of a roll."""
    position, dice = read_board(white, black), Roll.parse(roll)
    (play,) = legal_plays(position, dice)
    return Scene(position, dice, play)


def glossary():
    return {
        "One of the 24 triangles": (f.ONE, len(f.POINTS)),
        "two of your checkers stand": f.BLOCK,
        "last six points: 1 to 6 for you": (len(f.HOME), f.ends(f.HOME)),
        "two the same, which give four moves": (f.DICE, f.MOVES_OF_A_DOUBLE),
        "twice the stakes": f.DOUBLED,
        "a checker. It scores 2": f.GAMMON,
        "home. It scores 3": f.BACKGAMMON,
        "Your 5 point, the best": (best := f.best_points()[0], f.is_best_point(best)),
        "Your 7 point, just outside": f.BAR_POINT,
        "Six cannot be passed": f.FULL_PRIME,
        "One of the 36 ways that two dice": (f.ONE, f.WAYS, f.DICE),
        "the furthest to go": f.SET_UP.last in f.BLACKS_HOME,
        "move one back checker": f.BLOT,
        "the bar being 25": f.BAR,
        "put one checker on a point": f.BLOT,
        "A better play has more": [rulings.the_advised_play_has_most_equity()] * 2,
        "Only its owner may double": rulings.only_the_owner_may_double(),
        "gammons count only once": rulings.jacoby_waits_for_the_cube(),
        "within one point of a match. Nobody may double": (
            rulings.points_short_at_crawford(),
            rulings.crawford_forbids_doubling(),
        ),
    }


def learn_page(scenes):
    """`scenes` holds the page's diagrams, by name."""
    moving, hitting, entering, off, points, exposed, anchor = (
        scenes[name]
        for name in ("moving", "hitting", "entering", "bearing_off", "points", "shots", "anchor")
    )
    near, far = exposed.start.lone()
    best, *next_best = f.best_points()[:3]
    set_up = [(f.SET_UP.mine[point], point) for point in f.SET_UP.made()[::-1]]
    return {
        "Two players race fifteen checkers": (len(f.SET_UP.state), f.CHECKERS),
        "The five ideas": _IDEAS,
        "all fifteen": f.CHECKERS,
        "The 24 triangles": len(f.POINTS),
        "from 24 to 13, then back along the bottom from 12 to 1": (
            f.ends(f.POINTS[12:])[::-1],
            f.ends(f.POINTS[:12])[::-1],
        ),
        "your 1 is Black's 24": (f.POINTS[0], board("bar", "1").turned.last),
        "two back checkers on 24, five on 13 (the mid-point), three on 8 and five on 6": set_up,
        "each side throws one die": f.DICE / len(f.SET_UP.state),
        "the higher plays both": rulings.the_higher_die_starts(),
        "roll two dice": f.DICE,
        "Move two checkers, or one checker twice": (f.DICE, f.ONE, f.DICE),
        "gives four moves. With 3-3 you play four 3s": (
            f.MOVES_OF_A_DOUBLE,
            (threes := Roll(3, 3)).dice[:2],
            len(threes.dice),
            threes.high,
        ),
        "play the larger": f.results(board("24", "13x2"), 6, 5)[0].last == 18,
        "With 5-3, one checker goes from 13 to 8 and another from 13 to 10": (
            moving.dice,
            f.ONE,
            [(step.origin, step.target) for step in moving.play.steps],
        ),
        "could not play the 5, because Black has blocked 19": (
            moving.high,
            [point for point in moving.blocks if point == moving.start.last - moving.high],
        ),
        "With 6-1, White hits the blot on 7": (hitting.dice, hitting.hit),
        "there to be safe": not shots(hitting.after, hitting.hit),
        "a 6 on 19": f.entry(max(f.DIE)),
        "blocked 19, 20 and 21": entering.blocks_at_entry,
        "cannot enter with the 5, so enters with the 3 and is then free to play the 5": (
            [die for die in entering.dice if not f.can_move(entering.start, die)],
            [step.die for step in entering.play.steps],
        ),
        "larger than your highest occupied point": [f.written("3 2", "65") == "3/off 2/off"] * 2,
        "6-4 takes one checker off the 6 point and one off the 4 point": (
            off.dice,
            [(off.left.count(point), point) for point in off.left],
        ),
        "A win scores 1": f.WIN,
        "gammon scores 2: the loser has borne off nothing": (f.GAMMON, f.score("19x14") == f.WIN),
        "backgammon scores 3": f.BACKGAMMON,
        "13/7 from 13 to 7": ((plain := _shown("13", "42")).notation, plain.left, plain.landed),
        "13/7* the same, with a hit": _shown("13", "42", "7").notation,
        "8/5(2) two checkers from 8 to 5": (
            (pair := _shown("8x2", "33", "2x2")).notation,
            len(pair.left),
            pair.left[0],
            pair.landed[0],
        ),
        "bar/22 entering on 22": ((entry := _shown("bar", "21", "1")).notation, entry.landed),
        "3/off bearing off from 3": ((last := _shown("3", "21")).notation, last.left),
        **{f"{n}. {title}": n for n, title in enumerate(_HEADINGS, 1)},
        "Put two checkers together": f.BLOCK,
        "they are safe": not shots(points.after, points.made),
        "in and next to your home are worth most": max(best, *next_best) <= f.BAR_POINT,
        "You start with the 6": f.SET_UP.made(1, 6),
        "The best to add is the 5, the “golden point”, then the 4 and the 7": (
            f.is_best_point(best),
            best,
            sorted(next_best),
        ),
        "3-1 makes the golden point. It is the best opening roll": (
            points.dice,
            points.made == [best] and f.best_opening().roll == points.roll,
        ),
        "11 shots or more": (f.FEWEST_DIRECT_SHOTS, f.open_shots(6) > f.FEWEST_DIRECT_SHOTS),
        "far fewer": f.MOST_INDIRECT_SHOTS < f.FEWEST_DIRECT_SHOTS * 0.6,
        "The blot four pips from Black's back checkers faces 15 shots": (
            near - exposed.black_last,
            shots(exposed.start, [near]),
        ),
        "The one nine pips away faces 5": (
            exposed.start.mine[far],
            far - exposed.black_last,
            shots(exposed.start, [far]),
        ),
        "half of Black's next roll": f.BLOT / f.DICE,
        "may only leave your own checker exposed": equity(
            board("24x2 13x5 8x2 6x5 1", "bar 12x6 17x3 19x5")
        )
        < equity(board("24x2 13x4 8x2 7x2 6x5", "1 12x6 17x3 19x5")),
        "The two on 24 have the hardest journey": (set_up[0], f.SET_UP.last == max(f.POINTS)),
        "Run them to safety": not shots(board("24 13x6 8x3 6x5", f.BLACK_AT_START), [13]),
        "The 20 point is the best": (f.best_anchor(), anchor.made[0] == f.best_anchor()),
        "4-4 moves both back checkers up to an anchor on 20, and the other two 4s make the 9": (
            anchor.dice[:2],
            anchor.made[0],
            anchor.landed.count(anchor.made[1]),
            anchor.high,
            anchor.made[1],
        ),
        "with 25 for the bar": f.BAR,
        "Both sides start at 167": sorted({f.SET_UP.pips, f.SET_UP.turned.pips}),
        "If you are clearly ahead, get past": not rulings.lesson("race/get-past").after.contact,
        "If you are behind, stay back": rulings.lesson("race/stay-behind").after.contact,
        "put one checker on a point": f.BLOT,
        "never opens with a double": rulings.a_tie_is_thrown_again(),
        "it only when it holds": rulings.the_book_yields_to_a_hit(),
        "twice as much": f.DOUBLED,
        "about one game in four, or somewhat more when gammons loom": (
            f.ONE,
            f.games_for_each_win_needed(),
            rulings.gammons_raise_the_take_point(),
        ),
        "gammons count only once": rulings.jacoby_waits_for_the_cube(),
        "beyond it are worth nothing": rulings.spare_points_are_worthless(),
        "within one point of winning": rulings.points_short_at_crawford(),
        "nobody may double": rulings.crawford_forbids_doubling(),
        "behind has nothing to lose": [rulings.the_trailer_doubles_after_crawford()] * 2,
    }


def book(x):
    """All that a book play's purpose might truly say."""
    builders = [point for point in x.landed if 7 < point < 13]
    made = sorted(x.made, reverse=True)
    claims = {
        f"makes the {joined(made)} points": made,
        f"makes the {joined(made)} point": made,
        f"makes both bar points ({joined(made)})": made,
        "the best point on the board": made == f.best_points()[:1],
        "to safety": not shots(x.after, x.landed),
        "two builders": len(builders),
        "the 5 safely": (x.high, not shots(x.after, range(19))),
        "slots the 5 point": x.after.lone(1, 6),
        "blocks sixes": [point - x.black_last for point in made],
        "bar point (7)": [point for point in made if point == f.BAR_POINT],
        "and the 5 point": made[1:],
        "an anchor on the 20 point, and the 9 point": made,
    }
    return {phrase: values for phrase, values in claims.items() if is_true(phrase, values)}


def shots_drill(x):
    (blot,) = x.start.lone()
    hitting = [roll for roll in ROLLS if x.start.can_be_hit[roll.high, roll.low]]
    claims = {
        "A roll like 2-1 counts twice, as it can also fall 1-2": (
            (roll := Roll(2, 1)).dice,
            sum(sorted(throw) == sorted(roll.dice) for throw in f.THROWS),
            roll.dice[::-1],
        ),
        "has four moves": f.MOVES_OF_A_DOUBLE,
        f"Black's 36 rolls can hit your blot on {blot}": (f.WAYS, blot),
    }
    if others := [roll for roll in hitting if not roll.is_double]:
        claims[f"are {joined(others)}, counted twice"] = [roll.dice for roll in others], roll.ways
    if doubles := [roll for roll in hitting if roll.is_double]:
        claims[f"{joined(doubles)}, counted once"] = [roll.dice[:2] for roll in doubles]
    if not hitting:
        claims["block every way there"] = []
    return claims


def pips_drill(x):
    stacks = [(x.start.mine[point], point, x.start.mine[point] * point) for point in x.white]
    sums = joined(["{} on {} is {}".format(*stack) for stack in stacks])
    return {f"{sums}. Together that is {x.start.pips}": (stacks, x.start.pips)}
