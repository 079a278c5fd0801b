"""This module reads the practice positions that a game can start from, and judges their goals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, Self

from pydantic import PositiveInt, model_validator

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
class GoalOutcome:
    """A `GoalOutcome` says whether a goal was reached or missed."""

    is_reached: bool
    turns: Sequence[Turn]
    """The turns are White's, up to the one that settled the goal."""
    is_cut_short: bool = False
    """The game was resigned or passed while there were still turns for the goal."""

    def is_past(self, record: Record) -> bool:
        """Tell whether White has played again since the goal was settled."""
        return sum(turn.side is Side.WHITE for turn in record.turns) > len(self.turns)


@dataclass(frozen=True, slots=True)
class Practice:
    """A `Practice` is a position to play on from, with a goal to meet in so many turns."""

    name: str
    kind_id: str
    goal: Goal
    turns: int | None
    """The number of turns is None if the goal may take the whole game."""
    position: Position
    """The position is seen by White, who is to roll."""

    @property
    def kind(self) -> str:
        """Word the heading that the position is listed under."""
        return say(Message(f"practice_kind.{self.kind_id}"))

    @property
    def title(self) -> str:
        return say(Message(f"practice.{self.name}.title"))

    @property
    def note(self) -> str:
        return say(Message(f"practice.{self.name}.note"))

    @property
    def debrief(self) -> str:
        """Word what is said once the goal is settled, whether it was reached or missed."""
        return say(Message(f"practice.{self.name}.debrief"))

    @property
    def aim(self) -> str:
        """Word the goal and the time allowed, like `Hit a blot this turn`."""
        if self.turns is None:
            return say(Message.of("practice_aim.win"))
        aims = {
            Goal.HIT: Message.of("practice_aim.hit", count=self.turns),
            Goal.ANCHOR: Message.of("practice_aim.anchor", count=self.turns),
            Goal.ESCAPE: Message.of("practice_aim.escape", count=self.turns),
            Goal.SAFE: Message.of("practice_aim.safe", count=self.turns),
            Goal.HOME: Message.of("practice_aim.home", count=self.turns),
            Goal.OFF: Message.of("practice_aim.off", count=self.turns),
        }
        return say(aims[self.goal])

    @property
    def must_hold(self) -> bool:
        """Tell whether every turn must meet the goal, rather than any one of them."""
        return self.goal is Goal.SAFE

    def is_met(self, before: Position, after: Position) -> bool:
        """Tell whether one play meets the goal.

        Where the goal is to anchor or escape a hit counts too, since the coach often prefers it.
        """
        may_hit = self.goal in (Goal.ANCHOR, Goal.ESCAPE)
        return self.goal.is_met(before, after) or (may_hit and Goal.HIT.is_met(before, after))

    def outcome(self, record: Record) -> GoalOutcome | None:
        """Find how the goal was settled, or return None while it can still be reached."""
        own = [turn for turn in record.turns if turn.side is Side.WHITE][: self.turns]
        for count, turn in enumerate(own, 1):
            is_met = self.is_met(turn.position, turn.play.result)
            if is_met != self.must_hold:
                return GoalOutcome(is_met, own[:count])
        if len(own) == self.turns:
            return GoalOutcome(self.must_hold, own)
        if record.game.result:
            return GoalOutcome(False, own, is_cut_short=not record.game.position.is_over)
        return None


class _PracticeTable(BoardTable):
    kind: str
    goal: Literal["hit", "anchor", "escape", "safe", "home", "off"]
    turns: PositiveInt | None = None

    @model_validator(mode="after")
    def _check_turns(self) -> Self:
        if self.turns is None and self.goal != "off":
            raise ValueError(say(Message.of("course_file.needs_turns")))
        return self


@cache
def practices() -> dict[str, Practice]:
    """Load every practice position by its name."""
    return read_practices(course_text(_FILE))


def read_practices(text: str) -> dict[str, Practice]:
    """Read the practice positions from the text of their file. Raises `CourseFileError`."""
    return {
        name: Practice(
            name=name,
            kind_id=table.kind,
            goal=Goal(table.goal),
            turns=table.turns,
            position=table.position,
        )
        for name, table in read_toml(dict[str, _PracticeTable], _FILE, text).items()
    }


def practice(name: str) -> Practice:
    """Find the practice position of that name. Raises `InvalidError` if there is none."""
    if name not in practices():
        raise InvalidError("invalid_request.no_such_practice")
    return practices()[name]
