"""What each task asks for, read as a learner would: true of a board if that play does it."""

from tests.course.claims import facts as f
from tests.course.claims.facts import is_safe, shots

BEST_PLAY = ("ind the best play", "the best chance to win")
"""A task with these words asks for no more and no less than the coach's approval."""

_GOOD_POINTS = {4, 5, 7, 9, 20}


def _anything(x, after):
    return True


def _lands_on(point):
    return lambda x, after: after.mine[point] > x.start.mine[point]


def _makes(*points):
    return lambda x, after: set(points) <= set(x.made_by(after))


def _hits(x, after):
    return bool(after.hits_since(x.start))


def _hits_and_makes(x, after):
    return bool(set(after.hits_since(x.start)) & set(x.made_by(after)))


def _is_safe(x, after):
    return is_safe(after)


def _is_home(x, after):
    return after.last <= 6


def _takes_off(count):
    return lambda x, after: x.taken_off_by(after) == count


def _makes_a_good_point(x, after):
    return bool(_GOOD_POINTS.intersection(x.made_by(after)))


def _makes_the_best_point(x, after):
    return f.best_points()[0] in x.made_by(after)


def _most(measure):
    return lambda x, after: measure(after) == max(map(measure, x.boards))


_fewest_shots = _most(lambda after: -shots(after))


def _is_as_written(x, after):
    return after.state == x.written(x.exercise.task.removeprefix("Play ").removesuffix("."))


def _runs_to_safety(x, after):
    """One checker plays both dice, and lands on a point that is held."""
    landed = [point for point in f.POINTS if after.mine[point] > x.start.mine[point]]
    gone = [point for point in f.POINTS if after.mine[point] < x.start.mine[point]]
    is_one_run = len(landed) == len(gone) == 1 and gone[0] - landed[0] == sum(x.dice)
    return is_one_run and landed[0] in x.start.made()


def _splits_safely(x, after):
    return len(after.occupied(18)) > 1 and not shots(after, range(18))


def _covers_with_fewest_shots(x, after):
    covering = [each for each in x.boards if set(x.start.lone()) <= set(each.made())]
    return after in covering and shots(after) == min(map(shots, covering))


TASKS = {
    "Tap your checker, then a lit point. When both dice are used, press Done.": _anything,
    "Take your checker round the corner. You can drag it, too.": lambda x, after: after.last < 13,
    "Bring your checker home.": _is_home,
    "Put both checkers on the 7 point.": _makes(7),
    "Get a checker to the 11 point.": _lands_on(11),
    "Try to move from 13 to 7, and see what happens. Then play the dice any way you can.": (
        _anything
    ),
    "Take the checker on 18 to the 11 point, one die at a time.": _lands_on(11),
    "Make the 5 point.": _makes(5),
    "Play all four 3s.": _anything,
    "Make both the 11 point and the 6 point.": _makes(11, 6),
    "Find the only way to play the 6 and the 1.": _anything,
    "Play what you can.": _anything,
    "Tap your checker to see why it is stuck. Then press Pass.": _anything,
    "Hit the blot on 8.": _hits,
    "Hit the blot.": _hits,
    "Play so that Black has nothing to hit.": _is_safe,
    "Tap your checker on the bar and enter. Then play the other die.": _anything,
    "Enter and hit the blot.": _hits,
    "See why you cannot enter, then press Pass.": _anything,
    "Get every checker home.": _is_home,
    "Take two checkers off. Tap each one, then the lit tray at the edge of the board.": _takes_off(
        2
    ),
    "Take two checkers off.": _takes_off(2),
    "Play the 4, and take one checker off.": _takes_off(1),
    "Win the game.": lambda x, after: not after.last,
    "Enter, and play on.": _anything,
    "Bring it home with one die, and take a checker off with the other.": _takes_off(1),
    "Avoid losing a gammon.": _takes_off(1),
    "Play 8/5 6/5.": _is_as_written,
    "Play 13/11 13/7*.": _is_as_written,
    "Play bar/22 13/10(2) 6/3.": _is_as_written,
    "Make a good point.": _makes_a_good_point,
    "Choose the better one.": _makes_the_best_point,
    "Make your wall as long as you can.": _most(lambda after: len(after.row())),
    "Leave the 2 point alone. Which checker can run to safety?": _runs_to_safety,
    "Make two good points, without giving up your 8.": lambda x, after: (
        len(_GOOD_POINTS.intersection(x.made_by(after))) == 2 and 8 in after.made()
    ),
    "Make the best point.": _makes_the_best_point,
    "Play safe, without giving up a point.": lambda x, after: (
        is_safe(after) and x.keeps_points(after)
    ),
    "Cover your blot, and leave as few shots as you can.": _covers_with_fewest_shots,
    "You must leave a blot. Leave it where the fewest rolls hit.": _fewest_shots,
    "Leave the fewest shots.": _fewest_shots,
    "Take that risk, and run a checker from the far end to safety.": _runs_to_safety,
    "Put a checker from the far end to work, and play the other die safely.": _splits_safely,
    "Hit, and make that point.": _hits_and_makes,
    "Hit it, and make the point your own.": _hits_and_makes,
    "Hit twice.": lambda x, after: len(after.hits_since(x.start)) == 2,
    "Choose the better hit.": _most(lambda after: after.turned.pips),
    "Make the best anchor.": lambda x, after: f.best_anchor() in x.made_by(after),
    "Move your anchor up, and make the best point that you can at home.": lambda x, after: (
        bool(after.made(18, 23)) and _makes_the_best_point(x, after)
    ),
    "Get your last checker to safety, and start a new home point with the other die.": (
        lambda x, after: after.last in after.made() and bool(after.lone(1, 6))
    ),
    "Get your last checker out, and leave nothing to hit.": lambda x, after: (
        after.last < 19 and is_safe(after)
    ),
    "Split your back checkers, and play the other die safely.": _splits_safely,
    "Running now is risky. Step closer to the wall, and play the 6 without giving up a point.": (
        lambda x, after: 18 < after.last < x.start.last and x.keeps_points(after)
    ),
    "Waste as little as you can.": _most(lambda after: -after.checkers(7)),
    "Take off as many checkers as you can.": _most(lambda after: after.mine[0]),
    "Black will finish next turn. Lose as little as you can.": _takes_off(1),
}
