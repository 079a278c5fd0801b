"""A misreading is a stored copy of a file's game that has the wrong rules, board or ending."""

from goldpoint.rules.actions import Opened, Rolled
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import START, Side
from goldpoint.rules.record import Record

_Shift = tuple[Side, tuple[int, ...]]
"""A shift says who moved, and by how much the count on each of their points changed."""


def is_misreading(stored: Record, true: Record, white: Side) -> bool:
    """Tell whether `stored` is a misreading of `true`, whose side `white` is White in `stored`.

    The caller has paired the two by their score. A game that was replayed from the wrong board
    broke off early, so the copy may be the shorter.
    """
    called = {white: Side.WHITE, white.opponent: Side.BLACK}
    result, true_result = stored.game.result, true.game.result
    if result and not (true_result and called[true_result.winner] is result.winner):
        return False
    if stored.start.position == START != true.start.position:
        is_wrong = not (result and true_result) or result.points == true_result.points
    else:
        is_under_scored = (
            bool(result and true_result and true_result.is_forfeit) and stored.game.goes_on
        )
        is_whole = not result or len(_throws(stored)) == len(_throws(true))
        is_wrong = is_whole and (is_under_scored or _length(stored) != _length(true))
    if not is_wrong or _throws(stored) != _throws(true)[: len(_throws(stored))]:
        return False
    true_shifts = {n: (called[side], shift) for n, (side, shift) in _shifts(true).items()}
    return _shifts(stored).items() <= true_shifts.items()


def throws_before(record: Record, seq: int) -> int:
    """Count the rolls before a place in the log.

    The count is the same however the game was read.
    """
    return len(_throws(record, seq))


def _throws(record: Record, before: int | None = None) -> list[Roll]:
    throws = [record.start.roll] if record.start.roll else []
    for action in record.actions[:before]:
        if isinstance(action, Opened):
            throws.append(Roll.of(action.white, action.black))
        elif isinstance(action, Rolled):
            throws.append(action.roll)
    return throws


def _length(record: Record) -> int:
    return record.start.stakes.length


def _shifts(record: Record) -> dict[int, _Shift]:
    """Index each legal play by its roll's number, in a form that does not depend on the board."""
    return {
        throws_before(record, turn.seq): (
            turn.side,
            tuple(
                new - old for old, new in zip(turn.position.own, turn.play.result.own, strict=True)
            ),
        )
        for turn in record.turns
    }
