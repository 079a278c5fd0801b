"""This module holds the opening book, the one table for the Learn page, hints and the coach."""

from dataclasses import dataclass, field

from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import InputError
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import START, Position
from goldpoint.rules.stakes import Stakes
from goldpoint.words.catalogue import say


@dataclass(frozen=True, slots=True)
class BookEntry:
    roll: Roll
    notation: str
    purpose_message: Message = field(hash=False)
    is_alternative: bool = False

    @property
    def purpose(self) -> str:
        """Say in a sentence what the play does."""
        return say(self.purpose_message)

    @property
    def play(self) -> Play:
        return parse_play(START, self.roll, self.notation)


BOOK = (
    BookEntry(Roll(3, 1), "8/5 6/5", Message.of("book_purpose.five_point")),
    BookEntry(Roll(4, 2), "8/4 6/4", Message.of("book_purpose.four_point")),
    BookEntry(Roll(6, 1), "13/7 8/7", Message.of("book_purpose.bar_point")),
    BookEntry(Roll(5, 3), "8/3 6/3", Message.of("book_purpose.three_point")),
    BookEntry(Roll(6, 5), "24/18 18/13", Message.of("book_purpose.lovers_leap")),
    BookEntry(Roll(6, 4), "24/18 18/14", Message.of("book_purpose.run")),
    BookEntry(Roll(6, 4), "8/2 6/2", Message.of("book_purpose.two_point"), is_alternative=True),
    BookEntry(Roll(6, 3), "24/18 13/10", Message.of("book_purpose.step_up")),
    BookEntry(Roll(6, 2), "24/18 13/11", Message.of("book_purpose.step_up")),
    BookEntry(Roll(5, 4), "24/20 13/8", Message.of("book_purpose.split")),
    BookEntry(Roll(5, 2), "13/11 13/8", Message.of("book_purpose.two_builders")),
    BookEntry(Roll(5, 1), "24/23 13/8", Message.of("book_purpose.split_safely")),
    BookEntry(Roll(4, 3), "24/20 13/10", Message.of("book_purpose.split")),
    BookEntry(Roll(4, 1), "24/23 13/9", Message.of("book_purpose.split")),
    BookEntry(Roll(3, 2), "24/21 13/11", Message.of("book_purpose.split")),
    BookEntry(Roll(2, 1), "13/11 6/5", Message.of("book_purpose.slot")),
    BookEntry(Roll(1, 1), "8/7(2) 6/5(2)", Message.of("book_purpose.bar_and_five")),
    BookEntry(Roll(2, 2), "13/11(2) 6/4(2)", Message.of("book_purpose.eleven_and_four")),
    BookEntry(Roll(3, 3), "8/5(2) 6/3(2)", Message.of("book_purpose.five_and_three")),
    BookEntry(Roll(4, 4), "24/20(2) 13/9(2)", Message.of("book_purpose.anchor")),
    BookEntry(Roll(5, 5), "13/8(2) 8/3(2)", Message.of("book_purpose.three_point")),
    BookEntry(Roll(6, 6), "24/18(2) 13/7(2)", Message.of("book_purpose.both_bar_points")),
)


def book_plays(position: Position, roll: Roll) -> dict[Position, BookEntry]:
    """Find the book's plays by their results, the main one first, on the mover's first turn.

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
    """Tell whether the advice is the book's, whatever the engine thinks.

    At a match score, or with the cube turned, the book is cited only if the engine agrees.
    """
    return position == START and not stakes.length and stakes.points(1) == 1
