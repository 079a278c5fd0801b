"""The move list."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from goldpoint.coach.grades import Grade
from goldpoint.rules.actions import MovedIllegally
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record, Turn
from goldpoint.services.play.choices import Attempt, Choice
from goldpoint.web.http.rendering import render
from goldpoint.words.catalogue import say

_BUTTONS_KEPT = 18_000
"""About what three hundred games in play hold, since the list is asked for after every turn."""
_CUBE_WORDS = {
    None: Message.of("move_list.no_double"),
    "double": Message.of("move_list.double"),
    "take": Message.of("move_list.take"),
    "pass": Message.of("move_list.pass"),
    "beaver": Message.of("move_list.beaver"),
    "raccoon": Message.of("move_list.raccoon"),
}


class Entry(NamedTuple):
    seq: int
    side: Side
    grade: Grade | None = None
    attempt: Attempt = Attempt.PLAIN
    turn: Turn | None = None
    words: str = ""
    """For what is no turn."""
    is_illegal: bool = False


def move_list(record: Record, listed: list[Choice]) -> str:
    """The list of a game's choices, as HTML."""
    entries = [_entry(choice) for choice in listed]
    illegal = say(Message.of("move_list.illegal"))
    entries += [Entry(seq, side, words=illegal, is_illegal=True) for seq, side in _illegal(record)]
    rows: list[dict[Side, Markup]] = []
    for entry in sorted(entries, key=lambda entry: entry.seq):
        if entry.side is Side.WHITE or not rows or Side.BLACK in rows[-1]:
            rows.append({})
        rows[-1][entry.side] = _button(entry)
    return render("board/moves.html", rows=rows, sides=list(Side))


def _entry(choice: Choice) -> Entry:
    made, attempt, decision = choice
    entry = Entry(made.seq, made.side, decision.verdict.grade if decision else None, attempt)
    if isinstance(made, Turn):
        return entry._replace(turn=made)
    return entry._replace(words=say(_CUBE_WORDS[made.action]))


@lru_cache(_BUTTONS_KEPT)
def _button(entry: Entry) -> Markup:
    return Markup(render("board/move.html", **entry._asdict()))


def _illegal(record: Record) -> Iterator[tuple[int, Side]]:
    """The plays of an imported game that broke the rules, which are no turns."""
    for seq, action in enumerate(record.actions):
        if isinstance(action, MovedIllegally):
            yield seq, Record.of(record.start, record.actions[:seq]).game.turn
