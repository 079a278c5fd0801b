"""The practice positions that a game can start from, and their goals."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from goldpoint.course.boards import read_board
from goldpoint.course.goals import Goal
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import Position, Side
from goldpoint.rules.record import Record, Turn
from goldpoint.words.phrases import counted

_AIMS = {
    Goal.HIT: "hit a blot",
    Goal.ANCHOR: "enter, and get two checkers together in Black's home or on 18",
    Goal.ESCAPE: "get out of Black's home",
    Goal.HOME: "bring every checker home",
    Goal.OFF: "bear off every checker",
}


@dataclass(frozen=True, slots=True)
class Outcome:
    is_reached: bool
    turns: Sequence[Turn]
    """White's, up to the one that settled it."""


@dataclass(frozen=True, slots=True)
class Practice:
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
        when = "this turn" if self.turns == 1 else f"within {counted(self.turns, 'turn')}"
        return f"{_AIMS[self.goal]} {when}"

    def outcome(self, record: Record) -> Outcome | None:
        """None while the goal can still be reached."""
        own = [turn for turn in record.turns if turn.side is Side.WHITE][: self.turns]
        for count, turn in enumerate(own, 1):
            if self.goal.is_met(turn.position, turn.play.result):
                return Outcome(True, own[:count])
        return Outcome(False, own) if len(own) == self.turns or record.game.result else None


@cache
def practices() -> dict[str, Practice]:
    tables = tomllib.loads(files(__package__).joinpath("practice.toml").read_text("utf-8"))
    return {
        name: Practice(
            name=name,
            goal=Goal(table["goal"]),
            position=read_board(table["white"], table["black"]),
            **{key: table[key] for key in ("kind", "title", "note", "debrief", "turns")},
        )
        for name, table in tables.items()
    }


def practice(name: str) -> Practice:
    if name not in practices():
        raise InvalidError("invalid_request.no_such_practice")
    return practices()[name]
