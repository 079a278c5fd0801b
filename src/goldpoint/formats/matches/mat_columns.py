"""This module decides which player's column each cell of a text transcript is in."""

import re
from dataclasses import dataclass
from statistics import median

from goldpoint.formats.matches.errors import (
    MatchFileError,
    Place,
)
from goldpoint.formats.matches.mat_rows import Cell, CellKind
from goldpoint.formats.matches.match import SIDES
from goldpoint.formats.matches.transcript import CheckerEntry, CubeEntry, Ending, Entry
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.position import Side

_RESULTS = (CellKind.WIN, CellKind.LOSS, CellKind.STOP)
_ENDS_MATCH = re.compile(r"(?:and\s+the|resigned)\s+match", re.IGNORECASE)
_USUAL_RIGHT_COLUMN = 33
_WIDEST_SQUEEZED_GAP = 4


@dataclass(frozen=True, slots=True)
class TextRow:
    place: Place
    text: str
    cells: list[Cell]


class Columns:
    """`Columns` gives each cell in a game's rows its side: by order of play, or else by spacing."""

    def __init__(self, rows: list[TextRow], heading: list[str], sides: tuple[Side, Side] = SIDES):
        self._rows, self._sides = rows, sides
        lines = [*heading, *(row.text for row in rows)]
        self._has_indents = any(line[:1].isspace() for line in lines)
        starts = [row.cells[1].column for row in rows if len(row.cells) > 1]
        self._middle = 0.6 * (median(starts) if starts else _USUAL_RIGHT_COLUMN)
        # Gaps all of one small width are what is left of columns that have been squeezed.
        gaps = {len(gap) for line in lines for gap in re.findall(r"\s{2,}", line)}
        self._has_gaps = len(gaps) > 1 or max(gaps, default=0) > _WIDEST_SQUEEZED_GAP

    def entries(self) -> list[Entry]:
        entries: list[Entry] = []
        for index, row in enumerate(self._rows):
            acts = [cell for cell in row.cells if cell.kind not in _RESULTS]
            if len(acts) > 2:
                raise MatchFileError("invalid_match.mat.crowded_row", place=row.place)
            for cell in acts:
                side = self._by_order(row, cell) if len(acts) == 2 else None
                if not (side or entries):
                    side = self._opener(index, cell)
                entries.append(_entry(row.place, side, cell))
        return entries

    def ending(self) -> Ending | None:
        results = [(row, cell) for row in self._rows for cell in row.cells if cell.kind in _RESULTS]
        if not results:
            return None
        results.sort(key=lambda result: result[1].kind is not CellKind.WIN)
        place, has_win = results[0][0].place, results[0][1].kind is CellKind.WIN
        ends_match = any(_ENDS_MATCH.search(row.text) for row, _ in results)
        if has_win:
            results = [(row, cell) for row, cell in results if cell.kind is not CellKind.STOP]
        winners = (
            side if cell.kind is CellKind.WIN else side.opponent
            for tell in (self._by_order, self._by_spacing)
            for row, cell in results
            if (side := tell(row, cell))
        )
        figures = (cell.figure for _, cell in results if cell.figure is not None)
        return Ending(place, next(winners, None), next(figures, None), ends_match)

    def _opener(self, index: int, cell: Cell) -> Side:
        row, later = self._rows[index], self._rows[index + 1 : index + 2]
        # The left player never leaves a row half filled while play goes on.
        if later and sum(each.kind not in _RESULTS for each in later[0].cells) == 2:
            return self._sides[1]
        if side := self._by_order(row, cell) or self._by_spacing(row, cell):
            return side
        return self._sides[bool(later) and later[0].cells[0].kind not in _RESULTS]

    def _by_order(self, row: TextRow, cell: Cell) -> Side | None:
        # A loss and a win fill both columns, even if run on from the row above.
        if cell.kind in _RESULTS and sum(each.kind in _RESULTS for each in row.cells) == 2:
            return self._sides[cell is row.cells[-1]]
        if len(row.cells) != 2:
            return None
        first, second = row.cells
        is_resignation = second.kind in (CellKind.LOSS, CellKind.STOP)
        if first.kind is CellKind.ROLL and is_resignation and second.column < self._middle:
            # A resignation may share a cell with the roll that prompted it.
            return self._sides[0] if self._has_gaps else self._sides[cell is second]
        return self._sides[cell is second]

    def _by_spacing(self, row: TextRow, cell: Cell) -> Side | None:
        if not self._has_gaps or not (cell.column or self._has_indents):
            return None
        return self._sides[cell.column > self._middle]


def _entry(place: Place, side: Side | None, cell: Cell) -> Entry:
    if cell.kind is not CellKind.ROLL:
        return CubeEntry(place, side, CubeAction(cell.kind), cell.figure)
    dice = divmod(cell.figure or 0, 10)
    return CheckerEntry(place, side, dice, cell.play, cell.boards, cell.fault)
