"""This module reads `lessons/`, where a file's name gives a lesson's order and then its name."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files

from pydantic import Field

from goldpoint.course.exercise_tables import ExerciseTable
from goldpoint.course.exercises import Exercise
from goldpoint.course.toml_files import TomlTable, read_toml
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say


class Part(StrEnum):
    """A `Part` is a stage of the course. The parts are taken in this order."""

    RULES = "rules"
    IDEAS = "ideas"
    DRILLS = "drills"
    CUBE = "cube"
    SKILLS = "skills"
    PLANS = "plans"
    DOUBLING = "doubling"


@dataclass(frozen=True, slots=True)
class Lesson:
    """A `Lesson` is a few exercises on one subject."""

    name: str
    part: Part
    section: str
    """The section is the lesson's part of the five-minute page, if it has one there."""
    hides_trays: bool
    """A set-up of a few checkers hides the trays, so that the rest do not seem to be borne off."""
    principles: tuple[str, ...]
    """A later lesson lists the principles that the coach gives in its exercises."""
    exercises: Mapping[str, Exercise]
    exercise_on: Mapping[str, str]
    """Each principle whose page leads here is mapped to the name of the exercise that shows it."""

    @property
    def title(self) -> str:
        return say(Message(f"lesson.{self.name}.title"))


class _LessonFile(TomlTable):
    part: Part
    section: str = ""
    hides_trays: bool = False
    principles: tuple[str, ...] = ()
    exercise_on: dict[str, str] = Field(default_factory=dict)
    exercises: dict[str, ExerciseTable]


@cache
def lessons() -> dict[str, Lesson]:
    """Load every lesson by its name, in the course's order."""
    paths = sorted(files(__package__).joinpath("lessons").iterdir(), key=lambda path: path.name)
    found = (
        read_lesson(path.name, path.read_text("utf-8"))
        for path in paths
        if path.name.endswith(".toml")
    )
    return {lesson.name: lesson for lesson in found}


def read_lesson(file_name: str, text: str) -> Lesson:
    """Read the lesson in a file named like `07-entering.toml`. Raises `CourseFileError`."""
    written = read_toml(_LessonFile, file_name, text)
    lesson = file_name.removesuffix(".toml").partition("-")[2]
    return Lesson(
        name=lesson,
        part=written.part,
        section=written.section,
        hides_trays=written.hides_trays,
        principles=written.principles,
        exercises={name: table.exercise(lesson, name) for name, table in written.exercises.items()},
        exercise_on=written.exercise_on,
    )
