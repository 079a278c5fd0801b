"""This module draws a position in plain text, for a terminal or a forum. X is on roll."""

from collections.abc import Sequence

from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, OFF, Checkers, Position, Side, opposite, pips
from goldpoint.rules.stakes import Stakes
from goldpoint.words.catalogue import say

_ROWS = 5
_LETTERS = {Side.WHITE: "X", Side.BLACK: "O"}


def stakes_and_cube(stakes: Stakes) -> str:
    """Say what is being played for, and where the cube is."""
    owner, value = stakes.cube.owner if stakes.cube else None, stakes.points(1)
    cube = Message.of("text_board.cube_in_the_middle", value=value)
    if owner:
        cube = Message.of("text_board.cube_owned", value=value, owner=_LETTERS[owner])
    return say(Message.of("text_board.terms", play=_kind_of_play(stakes), cube=cube))


def _kind_of_play(stakes: Stakes) -> Message:
    length, x, o = stakes.length, stakes.white_score, stakes.black_score
    if stakes.crawford:
        return Message.of("text_board.crawford", length=length, x=x, o=o)
    if length:
        return Message.of("text_board.match", length=length, x=x, o=o)
    return Message.of("text_board.jacoby") if stakes.jacoby else Message.of("text_board.unlimited")


def diagram(position: Position) -> str:
    top, bottom = range(13, 25), range(12, 0, -1)
    edge = " +" + "-" * 19 + "+" + "-" * 19 + "+"
    return "\n".join(
        [
            _line([str(point) for point in top], " "),
            edge,
            *(_line([_cell(position, point, row) for point in top]) for row in range(_ROWS)),
            _line([""] * len(top)),
            *(_line([_cell(position, p, row) for p in bottom]) for row in reversed(range(_ROWS))),
            edge,
            _line([str(point) for point in bottom], " "),
            "",
            _counts(Message.of("text_board.you"), position.own),
            _counts(_LETTERS[Side.BLACK], position.other),
        ]
    )


def _counts(name: Message | str, side: Checkers) -> str:
    bar, off = side[BAR], side[OFF]
    return say(Message.of("text_board.counts", name=name, pips=pips(side), bar=bar, off=off))


def _line(cells: Sequence[str], wall: str = "|") -> str:
    left, right = ("".join(f"{cell:>3}" for cell in half) for half in (cells[:6], cells[6:]))
    return f" {wall}{left} {wall}{right} {wall}".rstrip()


def _cell(position: Position, point: int, row: int) -> str:
    count = position.own[point] or position.other[opposite(point)]
    if count > _ROWS and row == _ROWS - 1:
        return str(count)
    if count > row:
        return "X" if position.own[point] else "O"
    return "." if row == 0 else ""
