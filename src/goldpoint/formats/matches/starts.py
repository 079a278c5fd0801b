"""The board on which a recorded game begins."""

from goldpoint.formats.matches.errors import MatchFileError, Place
from goldpoint.rules.position import Position

_NACKGAMMON_SIDE = {24: 2, 23: 2, 13: 4, 8: 3, 6: 4}
NACKGAMMON = Position.of(_NACKGAMMON_SIDE, _NACKGAMMON_SIDE)


def other_start(board: Position | None, place: Place) -> MatchFileError:
    """The refusal of a game that does not begin at the normal start."""
    if board == NACKGAMMON:
        return MatchFileError("invalid_match.nackgammon", place=place)
    return MatchFileError("invalid_match.board_set_up", place=place)
