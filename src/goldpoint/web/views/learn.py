"""The Learn page's diagrams, drawn from real positions and legal plays."""

from collections.abc import Mapping

from goldpoint.coach.book import BOOK, BookEntry
from goldpoint.coach.shots import danger
from goldpoint.course.practice import practice
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import START, Position, Side
from goldpoint.web import wire
from goldpoint.web.views.pictures import picture

_SHOTS = Position.of({21: 2, 13: 3, 10: 1, 8: 3, 6: 5, 5: 1}, {24: 2, 13: 5, 8: 2, 6: 4, 5: 2})
_ANCHOR = Position.of({24: 2, 13: 4, 8: 3, 6: 4, 4: 2}, {24: 2, 13: 4, 9: 1, 8: 2, 6: 4, 4: 2})


def diagrams() -> dict[str, wire.Diagram]:
    shots = danger(_SHOTS)
    return {
        "set_up": _diagram(START, marks=range(1, 7)),
        "moving": _diagram(START, "53", "13/8 13/10"),
        "hitting": _diagram(practice("hit").position, "61", "13/7* 8/7"),
        "entering": _diagram(practice("bar").position, "53", "bar/22 13/8", marks=(19, 20, 21)),
        "bearing_off": _diagram(practice("bearoff").position, "64", "6/off 4/off"),
        "points": _diagram(START, "31", "8/5 6/5", marks=(5,)),
        "shots": _diagram(_SHOTS, badges={point: shots.shots(point) for point in shots.rolls}),
        "anchor": _diagram(_ANCHOR, "44", "24/20(2) 13/9(2)", marks=(20,)),
    }


def book_diagrams() -> dict[BookEntry, wire.Diagram]:
    return {entry: _diagram(START, str(entry.roll), entry.notation) for entry in BOOK}


def _diagram(
    position: Position,
    dice: str = "",
    notation: str = "",
    marks: tuple[int, ...] | range = (),
    badges: Mapping[int, int] | None = None,
) -> wire.Diagram:
    roll = Roll.parse(dice) if dice else None
    play = parse_play(position, roll, notation) if roll else Play((), position)
    drawn = picture(position, roll, play, Side.WHITE, Side.WHITE, notation)
    return wire.Diagram(picture=drawn, marks=list(marks), badges=dict(badges or {}))
