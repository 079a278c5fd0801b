"""The opening book. This one table feeds the Learn page, the hint and the coach."""

from dataclasses import dataclass

from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import InputError
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import START, Position
from goldpoint.rules.stakes import Stakes


@dataclass(frozen=True, slots=True)
class BookEntry:
    roll: Roll
    notation: str
    purpose: str
    """Reads on from "It"."""
    is_alternative: bool = False

    @property
    def play(self) -> Play:
        return parse_play(START, self.roll, self.notation)


_SPLITS = "splits the back checkers and brings down a builder"
_STEPS_UP = "steps a back checker up and brings down a builder"

BOOK = (
    BookEntry(Roll(3, 1), "8/5 6/5", "makes the 5 point, the best point on the board"),
    BookEntry(Roll(4, 2), "8/4 6/4", "makes the 4 point"),
    BookEntry(Roll(6, 1), "13/7 8/7", "makes the bar point (7), which blocks sixes"),
    BookEntry(Roll(5, 3), "8/3 6/3", "makes the 3 point"),
    BookEntry(Roll(6, 5), "24/18 18/13", "runs a back checker to safety: the “lover's leap”"),
    BookEntry(Roll(6, 4), "24/18 18/14", "runs a back checker"),
    BookEntry(Roll(6, 4), "8/2 6/2", "makes the 2 point", is_alternative=True),
    BookEntry(Roll(6, 3), "24/18 13/10", _STEPS_UP),
    BookEntry(Roll(6, 2), "24/18 13/11", _STEPS_UP),
    BookEntry(Roll(5, 4), "24/20 13/8", _SPLITS),
    BookEntry(Roll(5, 2), "13/11 13/8", "brings down two builders"),
    BookEntry(Roll(5, 1), "24/23 13/8", "splits the back checkers and plays the 5 safely"),
    BookEntry(Roll(4, 3), "24/20 13/10", _SPLITS),
    BookEntry(Roll(4, 1), "24/23 13/9", _SPLITS),
    BookEntry(Roll(3, 2), "24/21 13/11", _SPLITS),
    BookEntry(Roll(2, 1), "13/11 6/5", "brings down a builder and slots the 5 point"),
    BookEntry(Roll(1, 1), "8/7(2) 6/5(2)", "makes the bar point (7) and the 5 point"),
    BookEntry(Roll(2, 2), "13/11(2) 6/4(2)", "makes the 11 and 4 points"),
    BookEntry(Roll(3, 3), "8/5(2) 6/3(2)", "makes the 5 and 3 points"),
    BookEntry(Roll(4, 4), "24/20(2) 13/9(2)", "makes an anchor on the 20 point, and the 9 point"),
    BookEntry(Roll(5, 5), "13/8(2) 8/3(2)", "makes the 3 point"),
    BookEntry(Roll(6, 6), "24/18(2) 13/7(2)", "makes both bar points (18 and 7)"),
)


def book_plays(position: Position, roll: Roll) -> dict[Position, BookEntry]:
    """The table's plays by their results, the main one first, if this is the mover's first turn.

    A play that the opponent's opening has blocked, or that would now hit, is left out.
    """
    if position.own != START.own:
        return {}
    found = {}
    for entry in BOOK:
        if entry.roll == roll:
            try:
                result = parse_play(position, roll, entry.notation).result
            except InputError:
                continue
            if result.other == position.other:
                found[result] = entry
    return found


def follows_book(position: Position, stakes: Stakes) -> bool:
    """Whether the advice is the book's, whatever the engine thinks.

    At a match score, or with the cube turned, the book is cited only if the engine agrees.
    """
    return position == START and not stakes.length and stakes.points(1) == 1
