"""What the intermediate lessons claim. Most say it in stock phrases, each with its own test."""

import re

from goldpoint.rules.stakes import Cube, Stakes
from harness.sparring import engine
from tests.course.claims import facts as f
from tests.course.claims.facts import is_safe, lead, shots
from tests.course.claims.proof import CLAIMING, number_of
from tests.course.claims.scene import finishing_throws

_ABOUT = 2
"""By how many games in 100 a rounded figure may be out."""


def _is_about(figure, share):
    return abs(figure - 100 * share) <= _ABOUT


def _doublers_gammons(x):
    return x.cube.chances.win_gammon


def _rolls(side):
    return (side.checkers(1) + 1) // 2


def _holds(x, point):
    return point in x.after.made()


def _has_blot(x, point):
    return point in (*x.black_blots, *x.start.lone())


def _plain_answer(x):
    """In unlimited play."""
    values = engine().cube(x.exercise.game.position, Stakes(Cube()))
    if x.exercise.is_answering:
        return "a take" if values.double_take < 1 else "a pass"
    return "a double" if min(values.double_take, 1) > values.no_double else "too early"


PHRASES = {
    "the best play": lambda x: x.is_best(x.after),
    "Safe or bold": lambda x: shots(x.after) != shots(x.tempting),
    "make your # point": lambda x, n: n in x.made,
    "keep your # point": lambda x, n: _holds(x, n) and n not in x.tempting.made(),
    "clear your # point": lambda x, n: n in x.start.made() and not x.after.mine[n],
    "lands on your # point": lambda x, n: x.landed == [n],
    "hit on #": lambda x, n: n in x.hit,
    "hit on # costs Black # pips": lambda x, n, pips: n in x.hit and f.pips_lost(n) == pips,
    "blot on #": _has_blot,
    "anchor on #": _holds,
    "leaves # shots": lambda x, n: shots(x.after) == n,
    "would leave # shots": lambda x, n: shots(x.tempting) == n,
    "leaves nothing to hit": lambda x: is_safe(x.after),
    "Black's home has # points": lambda x, n: len(x.start.turned.made(1, 6)) == n,
    "your home has # points": lambda x, n: len(x.after.made(1, 6)) == n,
    "made all # points of your home": lambda x, n: len(x.after.made(1, 6)) == n == len(f.HOME),
    "beyond your # point": lambda x, n: n == max(f.HOME),
    "Black has made the golden point, on #": lambda x, n: (
        25 - n == 5 and 5 in x.start.turned.made()
    ),
    "Black has # checkers on the bar": lambda x, n: x.after.theirs[25] == n,
    "You have # points in a row": lambda x, n: len(x.after.row(12)) == n,
    "Black has # points in a row": lambda x, n: len(x.start.turned.row(12)) == n,
    "Black has # checkers in or near home": lambda x, n: x.start.turned.checkers(1, 11) == n,
    "Black has # checkers off": lambda x, n: x.start.theirs[0] == n,
    "takes # checkers off": lambda x, n: x.taken_off == n,
    "From #, a # gets you out": lambda x, n, die: (
        x.after.mine[n] and f.can_move(f.board(str(n), " ".join(f"{p}x2" for p in x.blocks)), die)
    ),
    "(?<!roll )you lead by # pips": lambda x, n: x.lead == n,
    "After the roll you lead by # pips": lambda x, n: lead(x.after) == n,
    "you trail by # pips": lambda x, n: x.lead == -n,
    "By how many pips do you lead": lambda x: x.lead > 0,
    "which is about #%": lambda x, n: (
        round(100 * abs(x.lead) / min(x.start.pips, x.start.turned.pips)) == n
    ),
    "win about # games in #": lambda x, n, of: of == 100 and _is_about(n, x.wins),
    "about # are gammons": lambda x, n: _is_about(n, _doublers_gammons(x)),
    "lose a gammon in about #": lambda x, n: _is_about(n, _doublers_gammons(x)),
    "With # rolls each": lambda x, n: _rolls(x.start) == _rolls(x.start.turned) == n,
    "# of your # rolls finish": lambda x, n, of: (finishing_throws(x.start), f.WAYS) == (n, of),
    "Black misses with # of # rolls": lambda x, n, of: (
        (f.WAYS - finishing_throws(x.start.turned), f.WAYS) == (n, of)
    ),
    "one in #": lambda x, one, n: f.games_for_each_win_needed() == n,
    "(?:It is|You lead|You trail) # to # in a match to #": lambda x, own, other, length: (
        [own, other, length] == [*x.score, x.stakes.length]
    ),
    "You lead(?= \\d to)": lambda x: x.score[0] > x.score[1],
    "You trail(?= \\d to)": lambda x: x.score[0] < x.score[1],
    "you need # points": lambda x, n: x.away[0] == n,
    "both sides need # points": lambda x, n: x.away == [n, n],
    "Black, needing #": lambda x, n: x.away[1] == n,
    "this would be too early": lambda x: _plain_answer(x) == "too early",
    "this would be a double": lambda x: _plain_answer(x) == "a double",
    "this would be a take": lambda x: _plain_answer(x) == "a take",
    "this would be a pass": lambda x: _plain_answer(x) == "a pass",
    "A # hits in both places(?!,)": lambda x, n: n in _shared_numbers(x.after),
    "A # hits in both places, and no other die reaches the runner": lambda x, n: (
        n in _shared_numbers(x.after)
        and [die for die, points in x.after.direct.items() if x.landed[0] in points] == [n]
    ),
    "win a gammon in about #": lambda x, n: _is_about(n, x.cube.chances.lose_gammon),
    "the sum comes to #": lambda x, n: _is_about(n, _wins_needed(x)),
    "need about # wins in # before gammons": lambda x, n, of: (
        of == 100 and _is_about(n, _wins_at_the_last_take())
    ),
    "closed home is #": lambda x, n: f.board("6x2 5x2 4x2 3x2 2x2 1x2").pips == n,
    "# checkers around the # point make #": lambda x, count, middle, pips: (
        (x.start.checkers(1), x.start.pips) == (count, pips) and count * middle == pips
    ),
}
"""A `#` is a number, which is passed to the test."""


