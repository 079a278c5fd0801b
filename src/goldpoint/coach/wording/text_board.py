"""A position in plain text, for a terminal or a forum. X is on roll."""

from collections.abc import Sequence

from goldpoint.rules.position import BAR, OFF, Position, Side, opposite, pips
from goldpoint.rules.stakes import Stakes

_ROWS = 5


def terms(stakes: Stakes) -> str:
    owner = stakes.cube.owner if stakes.cube else None
    where = {Side.WHITE: "owned by X", Side.BLACK: "owned by O", None: "in the middle"}[owner]
    play = "Unlimited play, Jacoby rule" if stakes.jacoby else "Unlimited play"
    if stakes.length:
        score = f"X {stakes.white_score}, O {stakes.black_score}"
        play = f"Match to {stakes.length}, {score}"
        if stakes.crawford:
            play += ", Crawford game"
    return f"{play}. The cube is on {stakes.points(1)}, {where}."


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
            *(
                f"{name}: {pips(side)} pips, {side[BAR]} on the bar, {side[OFF]} off"
                for name, side in zip(("X (you)", "O"), position, strict=True)
            ),
        ]
    )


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
