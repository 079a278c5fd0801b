"""This module renders the move list."""

from collections.abc import Iterator
from typing import NamedTuple

from goldpoint.coach.grading.grades import Grade
from goldpoint.rules.actions import MovedIllegally
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.plays import Step
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record, Turn
from goldpoint.services.play.choices import Attempt, ChoiceMade
from goldpoint.web.http.rendering import render
from goldpoint.words.catalogue import say
from goldpoint.words.plays import shown_play

_CUBE_WORDS = {
    None: Message.of("move_list.no_double"),
    "double": Message.of("move_list.double"),
    "take": Message.of("move_list.take"),
    "pass": Message.of("move_list.pass"),
    "beaver": Message.of("move_list.beaver"),
    "raccoon": Message.of("move_list.raccoon"),
}


class MoveButton(NamedTuple):
    """A `MoveButton` is one entry of the move list. It can be pressed only if it is a choice."""

    seq: int
    side: Side
    made: tuple[Step, ...] | Message
    roll: Roll | None = None
    grade: Grade | None = None
    attempt: Attempt | None = None

    @property
    def words(self) -> str:
        return say(self.made) if isinstance(self.made, Message) else shown_play(self.made)


Row = list[MoveButton | None]
"""A row has White's entry and then Black's."""


def move_rows(record: Record, listed: list[ChoiceMade]) -> list[Row]:
    """Lay out a game's choices in rows, each of which begins with White's."""
    rows: list[Row] = []
    for entry in sorted([*map(_entry, listed), *_illegal(record)], key=lambda each: each.seq):
        if entry.side is Side.WHITE:
            rows.append([entry, None])
        elif rows and rows[-1][1] is None:
            rows[-1][1] = entry
        else:
            rows.append([None, entry])
    return rows


def row_html(row: Row) -> str:
    return render("board/moves.html", row=row)


def move_list(record: Record, listed: list[ChoiceMade]) -> str:
    """Render the whole list of a game's choices."""
    return "".join(map(row_html, move_rows(record, listed)))


def _entry(choice: ChoiceMade) -> MoveButton:
    made, attempt, decision = choice
    grade = decision.verdict.grade if decision else None
    if isinstance(made, Turn):
        return MoveButton(made.seq, made.side, made.play.steps, made.roll, grade, attempt)
    return MoveButton(made.seq, made.side, _CUBE_WORDS[made.action], None, grade, attempt)


def _illegal(record: Record) -> Iterator[MoveButton]:
    """Find the plays of an imported game that broke the rules, and so are not among its turns."""
    for seq, action in enumerate(record.actions):
        if isinstance(action, MovedIllegally):
            side = Record.of(record.start, record.actions[:seq]).game.turn
            yield MoveButton(seq, side, Message.of("move_list.illegal"))
