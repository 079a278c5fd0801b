"""What the lessons on the five ideas claim."""

from tests.course.claims import facts as f
from tests.course.claims.facts import is_safe, lead, shots
from tests.course.claims.scene import finishing_throws

_CLEARLY = 0.04
"""A gain in equity that no strong engine would dispute."""


def _best_play(x):
    return {"the best play": x.is_best(x.after)}


def _fewest_shots(x):
    return shots(x.after) == min(map(shots, x.boards))


def _blot(x):
    """The one blot that Black can hit after the answer."""
    (point,) = (point for point in x.after.lone() if shots(x.after, [point]))
    return point


def _ways_on(at):
    """The throws that make an anchor short of the 24 point, or get a checker out."""

    def is_on(after):
        return after.made(18, 23) or after.checkers(19) < at.checkers(19)

    return sum(any(map(is_on, f.results(at, *throw))) for throw in f.THROWS)


def _is_far(gap, at):
    """Whether a lead is a fifth of the pip count or more."""
    return gap >= min(at.pips, at.turned.pips) / 5


CLAIMS = {
    "points/the-golden-point": lambda x: {
        "have made is safe": not shots(x.after, x.made),
        "in your home are worth most": set(f.best_points()[:2]) <= set(f.HOME),
        "the best of all to make is the 5": (f.is_best_point(*x.made), x.made),
    },
    "points/the-four-point": lambda x: {
        "The 4 point is nearly as good as the 5": (
            x.made,
            f.worth(f.best_points()[0]) - f.worth(*x.made) < 0.1,
            f.best_points()[0],
        ),
    },
    "points/the-bar-point": lambda x: {
        "side by side are stronger than points apart": f.worth(7) > f.worth(10),
        "Your 7 is called the bar point": f.BAR_POINT,
        "The 8, 7 and 6 are three in a row": (list(x.after.row())[::-1], len(x.after.row())),
        "sixes from your 1 point are blocked": (x.made[0] - x.black_last, x.black_last),
    },
    "points/the-better-point": lambda x: {
        "more than one point to make": (x.made != x.made_by(x.tempting), len(x.made)),
        "Choose the better": x.gain > _CLEARLY,
        "The 9 point is useful, but the 5 point is worth far more": (
            x.made_by(x.tempting),
            x.made,
            x.gain > 2 * _CLEARLY - f.TOLERANCE,
        ),
    },
    "points/a-prime": lambda x: {
        "The longer it is, the fewer rolls get past it": [f.rises(map(f.escapes, (6, 5, 4, 3)))]
        * 2,
        "six in a row cannot be passed": f.FULL_PRIME,
        "Five in a row, from 8 to 4": (len(x.after.row()), f.ends(x.after.row())[::-1]),
        "Only a 6 gets Black out": (
            x.black_last + 1 == x.after.row()[0],
            [die for die in f.DIE if x.black_last + die not in x.after.made()],
        ),
    },
    "points/too-deep": lambda x: {
        "your 1 and 2 points have gone too far": [
            point for point in f.HOME if point <= x.made_by(x.tempting)[0] and x.gain > _CLEARLY
        ],
        "Leave the 2 point alone": x.made_by(x.tempting),
        "run to safety": not shots(x.after, x.landed),
        "one checker is safely out": (len(x.left), not shots(x.after, x.landed)),
    },
    "points/four-moves-well-spent": lambda x: {
        "make two points at once, but only good ones": (len(x.made), x.gain > _CLEARLY),
        "Make two good points, without giving up your 8": (len(x.made), x.start.row()[-1]),
        "The 20 is safe ground": (x.made[0], not shots(x.after, x.made)),
        "the 9 makes four in a row": (x.made[1], len(x.after.row())),
    },
    "points/trading-up": lambda x: {
        "the best point": f.is_best_point(*x.made),
        "rarely hits the two checkers you left": (shots(x.after) <= 6, len(x.after.lone())),
        "the 5 point lasts": x.made,
    },
    "shots/none-at-all": lambda x: {
        "leave none": is_safe(x.after),
        "Play safe": is_safe(x.after),
    },
    "shots/one-checker": lambda x: {
        "When two separate moves": len(x.dice),
        "with one checker": len(x.left),
        "Play safe": is_safe(x.after),
    },
    "shots/cover": lambda x: {
        "Only one roll in 36 hits the checker on 11": (
            shots(x.after) == shots(x.after, [_blot(x)]),
            shots(x.after),
            f.WAYS,
            _blot(x),
        ),
    },
    "shots/far-away": lambda x: {
        "much rarer": f.MOST_INDIRECT_SHOTS < f.FEWEST_DIRECT_SHOTS,
        "You must leave a blot. Leave it where the fewest rolls hit": (
            all(map(shots, x.boards)) and _fewest_shots(x)
        ),
        "Ten pips away, behind your own points, it faces just 2 shots": (
            _blot(x) - x.black_last,
            bool(x.after.made(x.black_last, _blot(x))),
            shots(x.after),
        ),
    },
    "shots/from-the-front": lambda x: {
        "the fewest shots": _fewest_shots(x),
        "The blot on 9 is eight pips from Black": (_blot(x), _blot(x) - x.black_last),
        "block half the ways": 1 - shots(x.after) / f.open_shots(_blot(x) - x.black_last),
    },
    "shots/very-close": lambda x: {
        "the fewest shots": _fewest_shots(x) and all(b.direct for b in x.boards),
        "That is 11 shots, the fewest that": (
            shots(x.after),
            shots(x.after) == f.FEWEST_DIRECT_SHOTS,
        ),
    },
    "shots/a-risk-worth-taking": lambda x: {
        "loses almost nothing": f.BAR - x.after.last <= 2,
        "to safety": not shots(x.after, x.landed),
        "left on 24 can be hit, but it has almost nothing to lose": (
            _blot(x),
            f.BAR - _blot(x) <= 2,
        ),
    },
    "shots/too-safe": lambda x: {
        "on one point is safe today": (
            sum(x.tempting.mine[p] > x.start.mine[p] for p in f.POINTS),
            is_safe(x.tempting),
        ),
        "the other die safely": not shots(x.after, range(19)),
        "watch more of the board": len(x.after.occupied(19)) > len(x.start.occupied(19)),
    },
    "hits/hit-and-cover": lambda x: {
        "Best of all is to hit and make a point": x.hit == x.made and x.is_best(x.after),
    },
    "hits/on-its-head": lambda x: {
        "your best points": x.hit[0] in f.best_points()[:3],
        "but for a better": f.worth(*x.made) > f.worth(f.BAR_POINT),
    },
    "hits/far-side": lambda x: {
        **_best_play(x),
        "better than making a point": bool(x.made_by(x.tempting)) and x.gain > _CLEARLY,
        "back 18 pips": x.after.turned.pips - x.start.turned.pips,
    },
    "hits/seven-away": lambda x: {
        **_best_play(x),
        "Seven pips away, and 17 pips lost": (x.left[0] - x.hit[0], f.pips_lost(*x.hit)),
    },
    "hits/which-one": lambda x: {
        "costs Black more, and which risks less": (
            x.after.turned.pips > x.tempting.turned.pips,
            min(x.after.lone()) > min(x.tempting.lone()),
        ),
        "the better hit": x.gain > _CLEARLY,
        "The hit on 18 takes 18 pips": (x.hit, f.pips_lost(*x.hit)),
        "on 5 would take only five": (
            x.tempting.hits_since(x.start),
            x.tempting.turned.pips < x.after.turned.pips,
            x.tempting.turned.pips - x.start.turned.pips,
        ),
    },
    "hits/two-at-once": lambda x: {
        "With two checkers on the bar": x.after.theirs[f.BAR],
        "Hit twice": len(x.hit),
    },
    "hits/not-worth-it": lambda x: {
        **_best_play(x),
        "almost nothing": x.tempting.turned.pips - x.start.turned.pips <= 2,
        "gained one pip": x.tempting.turned.pips - x.start.turned.pips,
    },
    "hits/too-dangerous": lambda x: {
        **_best_play(x),
        "The more points are made there, the more it costs": [
            f.rises(map(f.failures_to_enter, range(7)))
        ]
        * 2,
        "well ahead": _is_far(x.lead, x.start),
        "four home points": len(x.blocks_at_entry),
        "One hit in return": min(map(len, filter(None, x.tempting.can_be_hit.values()))),
    },
    "back-checkers/an-anchor": lambda x: {
        "the hardest journey": x.start.last in f.BLACKS_HOME,
        "Two together there": f.BLOCK,
        "The 20 point is the best": (f.best_anchor(), x.is_best(x.after)),
        "the best anchor": x.made == [f.best_anchor()],
        "From 20": x.made,
        "always have somewhere to enter": x.made[0] in f.BLACKS_HOME,
    },
    "back-checkers/step-up-together": lambda x: {
        "the best point that you can at home": f.is_best_point(x.made[-1]),
        "A higher anchor": x.made[0] < x.start.last,
    },
    "back-checkers/join-your-friends": lambda x: {
        "One back checker alone": x.start.checkers(19),
        "to safety": is_safe(x.after),
    },
    "back-checkers/run": lambda x: {
        "nothing left to attack": is_safe(x.after),
        "leave nothing to hit": is_safe(x.after),
        "safe on 14, and you are well ahead": (
            is_safe(x.after),
            x.landed[0],
            _is_far(lead(x.after), x.after),
        ),
    },
    "back-checkers/split": lambda x: {
        "more rolls make a good anchor or get out": _ways_on(x.after) > _ways_on(x.tempting),
        "the other die safely": not shots(x.after, range(19)),
        "Left on 24": x.tempting.last,
    },
    "back-checkers/the-edge": lambda x: {
        "The closer a checker stands to a prime, the more numbers jump it": [
            f.rises(f.escapes(4, gap) for gap in (2, 1, 0))
        ]
        * 2,
        "Step closer to the wall, and play the 6": (x.after.last < x.start.last, x.high),
        "From 23, both a 5 and a 6 clear the wall": (
            x.after.last,
            [die for die in f.DIE if x.after.last - die < min(x.blocks_at_entry)],
        ),
    },
    "back-checkers/hold-on": lambda x: {
        **_best_play(x),
        "not always right": x.gain > _CLEARLY,
        "with one checker": x.start.checkers(19) - x.tempting.checkers(19),
    },
    "back-checkers/at-a-price": lambda x: {
        **_best_play(x),
        "One checker is wasted, but nobody can be hit": (x.after.checkers(1, 1), is_safe(x.after)),
    },
    "race/get-past": lambda x: {
        **_best_play(x),
        "the lower you lead the race": (x.start.pips < x.start.turned.pips, x.lead > 0),
        "nothing can stop you": not x.after.contact,
        "You are ahead": x.lead > 0,
        "Nobody can be hit": not x.after.contact,
        "the favourite": f.chances(x.after.state).win > 0.6,
    },
    "race/while-you-can": lambda x: {
        **_best_play(x),
        "past safely": is_safe(x.after),
        "far ahead": _is_far(x.lead, x.start),
        "only a race": not x.after.contact,
    },
    "race/after-the-roll": lambda x: {
        **_best_play(x),
        "a little behind": -8 <= x.lead < 0,
        "20 pips ahead": (lead(x.after), lead(x.after) > 0),
    },
    "race/save-the-gammon": lambda x: {
        "One checker off saves the gammon": x.taken_off
        if finishing_throws(x.start.turned) == f.WAYS
        else None,
    },
    "race/stay-behind": lambda x: {
        **_best_play(x),
        "Your best hope": f.chances(x.after.state).win > f.chances(x.tempting.state).win,
        "You are far behind": _is_far(-x.lead, x.start),
    },
    "race/leave-one": lambda x: {
        **_best_play(x),
        "One checker is enough": (x.after.checkers(19), x.is_best(x.after)),
        "You are far behind": _is_far(-x.lead, x.start),
        "One runs, and one keeps watch": (len(x.left), x.after.checkers(19)),
    },
}
