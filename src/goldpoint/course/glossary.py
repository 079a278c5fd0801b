"""The game's terms, and finding them in a text."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    forms: tuple[str, ...]
    meaning: str
    lesson: str


@cache
def glossary() -> tuple[Term, ...]:
    tables = tomllib.loads(files(__package__).joinpath("glossary.toml").read_text("utf-8"))
    return tuple(
        Term(name, tuple(table["forms"]), table["meaning"], table["lesson"])
        for name, table in sorted(tables.items())
    )


def find_terms(text: str) -> Iterator[tuple[re.Match[str], Term]]:
    """The first use of each term. `bar` in notation such as `bar/22` is no use of it."""
    terms = {form: term for term in glossary() for form in term.forms}
    pattern = "|".join(sorted(terms, key=len, reverse=True))
    seen = set()
    for found in re.finditer(rf"\b({pattern})\b(?!/)", text, re.IGNORECASE):
        if (term := terms[found[0].lower()]) not in seen:
            seen.add(term)
            yield found, term
