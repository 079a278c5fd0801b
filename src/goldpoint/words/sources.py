"""This module reads the catalogue: the English in `en/*.toml`, and its gettext translations.

A language has one gettext file for each English file. There a message's context is its key, and its
source is the English that it translates.
"""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from gettext import c2py
from importlib.resources import files
from typing import Any

from babel import Locale
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import read_po

from goldpoint.words.syntax import Wording

ENGLISH = "en"
FORMS = "forms"
"""This subject holds a language's own forms, which need not be those of English."""

_FOLDER = files(__package__)
_NUMBERS_OF_EVERY_PLURAL_FORM = range(120)


def language_codes() -> list[str]:
    """List the languages that have a folder, English first."""
    folders = (each for each in _FOLDER.iterdir() if each.joinpath(f"{FORMS}.po").is_file())
    return [ENGLISH, *sorted(each.name for each in folders)]


@cache
def english_by_subject() -> dict[str, dict[str, Wording]]:
    """Read each English file's templates by their dotted keys. A file's name is its subject."""
    paths = sorted(_FOLDER.joinpath(ENGLISH).iterdir(), key=lambda path: path.name)
    return {
        path.name.removesuffix(".toml"): dict(_flattened(tomllib.loads(path.read_text("utf-8"))))
        for path in paths
    }


@cache
def templates() -> dict[str, Wording]:
    """Give every English template by its key."""
    return {key: text for each in english_by_subject().values() for key, text in each.items()}


def subject_of(key: str) -> str:
    """Name the file that holds a key."""
    return FORMS if key.startswith("form.") else _subjects()[key]


@cache
def translations(code: str, subject: str) -> dict[str, Wording]:
    """Read a language's templates on a subject, without those that are missing or stale."""
    path = _FOLDER.joinpath(code, f"{subject}.po")
    if not path.is_file():
        return {}
    with path.open("rb") as file:
        return current_translations(read_po(file, code, abort_invalid=True), subject)


def current_translations(catalog: Catalog, subject: str) -> dict[str, Wording]:
    """Pick the translations in a gettext file that are finished and match the present English."""
    english = english_by_subject()[subject]
    sources = {key: source_text(wording) for key, wording in english.items()}
    return {
        entry.context: _wording(entry, catalog)
        for entry in catalog
        if entry.context and _is_finished(entry)
        if subject == FORMS or sources.get(entry.context) == entry.id
    }


def source_text(english: Wording) -> str | tuple[str, str]:
    """Give the English as gettext has it: one text, or the singular and the plural."""
    return english if isinstance(english, str) else (english["one"], english["other"])


def _is_finished(entry: Entry) -> bool:
    texts = entry.string if isinstance(entry.string, list | tuple) else [entry.string]
    return all(texts) and not entry.fuzzy


def _wording(entry: Entry, catalog: Catalog) -> Wording:
    texts = entry.string or ""
    if isinstance(texts, str):
        return texts
    places = _plural_places(str(catalog.locale), catalog.plural_expr)
    return {"other": texts[-1]} | {name: texts[place] for name, place in places.items()}


@cache
def _plural_places(code: str, expression: str) -> dict[str, int]:
    """Map each named plural form to its number in gettext."""
    name_of, place_of = Locale.parse(code).plural_form, c2py(expression)
    return {name_of(number): place_of(number) for number in _NUMBERS_OF_EVERY_PLURAL_FORM}


@cache
def _subjects() -> dict[str, str]:
    return {key: subject for subject, each in english_by_subject().items() for key in each}


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Wording]]:
    for name, value in table.items():
        if isinstance(value, str) or value.keys() == {"one", "other"}:
            yield prefix + name, value
        else:
            yield from _flattened(value, f"{prefix}{name}.")
