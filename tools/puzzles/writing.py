"""This module writes the file of puzzles that comes with Goldpoint."""

from collections.abc import Iterable
from pathlib import Path

from goldpoint.course.puzzles import library
from goldpoint.course.puzzles.puzzle import Puzzle


def write_puzzles(puzzles: Iterable[Puzzle]) -> None:
    lines = (puzzle.model_dump_json(exclude_none=True) + "\n" for puzzle in puzzles)
    Path(library.__file__).with_name(library.FILE).write_text("".join(lines), "utf-8")
