"""This module says whose gammon or cube has a new price, where the stakes make a play wrong."""

from typing import NamedTuple

from goldpoint.coach.grading.assessment import ADVICE_DEPTH
from goldpoint.coach.grading.cube import gain_from_doubling
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.score import CUBE, Blame
from goldpoint.engine.match_equity import match_wins, worth
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes

_WHOSE = {Side.WHITE: "own", Side.BLACK: "their"}
_CHEAP, _DEAR = 0.8, 1.2
"""A gammon's price is spoken of only outside these limits. The usual price is 1."""
_LEAST_GAMMONS = 0.005
_LEAST_SHIFT = 0.008
_CLEAR_DOUBLE = 0.02
_CLEAR_WINS = 0.02
OPEN_ENDED = frozenset(
    f"score.{name}" for name in ("jacoby", "other_doubles", "no_doubles", "cube.own", "cube.theirs")
)
"""These sentences do not say how the plays differ, so a reason about the board must follow."""


class _Shift(NamedTuple):
    """A `_Shift` is what a new price for one side's gammons adds to the better play's lead."""

    size: float
    winner: Side
    price: float


def stakes_reason(worse: Verdict, blamed: Blame, evaluator: Evaluator) -> Message:
    """Say at what stakes the worse play would do, and why it does not at the real ones."""
    if blamed.principle != CUBE:
        return _score_reason(worse, evaluator)
    if blamed.stakes.cube and blamed.stakes.cube.owner is Side.BLACK:
        gains_wins = worse.best_chances.win - worse.chances.win >= _CLEAR_WINS
        return Message("score.cube.own_wins" if gains_wins else "score.cube.own")
    if _invites_a_double(worse, evaluator):
        return Message.of("score.cube.invited")
    return Message.of("score.cube.theirs")


def gammon_reason(worse: Verdict) -> Message | None:
    """Say whose gammons have changed their price at this cube, in the best play's favour."""
    stakes = worse.stakes
    if max(map(stakes.away, Side)) <= stakes.points(1):
        return Message.of("score.last_game")
    shift = _shift(worse, stakes)
    if shift is None:
        return None
    whose, need = _WHOSE[shift.winner], stakes.away(shift.winner)
    if need <= stakes.points(1):
        return Message(f"score.{whose}.worthless")
    if shift.price > 1 and need <= stakes.points(2):
        return Message(f"score.{whose}.for_the_match")
    chances = {
        name: _match_chance(stakes, shift.winner, level)
        for name, level in (("single", 1), ("gammon", 2))
    }
    return Message(f"score.{whose}.{'dear' if shift.price > 1 else 'cheap'}", chances)


def doubled_gammon_reason(worse: Verdict) -> Message | None:
    """Say whose gammons change their price after the next double, in the best play's favour."""
    stakes = worse.stakes
    doubled = [stakes.doubled(side.opponent) for side in Side if stakes.may_double(side)]
    shift = _shift(worse, doubled[0]) if doubled else None
    if shift is None:
        return None
    whose, need = _WHOSE[shift.winner], stakes.away(shift.winner)
    if need <= 2 * stakes.points(1):
        return Message(f"score.doubled.{whose}.worthless")
    if shift.price > 1 and need <= 2 * stakes.points(2):
        return Message(f"score.doubled.{whose}.for_the_match")
    return Message(f"score.doubled.{whose}.{'dear' if shift.price > 1 else 'cheap'}")


def _score_reason(worse: Verdict, evaluator: Evaluator) -> Message:
    stakes = worse.stakes
    if not stakes.length:
        gains_wins = worse.best_chances.win > worse.chances.win
        return Message.of("score.jacoby_wins") if gains_wins else Message.of("score.jacoby")
    if _invites_a_double(worse, evaluator):
        is_behind = stakes.away(Side.BLACK) > stakes.away(Side.WHITE)
        return Message.of("score.invites_trailer") if is_behind else Message.of("score.invites")
    if reason := gammon_reason(worse) or doubled_gammon_reason(worse):
        return reason
    if any(map(stakes.may_double, Side)):
        return Message.of("score.other_doubles")
    return Message.of("score.no_doubles")


def _invites_a_double(worse: Verdict, evaluator: Evaluator) -> bool:
    """Tell whether the opponent should double at once after the worse play, but not the best."""
    theirs = worse.stakes.seen_by(Side.BLACK)
    if not theirs.may_double(Side.WHITE) or worse.play.result.is_over or worse.best.result.is_over:
        return False
    after_worse, after_best = (
        gain_from_doubling(evaluator.cube(play.result.flipped(), theirs, ADVICE_DEPTH))
        for play in (worse.play, worse.best)
    )
    return after_worse >= _CLEAR_DOUBLE and after_best < 0


def _shift(worse: Verdict, stakes: Stakes) -> _Shift | None:
    """Find the change in a gammon's price that does most for the best play, if any does much."""
    best, other = worse.best_chances, worse.chances
    gains = {
        Side.WHITE: best.win_gammon - other.win_gammon,
        Side.BLACK: other.lose_gammon - best.lose_gammon,
    }
    shifts = [
        _Shift(gain * (price - 1), winner, price)
        for winner, gain in gains.items()
        if abs(gain) >= _LEAST_GAMMONS and not _CHEAP < (price := _price(stakes, winner)) < _DEAR
    ]
    return max((shift for shift in shifts if shift.size >= _LEAST_SHIFT), default=None)


def _price(stakes: Stakes, winner: Side) -> float:
    """Work out what a side's gammon adds to its win, where 1 is usual."""
    return worth(stakes.seen_by(winner), stakes.points(2)) - 1


def _match_chance(stakes: Stakes, winner: Side, level: int) -> int:
    """Return a side's chance of the match, in 100, if it wins a single game (1) or gammon (2)."""
    return round(100 * match_wins(stakes.seen_by(winner), stakes.points(level)))
