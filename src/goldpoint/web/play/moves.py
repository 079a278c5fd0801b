"""The move list."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from goldpoint.coach.grades import Grade
from goldpoint.rules.actions import MovedIllegally
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record, Turn
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.web.http.rendering import render

_BUTTONS_KEPT = 6000
"""About what a hundred games in play hold, since the list is asked for after every turn."""
_CUBE_WORDS = {
    None: "No double",
    "double": "Doubles",
    "take": "Takes",
    "pass": "Passes",
    "beaver": "Beavers",
}


class Entry(NamedTuple):
    seq: int
    side: Side
    grade: Grade | None
    turn: Turn | None = None
    words: str = ""
    """For what is no turn."""


def move_list(viewed: ViewedGame) -> str:
    """The list as HTML, with the grades that the viewer has the coach on for."""
    game, entries = viewed.game, []
    for turn in game.record.turns:
        verdict = game.verdicts.get(turn.scored.seq)
        is_shown = verdict and verdict.is_decision and viewed.shows_grades(turn.side)
        entries.append(
            Entry(turn.seq, turn.side, verdict.grade if verdict and is_shown else None, turn)
        )
    for choice in game.record.cube_turns:
        judged = game.cube_verdicts.get(choice.seq)
        grade = judged.grade if judged and viewed.shows_grades(choice.side) else None
        if choice.action or (grade and grade.is_error):
            entries.append(Entry(choice.seq, choice.side, grade, words=_CUBE_WORDS[choice.action]))
    entries += [Entry(seq, side, None, words="Illegal play") for seq, side in _illegal(game.record)]
    rows: list[dict[Side, Markup]] = []
    for entry in sorted(entries, key=lambda entry: entry.seq):
        if entry.side is Side.WHITE or not rows or Side.BLACK in rows[-1]:
            rows.append({})
        rows[-1][entry.side] = _button(entry)
    return render("play/moves.html", rows=rows, sides=list(Side))


@lru_cache(_BUTTONS_KEPT)
def _button(entry: Entry) -> Markup:
    return Markup(render("play/move.html", **entry._asdict()))


def _illegal(record: Record) -> Iterator[tuple[int, Side]]:
    """The plays of an imported game that broke the rules, which are no turns."""
    for seq, action in enumerate(record.actions):
        if isinstance(action, MovedIllegally):
            yield seq, Record.of(record.start, record.actions[:seq]).game.turn
