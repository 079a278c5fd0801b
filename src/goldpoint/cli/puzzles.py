"""The puzzles, in the terminal."""

import json

from goldpoint.course.puzzles.library import by_theme, puzzles
from goldpoint.course.puzzles.themes import theme_title

_FIELDS = ("id", "position", "roll", "answer", "tempting", "themes", "rating")


def print_puzzles(as_json: bool) -> None:
    """Print each puzzle as a line of JSON, or else a table of the themes."""
    if as_json:
        for puzzle in puzzles().values():
            fields = {field: getattr(puzzle, field) for field in _FIELDS}
            # Always a pair, so where no principle fits it begins with `other`.
            print(json.dumps(fields | {"themes": (puzzle.principle, puzzle.kind)}))
        return
    print(f"{'Theme':<38}{'Id':<31}{'Puzzles':>7}  Ratings")
    for theme, found in by_theme().items():
        ratings = [puzzle.rating for puzzle in found]
        print(
            f"{theme_title(theme):<38}{theme:<31}{len(found):>7}  {min(ratings)} to {max(ratings)}"
        )
    print(f"{len(puzzles()):,} puzzles, each under one kind of game and at most one principle.")
