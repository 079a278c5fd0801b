"""This module reads the course's TOML files into checked values."""

import tomllib
from collections.abc import Callable
from importlib.resources import files
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from goldpoint.rules.errors import GoldpointError, InputError
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say

_T = TypeVar("_T")


class CourseFileError(GoldpointError):
    """A `CourseFileError` reports a mistake in a lesson, a practice position or the glossary."""

    def __str__(self) -> str:
        # The author meets it in a traceback.
        return say(self)


class TomlTable(BaseModel):
    """A `TomlTable` is a table in one of the course's files. It refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def course_text(file_name: str) -> str:
    """Read the text of one of the course's own files."""
    return files(__package__).joinpath(file_name).read_text("utf-8")


def read_toml(shape: type[_T], file_name: str, text: str) -> _T:
    """Check a file against its shape. Raises `CourseFileError`, naming each key at fault."""
    try:
        return TypeAdapter(shape).validate_python(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise CourseFileError("course_file.not_toml", file=file_name, cause=str(error)) from error
    except ValidationError as error:
        faults = [
            Message.of("course_file.fault", key=".".join(map(str, each["loc"])), cause=each["msg"])
            for each in error.errors()
        ]
        raise CourseFileError("course_file.invalid", file=file_name, faults=faults) from None


def by_the_rules(read: Callable[..., _T], *arguments: Any) -> _T:
    """Call `read` within a validator, so that what the rules refuse is reported in words."""
    try:
        return read(*arguments)
    except InputError as error:
        raise ValueError(say(error)) from error
