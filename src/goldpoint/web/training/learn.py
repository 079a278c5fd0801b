"""This module draws the Learn page's diagrams from real positions and legal plays."""

from typing import NamedTuple

from goldpoint.coach.grading.book import BOOK, BookEntry
from goldpoint.coach.positions.shots import danger
from goldpoint.course.practice import practice
from goldpoint.rules.position import START, Position
from goldpoint.web.board.diagrams import diagram
from goldpoint.web.board.wire import Diagram

_SHOTS = Position.of({21: 2, 13: 3, 10: 1, 8: 3, 6: 5, 5: 1}, {24: 2, 13: 5, 8: 2, 6: 4, 5: 2})
_ANCHOR = Position.of({24: 2, 13: 4, 8: 3, 6: 4, 4: 2}, {24: 2, 13: 4, 9: 1, 8: 2, 6: 4, 4: 2})


class RulesFigure(NamedTuple):
    """A `RulesFigure` is what one diagram shows."""

    position: Position
    dice: str = ""
    notation: str = ""
    marks: tuple[int, ...] | range = ()
    badges: dict[int, int] | None = None


def examples() -> dict[str, RulesFigure]:
    shots = danger(_SHOTS)
    return {
        "set_up": RulesFigure(START, marks=range(1, 7)),
        "moving": RulesFigure(START, "53", "13/8 13/10"),
        "hitting": RulesFigure(practice("hit").position, "61", "13/7* 8/7"),
        "entering": RulesFigure(practice("bar").position, "53", "bar/22 13/8", marks=(19, 20, 21)),
        "bearing_off": RulesFigure(practice("bearoff").position, "64", "6/off 4/off"),
        "points": RulesFigure(START, "31", "8/5 6/5", marks=(5,)),
        "shots": RulesFigure(_SHOTS, badges={point: shots.shots(point) for point in shots.rolls}),
        "anchor": RulesFigure(_ANCHOR, "44", "24/20(2) 13/9(2)", marks=(20,)),
    }


def diagrams() -> dict[str, Diagram]:
    return {name: diagram(*example) for name, example in examples().items()}


def book_diagrams() -> dict[BookEntry, Diagram]:
    return {entry: diagram(START, str(entry.roll), entry.notation) for entry in BOOK}
