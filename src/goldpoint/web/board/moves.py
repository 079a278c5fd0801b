"""The move list."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from goldpoint.coach.grades import Grade
from goldpoint.rules.actions import CubeAction, MovedIllegally
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Step
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record, Turn
from goldpoint.services.play.choices import Attempt, Choice
from goldpoint.web.http.rendering import render
from goldpoint.words.catalogue import say

Entry = tuple[int, Side, Markup]
"""A `seq`, whose it is, and its button."""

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


def move_list(record: Record, listed: list[Choice]) -> str:
    """The list of a game's choices, as HTML."""
    rows: list[list[Markup]] = []
    for _, side, button in sorted([*map(_entry, listed), *_illegal(record)]):
        if side is Side.WHITE:
            rows.append([button, _GAP])
        elif rows and rows[-1][1] is _GAP:
            rows[-1][1] = button
        else:
            rows.append([_GAP, button])
    return render("board/moves.html", rows=rows)


def _entry(choice: Choice) -> Entry:
    made, attempt, decision = choice
    seq, side, grade = made.seq, made.side, decision.verdict.grade if decision else None
    if isinstance(made, Turn):
        dice = made.roll.high, made.roll.low
        return seq, side, _play_button(seq, side, grade, attempt, dice, made.play.steps)
    return seq, side, _cube_button(seq, side, grade, attempt, made.action)


@lru_cache(_BUTTONS_KEPT)
def _play_button(
    seq: int,
    side: Side,
    grade: Grade | None,
    attempt: Attempt,
    dice: tuple[int, int],
    steps: tuple[Step, ...],
) -> Markup:
    return _button(seq, side, format_play(steps), grade, attempt, Roll(*dice))


@lru_cache(_BUTTONS_KEPT)
def _cube_button(
    seq: int, side: Side, grade: Grade | None, attempt: Attempt, action: CubeAction | None
) -> Markup:
    return _button(seq, side, say(_CUBE_WORDS[action]), grade, attempt)


def _button(
    seq: int,
    side: Side,
    words: str,
    grade: Grade | None = None,
    attempt: Attempt | None = None,
    roll: Roll | None = None,
) -> Markup:
    """What is no attempt at a choice cannot be pressed."""
    shown = {"words": words, "grade": grade, "attempt": attempt, "roll": roll}
    return Markup(render("board/move.html", seq=seq, side=side, **shown))


def _illegal(record: Record) -> Iterator[Entry]:
    """The plays of an imported game that broke the rules, which are no turns."""
    for seq, action in enumerate(record.actions):
        if isinstance(action, MovedIllegally):
            side = Record.of(record.start, record.actions[:seq]).game.turn
            yield seq, side, _button(seq, side, say(Message.of("move_list.illegal")))
