"""What the practice positions claim, in their titles, notes and debriefs."""

from harness.recount import tally
from tests.course.claims import facts as f
from tests.course.claims.facts import board, equity

_BLACK = "1x2 17x2 19x3 20x3 21x3 22x2"


def _wins(x):
    """White's chance if Black were to roll, which understates it a little."""
    return f.chances(x.start.state).win


def _survives_sixes(highest):
    (after,) = f.results(board(f"{highest} 4x3 3x2", _BLACK), 6, 6)
    return f.is_safe(after)


def _hit_late(home):
    return f.chances(board(f"24 23 18 {home}", "bar 19x5 20x5 21x4").state).win


CLAIMS = {
    "bar": lambda x: {
        "blocked 19, 20 and 21": x.blocks_at_entry,
        "Two checkers together": f.BLOCK,
        "always leave you a way in": f.can_move(board("bar 23x2", "19x2 20x2 21x2 22x2 24x2"), 2),
    },
    "bar-two": lambda x: {
        "Two on the bar": x.start.mine[f.BAR],
        "blocked only 19 and 21": (len(x.blocks_at_entry) < 3, x.blocks_at_entry),
        "an anchor matters more than building": equity(
            board("22x2 24 13x2 8x2 6x4 5x2 4x2", blacks := "12x4 16x2 17x3 19x4 21x2")
        )
        > equity(board("24 23 22 13x2 7x2 6x4 5x2 4x2", blacks)),
    },
    "bar-last": lambda x: {
        "your only checker back, so there is nobody": [x.start.checkers(7) == 1] * 2,
    },
    "hit": lambda x: {
        "Three targets": len(x.black_blots),
        "your 20, 11 and 7 points": x.black_blots[::-1],
        "The further it has come, the more it loses": [f.rises(map(f.pips_lost, x.black_blots))]
        * 2,
        "the two together": f.DICE,
    },
    "hit-runner": lambda x: {
        "on your 11, one pip from safety": (
            x.black_last,
            x.blocks[0] - x.black_last,
            x.black_blots == [x.black_last],
        ),
        "far more rolls": tally(board("15 13 24x2", "11").can_hit)
        > 1.5 * tally(board("13x2 24x2", "11").can_hit),
    },
    "hit-late": lambda x: {
        "far behind": -x.lead > x.start.turned.pips / 4,
        "a blot on your 18": x.black_blots,
        "wins games only if your home is ready": _hit_late("6x3 5x3 4x2 3x2 2x2")
        > 2 * _hit_late("2x6 1x6"),
    },
    "home": lambda x: {
        "The two sides have passed each other": None if x.start.contact else len(x.start.state),
    },
    "home-past": lambda x: {
        "waiting on your 1 point": x.blocks[0],
        "two checkers at a time": f.BLOCK,
    },
    "home-gammon": lambda x: {
        "Black is far ahead": _wins(x) < 0.02,
        "Aim for the 6 point": max(f.HOME),
    },
    "bearoff": lambda x: {"An even race": x.lead == 0},
    "bearoff-gaps": lambda x: {
        "Your 4, 3 and 1 points are empty": [p for p in f.HOME[::-1] if not x.start.mine[p]],
        "take nothing off": not any(
            mine[0] > x.start.mine[0]
            for die in f.DIE
            if not x.start.mine[die]
            for mine, _ in f.single_moves(x.start.state, die)
        ),
    },
    "bearoff-contact": lambda x: {
        "waiting on your 1 point": x.blocks[0],
        "safety comes before speed": equity(board("5x4 4x3 3x2 2x2", _BLACK))
        > equity(board("6 5x2 4x3 3x2 2x2", _BLACK)),
        "Empty your highest point first": board("5x4 4x4 3x2", _BLACK).awkward
        < board("6x2 5x2 4x4 3x2", _BLACK).awkward,
        "an even number of checkers on the highest two, a 6-6 leaves no blot": (
            [_survives_sixes("6x2 5x2") and not _survives_sixes("6x2 5x3")] * 2,
            f.DICE,
            [max(f.DIE)] * f.DICE,
        ),
    },
}
