"""Reading the lessons in `lessons/`. A file's number is its order, and the rest is its name."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Any

from goldpoint.course.boards import read_board
from goldpoint.course.exercises import (
    CountingExercise,
    CubeExercise,
    Exercise,
    Quantity,
    RuleExercise,
    StrategyExercise,
)
from goldpoint.course.goals import Goal
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes


class Part(StrEnum):
    RULES = "rules"
    IDEAS = "ideas"
    CUBE = "cube"


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    title: str
    part: Part
    section: str
    """Of the Learn page."""
    hides_trays: bool
    """For set-ups of a few checkers, so that the rest do not seem to be borne off."""
    exercises: Mapping[str, Exercise]


@cache
def lessons() -> dict[str, Lesson]:
    paths = sorted(files(__package__).joinpath("lessons").iterdir(), key=lambda path: path.name)
    found = (
        read_lesson(path.name.removesuffix(".toml").partition("-")[2], path.read_text("utf-8"))
        for path in paths
        if path.name.endswith(".toml")
    )
    return {lesson.name: lesson for lesson in found}


def read_lesson(name: str, text: str) -> Lesson:
    table = tomllib.loads(text)
    exercises = {key: _exercise(key, each) for key, each in table["exercises"].items()}
    hides_trays = table.get("hides_trays", False)
    return Lesson(
        name, table["title"], Part(table["part"]), table["section"], hides_trays, exercises
    )


def _exercise(name: str, table: Mapping[str, Any]) -> Exercise:
    position = read_board(table["white"], table["black"])
    common: dict[str, Any] = {"name": name, "position": position} | {
        k: table[k] for k in ("teach", "task", "right")
    }
    if "cube" in table:
        owner = Side(table["owner"]) if "owner" in table else None
        match = table.get("match", {})
        score = (match.get(key, 0) for key in ("length", "white", "black"))
        common["stakes"] = Stakes(Cube(table["cube"], owner), *score)
    if "action" in table:
        action = None if table["action"] == "roll" else CubeAction(table["action"])
        is_answering = action in (CubeAction.TAKE, CubeAction.PASS)
        return CubeExercise(**common, is_answering=is_answering, answer=action)
    if "count" in table:
        choices = tuple(table.get("choices", (1, 2, 3)))
        return CountingExercise(**common, quantity=Quantity(table["count"]), choices=choices)
    roll = Roll.parse(table["roll"])
    answers = [
        parse_play(position, roll, play) for play in (table["answer"], *table.get("also", ()))
    ]
    if "tempting" in table:
        tempting = parse_play(position, roll, table["tempting"])
        return StrategyExercise(**common, roll=roll, answer=answers[0], tempting=tempting)
    goal = Goal(table["goal"]) if "goal" in table else None
    wrong = table.get("wrong", "")
    return RuleExercise(**common, roll=roll, answers=tuple(answers), goal=goal, wrong=wrong)
