"""This module reads the position that illustrates each principle on its page."""

from functools import cache

from goldpoint.course.toml_files import TomlTable, course_text, read_toml

FILE = "illustrations.toml"


class Illustration(TomlTable):
    """An `Illustration` is a play that breaks a principle, or else a decision with the cube."""

    position: str
    roll: str | None = None
    played: str | None = None
    is_doubled: bool = False


@cache
def illustrations() -> dict[str, Illustration]:
    """Give the illustrations by principle, as `tools/coach/illustrate.py` wrote them."""
    return read_toml(dict[str, Illustration], FILE, course_text(FILE))
