"""The game's terms, and finding them in a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from goldpoint.course.toml_files import TomlTable, course_text, read_toml

_FILE = "glossary.toml"


@dataclass(frozen=True, slots=True)
class Term:
    """A word of the game, the spellings to mark in a text, and the lesson that teaches it."""

    name: str
    forms: tuple[str, ...]
    meaning: str
    lesson: str


class _TermTable(TomlTable):
    forms: tuple[str, ...]
    meaning: str
    lesson: str


@cache
def glossary() -> tuple[Term, ...]:
    """Every term, in alphabetical order."""
    return read_glossary(course_text(_FILE))


def read_glossary(text: str) -> tuple[Term, ...]:
    """The terms in the text of the glossary's file. Raises `CourseFileError`."""
    tables = read_toml(dict[str, _TermTable], _FILE, text)
    return tuple(
        Term(name, table.forms, table.meaning, table.lesson)
        for name, table in sorted(tables.items(), key=lambda item: item[0].casefold())
    )


def find_terms(text: str) -> Iterator[tuple[re.Match[str], Term]]:
    """The first use of each term. `bar` in notation such as `bar/22` is no use of it."""
    terms, pattern = _spellings()
    seen = set()
    for found in pattern.finditer(text):
        if (term := terms[found[0].lower()]) not in seen:
            seen.add(term)
            yield found, term


@cache
def _spellings() -> tuple[dict[str, Term], re.Pattern[str]]:
    """The term for each spelling, and a pattern that finds any of them."""
    terms = {form: term for term in glossary() for form in term.forms}
    forms = "|".join(sorted(terms, key=len, reverse=True))
    return terms, re.compile(rf"\b({forms})\b(?!/)", re.IGNORECASE)
