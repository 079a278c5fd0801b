"""This module reads the exercises in a lesson's file, with a type of table for each `kind`."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from goldpoint.course.boards import BoardTable, read_board
from goldpoint.course.exercises import (
    CountingExercise,
    CubeExercise,
    ExerciseWords,
    Quantity,
    RuleExercise,
    StrategyExercise,
)
from goldpoint.course.goals import Goal
from goldpoint.course.toml_files import TomlTable, by_the_rules
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes


def _check_roll(text: str) -> str:
    by_the_rules(Roll.parse, text)
    return text


def _check_play(text: str, info: ValidationInfo) -> str:
    known = info.data
    # If one of these is missing it has been reported already.
    if known.keys() >= {"white", "black", "roll"}:
        position = by_the_rules(read_board, known["white"], known["black"])
        by_the_rules(parse_play, position, Roll.parse(known["roll"]), text)
    return text


_RollText = Annotated[str, AfterValidator(_check_roll)]
_PlayText = Annotated[str, AfterValidator(_check_play)]
_CubeValue = Literal[1, 2, 4, 8, 16, 32, 64]


class _MatchTable(TomlTable):
    length: int = Field(ge=1)
    white: int = Field(default=0, ge=0)
    black: int = Field(default=0, ge=0)


class _ExerciseTable(BoardTable):
    """This table has the keys that every kind of exercise shares."""

    task: str | None = None
    """An exercise with no task of its own names one that several exercises share."""
    cube: _CubeValue | None = None
    owner: Side | None = None
    match: _MatchTable | None = None

    @model_validator(mode="after")
    def _check_stakes(self) -> Self:
        by_the_rules(self._stakes)
        return self

    def _stakes(self) -> Stakes:
        if self.cube is None:
            if self.owner or self.match:
                raise InvalidError("course_file.needs_cube")
            return NO_CUBE
        score = (self.match.length, self.match.white, self.match.black) if self.match else (0, 0, 0)
        return Stakes(Cube(self.cube, self.owner), *score)

    def _common(self, lesson: str, name: str, *, has_wrong: bool = False) -> dict[str, Any]:
        key = f"lesson.{lesson}.{name}"
        words = ExerciseWords(
            teach=Message(f"{key}.teach"),
            task=Message(f"lesson_task.{self.task}" if self.task else f"{key}.task"),
            right=Message(f"{key}.right"),
            wrong=Message(f"{key}.wrong") if has_wrong else None,
        )
        return {"name": name, "words": words, "position": self.position, "stakes": self._stakes()}


class _PlayTable(_ExerciseTable):
    """This table has the keys of an exercise in which a roll is played."""

    roll: _RollText
    answer: _PlayText

    def _play(self, text: str) -> Play:
        return parse_play(self.position, Roll.parse(self.roll), text)


class _RuleTable(_PlayTable):
    kind: Literal["rule"]
    also: tuple[_PlayText, ...] = ()
    goal: Goal | None = None
    can_fail: bool = True

    def exercise(self, lesson: str, name: str) -> RuleExercise:
        return RuleExercise(
            **self._common(lesson, name, has_wrong=self.can_fail),
            roll=Roll.parse(self.roll),
            answers=tuple(map(self._play, (self.answer, *self.also))),
            goal=self.goal,
        )


class _StrategyTable(_PlayTable):
    kind: Literal["strategy"]
    tempting: _PlayText

    def exercise(self, lesson: str, name: str) -> StrategyExercise:
        return StrategyExercise(
            **self._common(lesson, name),
            roll=Roll.parse(self.roll),
            answer=self._play(self.answer),
            tempting=self._play(self.tempting),
        )


class _CountingTable(_ExerciseTable):
    kind: Literal["counting"]
    count: Quantity
    choices: tuple[int, ...] = (1, 2, 3)

    def exercise(self, lesson: str, name: str) -> CountingExercise:
        return CountingExercise(
            **self._common(lesson, name), quantity=self.count, choices=self.choices
        )


class _CubeTable(_ExerciseTable):
    kind: Literal["cube"]
    cube: _CubeValue
    action: Literal["double", "roll", "take", "pass"]

    def exercise(self, lesson: str, name: str) -> CubeExercise:
        answer = None if self.action == "roll" else CubeAction(self.action)
        is_answering = answer in (CubeAction.TAKE, CubeAction.PASS)
        return CubeExercise(
            **self._common(lesson, name),
            is_answering=is_answering,
            answer=answer,
            is_from_lesson=True,
        )


ExerciseTable = Annotated[
    _RuleTable | _StrategyTable | _CountingTable | _CubeTable, Field(discriminator="kind")
]
