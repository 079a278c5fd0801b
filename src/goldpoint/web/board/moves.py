"""The move list."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from markupsafe import Markup

from goldpoint.coach.grades import Grade
from goldpoint.rules.actions import MovedIllegally
from goldpoint.rules.messages import Message
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record, Turn
from goldpoint.services.play.choices import Attempt, Choice
from goldpoint.web.http.rendering import render
from goldpoint.words.catalogue import say

_BUTTONS_KEPT = 18_000
"""About what three hundred games in play hold, since the list is asked for after every turn."""
_GAP = Markup("<span></span>")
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
    roll: str = ""
    play: Play | None = None
    words: str = ""
    """For what is no turn."""
    is_illegal: bool = False


def move_list(record: Record, listed: list[Choice]) -> str:
    """The list of a game's choices, as HTML."""
    entries = [*map(_entry, listed), *_illegal(record)]
    rows: list[list[Markup]] = []
    for entry in sorted(entries, key=attrgetter("seq")):
        if entry.side is Side.WHITE:
            rows.append([_button(entry), _GAP])
        elif rows and rows[-1][1] is _GAP:
            rows[-1][1] = _button(entry)
        else:
            rows.append([_GAP, _button(entry)])
    return render("board/moves.html", rows=rows)


def _entry(choice: Choice) -> Entry:
    made, attempt, decision = choice
    grade = decision.verdict.grade if decision else None
    if isinstance(made, Turn):
        return Entry(made.seq, made.side, grade, attempt, str(made.roll), made.play)
    return Entry(made.seq, made.side, grade, attempt, words=say(_CUBE_WORDS[made.action]))


@lru_cache(_BUTTONS_KEPT)
def _button(entry: Entry) -> Markup:
    return Markup(render("board/move.html", **entry._asdict()))


def _illegal(record: Record) -> Iterator[Entry]:
    """The plays of an imported game that broke the rules, which are no turns."""
    for seq, action in enumerate(record.actions):
        if isinstance(action, MovedIllegally):
            side = Record.of(record.start, record.actions[:seq]).game.turn
            yield Entry(seq, side, words=say(Message.of("move_list.illegal")), is_illegal=True)
