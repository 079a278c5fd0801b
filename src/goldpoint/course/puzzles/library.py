"""This module loads the puzzles that come with Goldpoint. `tools/puzzles` writes their file."""

from functools import cache
from importlib.resources import files

from goldpoint.coach.ideas import taught
from goldpoint.coach.positions.kinds import Kind
from goldpoint.course.puzzles.puzzle import Puzzle

FILE = "puzzles.jsonl"


@cache
def puzzles() -> dict[str, Puzzle]:
    """Give every puzzle by its id."""
    lines = files(__package__).joinpath(FILE).read_text("utf-8").splitlines()
    return {puzzle.id: puzzle for puzzle in map(Puzzle.model_validate_json, lines)}


@cache
def by_theme() -> dict[str, list[Puzzle]]:
    """Group the puzzles by theme: the principles first, and then the kinds of game."""
    themes: dict[str, list[Puzzle]] = {theme: [] for theme in (*taught(), *Kind)}
    for puzzle in puzzles().values():
        for theme in puzzle.themes:
            themes[theme].append(puzzle)
    return themes
