"""The `puzzles` command lists the puzzles in the terminal."""

import json
from collections.abc import Sequence

from goldpoint.course.puzzles.library import by_theme, puzzles
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.course.puzzles.themes import theme_title
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say

_FIELDS = ("id", "position", "roll", "answer", "tempting", "themes", "rating")
_TITLE_WIDTH, _ID_WIDTH = 37, 30

_Row = tuple[str, str, str, str]


def print_puzzles(as_json: bool) -> None:
    """Print each puzzle as a line of JSON, or else a table of the themes."""
    if as_json:
        for puzzle in puzzles().values():
            fields = {field: getattr(puzzle, field) for field in _FIELDS}
            # Always a pair, so where no principle fits it begins with `other`.
            print(json.dumps(fields | {"themes": (puzzle.principle, puzzle.kind)}))
        return
    print(_table([_headings(), *(_row(theme, found) for theme, found in by_theme().items())]))
    print(say(Message.of("puzzles_command.total", count=len(puzzles()))))


def _headings() -> _Row:
    return (
        say(Message.of("puzzles_command.column.theme")),
        say(Message.of("puzzles_command.column.id")),
        say(Message.of("puzzles_command.column.puzzles")),
        say(Message.of("puzzles_command.column.ratings")),
    )


def _row(theme: str, found: Sequence[Puzzle]) -> _Row:
    ratings = [puzzle.rating for puzzle in found]
    spread = Message.of("puzzles_command.range", lowest=min(ratings), highest=max(ratings))
    return theme_title(theme), theme, str(len(found)), say(spread)


def _table(rows: list[_Row]) -> str:
    titles = max(_TITLE_WIDTH, *(len(row[0]) for row in rows))
    counts = max(len(row[2]) for row in rows)
    return "\n".join(
        f"{title:<{titles}} {theme:<{_ID_WIDTH}} {count:>{counts}}  {ratings}"
        for title, theme, count, ratings in rows
    )
