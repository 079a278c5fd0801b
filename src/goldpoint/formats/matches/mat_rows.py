"""This module splits a transcript's row into cells by its words, as its columns are unreliable."""

import re
from dataclasses import dataclass
from enum import StrEnum

from goldpoint.formats.matches.errors import (
    MatchFileError,
    Place,
    excerpt,
    located,
)
from goldpoint.formats.matches.recorded_play import signed_board
from goldpoint.rules.position import Position

_POINT = r"(?:bar|off|b|o|[0-9]{1,2})\*?"
_TOKEN = re.compile(
    rf"""(?=\S)(?:
      (?P<number>[0-9]+\))
    | (?P<roll>[1-6][1-6])\s*:
    | (?P<spare_die>(?:0/0|off/off)(?:\([1-3]\))?)(?![\w/(])
    | (?P<move>{_POINT}(?:\s*/\s*{_POINT})+(?:\s*\([1-4]\)\*?)?)(?![\w/(])
    | illegal\s+(?:play|move)\s*\((?P<board>(?:[^;]*+;){{38}}[^)]*)\)
    | (?P<marker>illegal\s+(?:play|move)\s*\()
    | (?P<unknown>\?{{3,}})
    | (?P<double>(?:re)?doubles?\b)(?:\s*=>\s*(?P<offered>[0-9]+))?
    | (?P<beaver>(?:beavers?|racc?oons?)\b)(?:\s*=>\s*[0-9]+)?
    | (?P<take>(?:takes?|accepts?)\b)
    | (?P<pass>(?:drops?|pass(?:es)?|rejects?)\b)
    | (?P<win>wins\b)(?:\s*(?P<won>[0-9]+))?
    | (?P<stop>resigned\s+(?:game|match)\b|00\s*:(?:\s*\?+)?)
    | (?P<loss>(?:resign(?:s|ed)?|loss?es)\b)(?:\s*(?P<lost>[0-9]+)(?![0-9:)]))?
    | (?P<comment>;.*)
    | (?P<stray>\S+)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_DAMAGED = re.compile(r"[0-9]/|/[0-9]|^[0-9]+:$")
_PARTS_OF_A_PLAY = ("move", "board", "marker", "unknown")
_MOST_CELLS = 6
_BOARD_FIELDS = slice(12, 38)


class CellKind(StrEnum):
    ROLL = "roll"
    DOUBLE = "double"
    BEAVER = "beaver"
    TAKE = "take"
    PASS = "pass"
    WIN = "win"
    LOSS = "loss"
    STOP = "stop"
    """A stop is a resignation that may stand in either player's column."""


_KINDS = {kind.value: kind for kind in CellKind} | {
    "won": CellKind.WIN,
    "lost": CellKind.LOSS,
    "offered": CellKind.DOUBLE,
}
"""The last group of `_TOKEN` that a word fills gives the kind of cell that the word begins."""


@dataclass(slots=True)
class Cell:
    """A `Cell` is what one player did in one row."""

    kind: CellKind
    column: int
    figure: int | None = None
    """The figure is a roll's two digits, the points won or lost, or the cube after a double."""
    play: str | None = ""
    boards: tuple[Position, ...] = ()
    fault: MatchFileError | None = None


def read_row(line: str, place: Place) -> list[Cell]:
    """Split a row into cells, skipping stray words. A damaged roll or move gets a `fault`.

    Raises `MatchFileError` if the row has far too many cells.
    """
    cells: list[Cell] = []
    for token in _TOKEN.finditer(line.expandtabs()):
        if kind := _KINDS.get(token.lastgroup or ""):
            figure = token["roll"] or token["won"] or token["lost"] or token["offered"]
            cells.append(Cell(kind, token.start(), int(figure) if figure else None))
        elif token.lastgroup in _PARTS_OF_A_PLAY or _DAMAGED.search(token["stray"] or ""):
            if not cells or cells[-1].kind is not CellKind.ROLL or token[0].endswith(":"):
                cells.append(Cell(CellKind.ROLL, token.start()))
            try:
                if not cells[-1].fault:
                    _extend(cells[-1], token, place)
            except MatchFileError as fault:
                cells[-1].fault = fault.with_traceback(None)
        if len(cells) > _MOST_CELLS:
            raise MatchFileError("invalid_match.mat.crowded_row", place=place)
    return cells


def _extend(cell: Cell, token: re.Match[str], place: Place) -> None:
    if token["stray"]:
        raise MatchFileError("invalid_match.mat.not_a_move", place=place, text=excerpt(token[0]))
    if token["marker"]:
        raise _damaged_board(place)
    if cell.figure is None:
        raise MatchFileError("invalid_match.mat.no_roll", place=place, text=excerpt(token[0]))
    if token["move"]:
        cell.play = f"{cell.play or ''} {''.join(token['move'].lower().split())}".lstrip()
    elif token["board"]:
        try:
            counts = [int(count) for count in token["board"].split(";")[_BOARD_FIELDS]]
        except ValueError as error:
            raise _damaged_board(place) from error
        with located(place):
            board = signed_board(counts)
        # It is drawn for the next player to roll as a rule, but nothing in it says so for sure.
        cell.boards = (board.flipped(), board)
    elif not cell.play:
        cell.play = None


def _damaged_board(place: Place) -> MatchFileError:
    return MatchFileError("invalid_match.mat.damaged_board", place=place)
