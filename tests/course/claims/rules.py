"""What the lessons on the rules claim. Each must hold after every play that is accepted."""

from goldpoint.rules.dice import ROLLS
from tests.course.claims import facts as f
from tests.course.claims.facts import board, can_move, is_safe
from tests.course.claims.scene import finishing_throws

_TWO_MOVES = {"two dice, two moves": (f.DICE, f.DICE)}


def _only(values):
    """The one value that all share; any other number of them makes a claim false."""
    return sorted(set(values))


CLAIMS = {
    "direction/first-move": lambda x: {
        "numbered 24 down to 1": f.ends(f.POINTS)[::-1],
        "A 4 and a 2 took it six points along, from 24 to 18": (x.dice, x.moved, x.left, x.landed),
    },
    "direction/the-corner": lambda x: {
        "After 13, at the top, comes 12": (len(f.POINTS) // 2 + 1, len(f.POINTS) // 2),
    },
    "two-dice/two-checkers": lambda x: {
        **_TWO_MOVES,
        "move one checker with one die": [len(x.left) / len(x.dice)] * 2,
        "on the 7 point": x.made,
        "The 6 went from 13 to 7, and the 2 from 9 to 7": [
            (step.die, step.origin, step.target) for step in x.play.steps
        ],
        "Count to 7 from each: one needs the 6, and the other the 2": (
            x.made,
            x.start.mine[x.white[0]],
            [point - x.made[0] for point in x.white],
        ),
    },
    "two-dice/one-checker": lambda x: {
        **_TWO_MOVES,
        "one checker can make both moves": len(x.left),
        "to the 11 point": x.landed,
        "From 18, a 4 and a 3 make seven": (x.left, x.dice, x.moved),
        "Nothing is on 11": (not any(b.mine[x.landed[0]] for b in x.wrong), x.landed),
        "add up to seven: which checker is seven away": (sum(x.dice), x.left[0] - x.landed[0]),
    },
    "blocked-points/no-landing": lambda x: {
        "Try to move from 13 to 7": (x.white[0], [p for p in x.blocks if p == x.white[0] - x.high]),
    },
    "blocked-points/a-place-to-stop": lambda x: {
        "the checker on 18 to the 11 point, one die at a time": (x.left, x.landed, len(x.left)),
        "The 5 was blocked on 13, so the 2 had to come first": (
            x.left[0] - x.blocks[-1],
            x.blocks[-1],
            x.play.steps[0].die,
        ),
        "did not reach 11. From 18, play the 2 first and then the 5": (
            x.landed,
            x.left,
            [step.die for step in x.play.steps],
        ),
    },
    "blocked-points/block-back": lambda x: {
        "Two of your checkers together block": f.BLOCK,
        "Make the 5 point": x.made,
        "land on 5 now": x.made,
        "The 5 point needs two checkers": (x.made, f.BLOCK),
        "One is four away, and another is two away": (
            x.start.mine[x.left[0]],
            [point - x.made[0] for point in x.left],
        ),
    },
    "doubles/four-moves": lambda x: {
        "that number four times": f.MOVES_OF_A_DOUBLE,
        "all four 3s": (len(x.play.steps), x.high),
        "Four 3s make twelve": (len(x.play.steps), x.high, x.moved),
        "Doubles are the fastest rolls": max(ROLLS, key=lambda roll: sum(roll.dice)).is_double,
    },
    "doubles/shared-out": lambda x: {
        "The four moves": f.MOVES_OF_A_DOUBLE,
        "the 11 point and the 6 point": x.made,
        "from 13 by two, and both from 8 by two": [(point, x.high) for point in x.left[::2]],
    },
    "both-dice/both": lambda x: {
        "the only way to play the 6 and the 1": (len(x.boards) == 1, x.dice),
        "Moving from 9 with the 1 would have left no way to play the 6": (
            x.white[1],
            x.low,
            [die for die in x.dice if not can_move(board("13 8", "7x2 3x2 2x2"), die)],
        ),
    },
    "both-dice/the-larger": lambda x: {
        "you must play the larger": [b.pips for b in x.boards] == [x.start.pips - x.high],
        "land on 13, which is blocked": [p for p in x.blocks if p == x.white[0] - sum(x.dice)],
        "you play the 6": x.moved,
    },
    "hitting/a-blot": lambda x: {
        "Hit the blot on 8": x.hit,
        "still on 8": _only(p for b in x.wrong for p in f.black(b, most=1)),
        "One of your checkers is exactly five away": (x.start.mine[x.hit[0] + x.high], x.high),
    },
    "hitting/with-both-dice": lambda x: {
        "further away": x.left[0] - x.hit[0] > f.DIRECT,
        "The 5 and the 4 together made nine": (x.dice, x.left[0] - x.hit[0]),
        "The blot on 7 got away. It is nine from one of your checkers": (
            x.hit,
            sum(x.dice),
            x.start.mine[x.hit[0] + sum(x.dice)],
        ),
    },
    "hitting/stay-safe": lambda x: {
        "Two checkers together can never be hit": (f.BLOCK, is_safe(x.after)),
        "nothing to hit": is_safe(x.after),
        "Together on 8, they are safe": (x.made, is_safe(x.after)),
    },
    "entering/enter-and-hit": lambda x: {
        "The blot on 22 is still there": _only(p for b in x.wrong for p in f.black(b, most=1)),
        "and a 3 on 22": f.entry(x.low),
    },
    "entering/shut-out": lambda x: {
        "The more home points Black has made, the more it costs": [
            f.rises(map(f.failures_to_enter, range(7)))
        ]
        * 2,
    },
    "coming-home/the-last-two": lambda x: {
        "begins only when": not can_move(board("7 6", "1x2"), 6),
        "the last two the die that takes it to 6": (x.start.checkers(7), _only(x.landed)),
    },
    "coming-home/with-a-double": lambda x: {
        "Four moves, and none wasted": (len(x.dice), _only(x.landed) == [max(f.HOME)]),
        "on 12 needs two of your 3s, and each on 9 needs one": (
            x.white[0],
            (x.white[0] - max(f.HOME)) / x.high,
            x.high,
            x.white[1],
            (x.white[1] - max(f.HOME)) / x.high,
        ),
    },
    "bearing-off/by-its-number": lambda x: {
        "Take two checkers off": x.taken_off,
        "Two off, thirteen to go": (x.after.mine[0], x.after.checkers(1)),
        "Only one came off": (bool(x.wrong), _only(map(x.taken_off_by, x.wrong))),
        "The 6 takes a checker off the 6 point, and the 4 one off the 4 point": (
            (x.high, x.left[0]),
            (x.low, x.left.count(x.low), x.left[1]),
        ),
    },
    "bearing-off/too-big": lambda x: {
        "bigger than any point": x.low > x.start.last,
        "off your highest point": _only(x.left) == [x.start.last],
        "Take two checkers off": x.taken_off,
        "Nothing was on 6 or 5, so both came off the 3 point": (
            not x.start.checkers(x.low),
            x.dice,
            _only(x.left),
        ),
    },
    "bearing-off/an-empty-point": lambda x: {
        "on higher points": x.start.last > x.high,
        "Play the 4, and take one checker off": (x.high, x.taken_off),
        "The 4 point was empty, so the 4": [[d for d in x.dice if not x.start.mine[d]]] * 2,
        "Nothing came off": not any(map(x.taken_off_by, x.wrong)),
        "The 2 can take a checker off the 2 point": [[d for d in x.dice if x.start.mine[d]]] * 2,
    },
    "bearing-off/the-win": lambda x: {
        "Only two checkers are left": (x.start.mine[0] > 0, x.start.checkers(1)),
        "One checker is left": _only(b.checkers(1) for b in x.wrong),
    },
    "hit-while-bearing-off/leave-no-blot": lambda x: {
        "nearly won": f.chances(x.after.state).win > 0.75,
        "nothing to hit": is_safe(x.after),
        "your highest point left nobody alone": (x.after.last < x.start.last, not x.after.lone()),
        "empties the 6 point": _only(p for p in x.left if not x.after.mine[p]),
    },
    "hit-while-bearing-off/start-again": lambda x: {
        "home with one die": len(x.dice) - x.taken_off,
        "one more off": (x.taken_off, x.start.mine[0] > 0),
        "Nothing came off": not any(map(x.taken_off_by, x.wrong)),
        "One die is enough to bring the checker on 9 home": (
            x.start.checkers(7),
            x.white[0] - x.low in f.HOME,
            x.white[0],
        ),
    },
    "scoring/a-gammon": lambda x: {
        "A win scores 1": f.WIN,
        "gammon and scores 2": _only((f.GAMMON, x.exercise.answer)),
    },
    "scoring/a-backgammon": lambda x: {
        "backgammon and scores 3": _only((f.BACKGAMMON, x.exercise.answer)),
        "nothing off, and a checker on your 3 point": (not x.start.theirs[0], x.black_last),
    },
    "scoring/a-single-game": lambda x: {
        "One checker off is enough": (x.start.theirs[0], x.exercise.answer == f.WIN),
    },
    "scoring/save-the-gammon": lambda x: {
        "lose 1 instead of 2": (f.WIN, f.GAMMON)
        if finishing_throws(x.start.turned) == f.WAYS
        else [],
        "Come home with the 1, and the 2 can": [step.die for step in x.play.steps],
    },
    "notation/from-and-to": lambda x: {
        "8/5 means from the 8 point to the 5 point": (x.notation[0], x.left[0], x.landed[0]),
        "Play 8/5 6/5": x.notation,
        "the best opening move": f.best_opening().play.result == x.play.result,
        "one checker from 8 to 5, and one from 6 to 5": [
            (x.left.count(point), point, x.made) for point in x.left
        ],
    },
    "notation/a-star": lambda x: {
        "Play 13/11 13/7*": x.notation,
        "the hit on 7": x.hit,
        "start from 13: one ends on 11, and one on 7": (
            _only(x.left),
            [(x.landed.count(point), point) for point in x.landed],
        ),
    },
    "notation/brackets": lambda x: {
        "written like bar/22": x.notation[0],
        "like 3/off": f.written("3", "21"),
        "Play bar/22 13/10(2) 6/3": x.notation,
        "Enter on 22, move two checkers from 13 to 10, and one from 6 to 3": (
            x.landed[0],
            [(x.left.count(x.left[n]), x.left[n], x.landed[n]) for n in (1, 3)],
        ),
    },
}
