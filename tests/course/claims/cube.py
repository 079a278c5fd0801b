"""What the lessons on the cube and on matches claim."""

from dataclasses import replace

from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.sparring import engine
from tests.course.claims import facts as f
from tests.course.claims.scene import finishing_throws


def _gap_is_wide(x):
    return -x.lead > (x.start.pips + x.lead) / f.pips_for_each_one_trailed()


def _match(x):
    return x.score, x.stakes.length


def _redouble_gains(x):
    """For Black, who has just taken, and is to roll after White's likeliest kind of roll."""
    taken = replace(x.stakes, cube=Cube(f.DOUBLED, Side.BLACK)).seen_by(Side.BLACK)
    after = f.results(x.start, 5, 3)[0]
    values = engine().cube(Position(*after.turned.state), taken)
    return min(values.double_take, 1) >= values.no_double


def _is_unlimited_take(x):
    return engine().cube(x.exercise.game.position, Stakes(Cube())).double_take < 1


def _wins(after, x):
    return f.chances(after.state, x.stakes).win


CLAIMS = {
    "the-cube/what-it-is-worth": lambda x: {
        "twice as much": f.DOUBLED,
        "a gammon, worth 2, and the cube multiplies that by 2": (
            x.exercise.position.points_won,
            x.stakes.cube.value,
        ),
    },
    "the-cube/one-in-four": lambda x: {
        "Pass four times and you lose 4": [f.games_for_each_win_needed() * f.WIN] * 2,
        "Take four times, lose three and win one, and you also lose 4": (
            games := f.games_for_each_win_needed(),
            games - f.ONE,
            f.ONE,
            (games - f.ONE) * f.DOUBLED - f.DOUBLED,
        ),
        "at least one game in four": (x.wins > 1 / games, f.ONE, games),
        "trailing by no more than about one pip in eight": (
            x.lead < 0,
            not _gap_is_wide(x),
            f.ONE,
            f.pips_for_each_one_trailed(),
        ),
        "You are behind": x.lead < 0 and x.wins < 0.5,
    },
    "the-cube/too-far-behind": lambda x: {
        "more than one pip in eight": (_gap_is_wide(x), f.ONE, f.pips_for_each_one_trailed()),
        "better to lose 1 now than to risk losing 2": (x.cube.double_take > 1, f.WIN, f.DOUBLED),
    },
    "the-cube/too-early": lambda x: {
        "the favourite is not enough": (x.wins > 0.5, x.cube.double_take < x.cube.no_double),
        "only a small edge": (x.lead == 0, 0.5 < x.wins < 0.62),
    },
    "the-cube/the-last-roll": lambda x: {
        "one good roll would make Black pass a later double": min(
            x.start.checkers(1) // f.DICE, finishing_throws(x.start)
        ),
        "any edge is enough": (x.wins > 0.5, x.cube.double_take > x.cube.no_double),
        "25 of your 36 rolls win": (finishing_throws(x.start), f.WAYS),
        "never get to use the cube": finishing_throws(x.start.turned) == f.WAYS,
    },
    "the-cube/gammon-risk": lambda x: {
        "after a take costs 4": f.GAMMON * f.DOUBLED,
        "one win in four is not enough": (
            f.ONE,
            games := f.games_for_each_win_needed(),
            x.wins > 1 / games and x.cube.double_take > 1,
        ),
        "With two on the bar and no anchor": x.start.mine[f.BAR] + len(x.start.made(18)),
    },
    "the-cube/too-good": lambda x: {
        "you win just 1": f.WIN,
        "expect more by playing on": x.cube.no_double > 1,
    },
    "matches/nothing-to-lose": lambda x: {
        "needs just one point": min(x.away),
        "you trail 3 to 4 in a match to 5": (x.score[0] < x.score[1], _match(x)),
        "You are the underdog: just 14 of your 36 rolls win": (
            x.wins < 0.45 and finishing_throws(x.start.turned) == f.WAYS,
            finishing_throws(x.start),
            f.WAYS,
        ),
        "may as well be worth 2": x.away[0],
    },
    "matches/the-leaders-cube": lambda x: {
        "The leader has more to lose": (x.score[0] > x.score[1], x.cube.take_point > 0.3),
        "You lead 3 to 0 in a match to 5": (x.score[0] > x.score[1], _match(x)),
        "well ahead in the race": x.lead > 0 and x.wins > 0.67,
        "take and redouble at once, putting four points": f.DOUBLED**2
        if x.cube.double_take < 1 and _redouble_gains(x)
        else None,
    },
    "matches/gammons-are-worthless": lambda x: {
        "At 4-all in a match to 5, only winning counts": (
            sorted(set(x.score)),
            x.stakes.length,
            max(x.away) == 1,
        ),
        "costs nothing extra": max(x.away) == 1,
        "the best chance to win": _wins(x.after, x) == max(_wins(b, x) for b in x.boards),
    },
    "matches/two-away": lambda x: {
        "both sides need two points": sorted(set(x.away)),
        "a pass leaves you well behind": x.cube.take_point < 0.35,
        "about one win in three": (f.ONE, round(1 / x.cube.take_point)),
        "3-all in a match to 5": (sorted(set(x.score)), x.stakes.length),
        "misses with 11 rolls of 36. That is a take in unlimited play": (
            f.WAYS - finishing_throws(x.start.turned),
            f.WAYS if _is_unlimited_take(x) else None,
        ),
    },
}
