"""The practice positions that a game can start from, and their goals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import PositiveInt

from goldpoint.course.boards import BoardTable
from goldpoint.course.goals import Goal
from goldpoint.course.toml_files import course_text, read_toml
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Position, Side
from goldpoint.rules.record import Record, Turn
from goldpoint.words.catalogue import say

_FILE = "practice.toml"


@dataclass(frozen=True, slots=True)
class Outcome:
    """Whether a goal was reached or missed."""

    is_reached: bool
    turns: Sequence[Turn]
    """White's, up to the one that settled it."""


@dataclass(frozen=True, slots=True)
class Practice:
    """A position to play on from, with a goal to meet in so many turns."""

    name: str
    kind: str
    title: str
    note: str
    debrief: str
    goal: Goal
    turns: int
    position: Position
    """Seen by White, who is to roll."""

    @property
    def aim(self) -> str:
        """The goal and the time allowed, like `hit a blot this turn`."""
        aims = {
            Goal.HIT: Message.of("practice_aim.hit", count=self.turns),
            Goal.ANCHOR: Message.of("practice_aim.anchor", count=self.turns),
            Goal.ESCAPE: Message.of("practice_aim.escape", count=self.turns),
            Goal.HOME: Message.of("practice_aim.home", count=self.turns),
            Goal.OFF: Message.of("practice_aim.off", count=self.turns),
        }
        return say(aims[self.goal])

    def outcome(self, record: Record) -> Outcome | None:
        """How the goal was settled; None while it can still be reached."""
        own = [turn for turn in record.turns if turn.side is Side.WHITE][: self.turns]
        for count, turn in enumerate(own, 1):
            if self.goal.is_met(turn.position, turn.play.result):
                return Outcome(True, own[:count])
        return Outcome(False, own) if len(own) == self.turns or record.game.result else None


class _PracticeTable(BoardTable):
    kind: str
    title: str
    note: str
    debrief: str
    goal: Literal["hit", "anchor", "escape", "home", "off"]
    turns: PositiveInt


@cache
def practices() -> dict[str, Practice]:
    """Every practice position, by its name."""
    return read_practices(course_text(_FILE))


def read_practices(text: str) -> dict[str, Practice]:
    """The positions in the text of their file. Raises `CourseFileError`."""
    return {
        name: Practice(
            name=name,
            kind=table.kind,
            title=table.title,
            note=table.note,
            debrief=table.debrief,
            goal=Goal(table.goal),
            turns=table.turns,
            position=table.position,
        )
        for name, table in read_toml(dict[str, _PracticeTable], _FILE, text).items()
    }


def practice(name: str) -> Practice:
    """The practice position of that name. Raises `InvalidError` if there is none."""
    if name not in practices():
        raise InvalidError("invalid_request.no_such_practice")
    return practices()[name]
