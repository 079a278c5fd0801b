"""This module reads the glossary, and finds its terms in a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from goldpoint.course.toml_files import TomlTable, course_text, read_toml
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say
from goldpoint.words.language import Language, language, speaking
from goldpoint.words.searching import searchable

_FILE = "glossary.toml"
_NO_FORMS = "-"
_ANY_ENDING = r"\w*(?:['\u2019]\w+)?"


@dataclass(frozen=True, slots=True)
class Term:
    """A `Term` is a word of the game, with the lesson that teaches it."""

    id: str
    """The id is the same in every language."""
    lesson: str

    @property
    def name(self) -> str:
        return say(Message(f"term.{self.id}.name"))

    @property
    def meaning(self) -> str:
        return say(Message(f"term.{self.id}.meaning"))

    @property
    def forms(self) -> tuple[str, ...]:
        """List the spellings to mark in a text. One that ends in `*` may have any ending."""
        forms = map(str.strip, say(Message(f"term.{self.id}.forms")).split(","))
        return tuple(form for form in forms if form and form != _NO_FORMS)


class _TermTable(TomlTable):
    lesson: str


def glossary() -> tuple[Term, ...]:
    """List every term, alphabetically by its name in the reader's language."""
    return tuple(sorted(_terms(), key=lambda term: searchable(term.name)))


def read_glossary(text: str) -> tuple[Term, ...]:
    """Read the terms from the text of the glossary's file. Raises `CourseFileError`."""
    tables = read_toml(dict[str, _TermTable], _FILE, text)
    return tuple(Term(term_id, table.lesson) for term_id, table in tables.items())


def find_terms(text: str) -> Iterator[tuple[re.Match[str], Term]]:
    """Find the first use of each term, ignoring notation such as the `bar` in `bar/22`."""
    pattern, terms = _pattern(language())
    seen = set()
    for found in pattern.finditer(text):
        if found.lastindex and (term := terms[found.lastindex - 1]) not in seen:
            seen.add(term)
            yield found, term


@cache
def _terms() -> tuple[Term, ...]:
    return read_glossary(course_text(_FILE))


@cache
def _pattern(spoken: Language) -> tuple[re.Pattern[str], list[Term]]:
    """Make a pattern for every spelling in a language, and list the term of each of its groups.

    The longest come first, so that `bar point` is found rather than `bar`.
    """
    with speaking(spoken):
        terms = {form: term for term in _terms() for form in term.forms}
    in_order = sorted(terms, key=lambda form: (-len(form.removesuffix("*")), form))
    groups = "|".join(
        f"({re.escape(form.removesuffix('*'))}{_ANY_ENDING if form.endswith('*') else ''})"
        for form in in_order
    )
    pattern = re.compile(rf"\b(?:{groups})\b(?!/)", re.IGNORECASE)
    return pattern, [terms[form] for form in in_order]