def _shared_numbers(after):
    """The dice that would hit on two points."""
    shooters = [0] * bool(after.theirs[25]) + f.black(after)
    return [
        die for die in f.DIE if len({point + die for point in shooters} & set(after.lone())) > 1
    ]


def _wins_at_the_last_take():
    """In a long race, where there are no gammons."""
    take, passed = f.race_cube(8), f.race_cube(12)
    share = (1 - take.double_take) / (passed.double_take - take.double_take)
    return 1 - take.chances.win - share * (passed.chances.win - take.chances.win)


def _wins_needed(x):
    return _wins_at_the_last_take() + (_doublers_gammons(x) - x.cube.chances.lose_gammon) / 2


def claims_in(text, x):
    """Each stock phrase in a text. Its values are its own words if it is true, and else none."""
    claims = {}
    for phrase, holds in PHRASES.items():
        for said in re.finditer(phrase.replace("#", r"\w+"), text, re.IGNORECASE):
            words = CLAIMING.findall(said[0])
            numbers = [number for number in map(number_of, words) if number is not None]
            if "#" in phrase and not numbers:
                continue
            values = [True if number_of(word) is None else number_of(word) for word in words]
            is_true = holds(x, *numbers) and claims.get(said[0]) != [None]
            claims[said[0]] = values if is_true else [None]
    return claims


def _pips_on(x, *points):
    return sum(point * x.start.mine[point] for point in points)


def _race_shares():
    """In percent: the least lead that is a double, and the most that is a take."""
    deficits = range(4, 21, 4)
    double = next(d for d in deficits if f.race_cube(d).double_take > f.race_cube(d).no_double)
    return round(100 * double / (96 - double)), round(100 / f.pips_for_each_one_trailed())


def _is_near(figure, worked_out):
    return figure if abs(figure - worked_out) <= 1 else worked_out


CLAIMS = {
    "quick-pip-count/shape-and-extras": lambda x: {
        "42 for the home and 26 for the mid-point": (_pips_on(x, *f.HOME), _pips_on(x, 13)),
    },
    "quick-pip-count/facing-points": lambda x: {
        "add up to 25, like 20 and 5": (x.white[0] + x.white[-1], x.white[0], x.white[-1]),
        "three such pairs, and each is 25": (x.start.pips / f.BAR, f.BAR),
    },
    "quick-pip-count/a-whole-side": lambda x: {
        "60 for the block, 39 for the mid-point and 40 for the anchor": (
            _pips_on(x, *x.start.made(1, 12)),
            _pips_on(x, 13),
            _pips_on(x, *x.start.made(18)),
        ),
    },
    "quick-pip-count/cancel-what-matches": lambda x: {
        "yours on 8": [point for point in f.POINTS if x.start.mine[point] > x.start.theirs[point]],
    },
    "quick-pip-count/from-the-start": lambda x: {
        "You have moved 11 pips and Black has moved 4": (
            f.SET_UP.pips - x.start.pips,
            f.SET_UP.pips - x.start.turned.pips,
        ),
    },
    "race-doubles/too-soon": lambda x: {
        "Double at about 8%, and take up to about 12%": list(
            map(_is_near, (8, 12), _race_shares())
        ),
    },
    "race-doubles/still-a-take": lambda x: {"up to about 12%": _is_near(12, _race_shares()[1])},
    "take-points/the-price-of-gammons": lambda x: {
        # A win in place of a loss is worth the swing between them, and a gammon one more stake.
        "for every two gammons, you need one extra win": (2 * f.WIN / (f.GAMMON - f.WIN), f.ONE),
    },
    "short-scores/a-higher-take-point": lambda x: {
        "a take needs about 32 games in 100": (_is_near(32, 100 * x.cube.take_point), 100 * f.ONE),
    },
}
