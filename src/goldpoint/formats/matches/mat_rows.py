"""One row of a text transcript, split by its words, since its columns cannot be trusted."""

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
    rf"""
      (?P<number>[0-9]+\))
    | (?P<roll>[1-6][1-6])\s*:
    | (?P<move>{_POINT}(?:\s*/\s*{_POINT})+(?:\s*\([1-4]\)\*?)?)(?![\w/(])
    | illegal\s+(?:play|move)\s*\((?P<board>(?:[^;]*;){{38}}[^)]*)\)
    | (?P<marker>illegal\s+(?:play|move)\s*\()
    | (?P<unknown>\?{{3,}})
    | (?P<double>(?:re)?doubles?\b)(?:\s*=>\s*[0-9]+)?
    | (?P<beaver>beavers?\b)(?:\s*=>\s*[0-9]+)?
    | (?P<raccoon>racc?oons?\b)
    | (?P<take>(?:takes?|accepts?)\b)
    | (?P<pass>(?:drops?|pass(?:es)?|rejects?)\b)
    | (?P<win>wins\b)(?:\s*(?P<won>[0-9]+))?
    | (?P<loss>(?:resign(?:s|ed)?|loss?es)\b)(?:\s*(?P<lost>[0-9]+)(?![0-9:)]))?
    | (?P<comment>;.*)
    | (?P<stray>\S+)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_DAMAGED = re.compile(r"[0-9]/|/[0-9]|^[0-9]+:$")
_BOARD_FIELDS = slice(12, 38)


class Kind(StrEnum):
    ROLL = "roll"
    DOUBLE = "double"
    BEAVER = "beaver"
    TAKE = "take"
    PASS = "pass"
    WIN = "win"
    LOSS = "loss"


@dataclass(slots=True)
class Cell:
    """What one player did."""

    kind: Kind
    column: int
    figure: int | None = None
    """A roll's two digits, or the points won or lost."""
    play: str | None = ""
    boards: tuple[Position, ...] = ()


def read_row(line: str, place: Place) -> list[Cell]:
    """The cells of a row, less stray words. Raises `MatchFileError` for a damaged roll or move."""
    cells: list[Cell] = []
    for token in _TOKEN.finditer(line.expandtabs()):
        if kind := next((kind for kind in Kind if token[kind]), None):
            figure = token["roll"] or token["won"] or token["lost"]
            cells.append(Cell(kind, token.start(), int(figure) if figure else None))
        elif token["move"] or token["board"] or token["unknown"]:
            if not cells or cells[-1].kind is not Kind.ROLL:
                raise MatchFileError(
                    "invalid_match.mat.no_roll", place=place, text=excerpt(token[0])
                )
            _extend(cells[-1], token, place)
        elif token["marker"]:
            raise _damaged_board(place)
        elif token["raccoon"]:
            raise MatchFileError("invalid_match.raccoon", place=place)
        elif _DAMAGED.search(token["stray"] or ""):
            raise MatchFileError(
                "invalid_match.mat.not_a_move", place=place, text=excerpt(token[0])
            )
    return cells


def _extend(cell: Cell, token: re.Match[str], place: Place) -> None:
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
