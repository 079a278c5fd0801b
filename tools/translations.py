"""Bring the gettext files up to date with the English, or check their translations."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from goldpoint.words import sources
from goldpoint.words.faults import faults
from goldpoint.words.sources import FORMS, english_by_subject, source_text
from goldpoint.words.syntax import Wording

FOLDER = Path(sources.__file__).parent

_MISSING = "is missing"
_MOST_LISTED = 30


def read(code: str, subject: str) -> Catalog:
    """Read a language's file on a subject, or start an empty one."""
    path = FOLDER / code / f"{subject}.po"
    if path.exists():
        with path.open("rb") as file:
            return read_po(file, code, abort_invalid=True)
    return Catalog(code)


def write(code: str, subject: str, catalog: Catalog) -> None:
    """Write a file with only the headers that matter, so that no date or name goes stale in it."""
    header = [f"# {line}".rstrip() for line in _own_comment(catalog)]
    fields = {
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalog.plural_forms,
    }
    header += ['msgid ""', 'msgstr ""', *(f'"{key}: {text}\\n"' for key, text in fields.items())]
    for entry in catalog:
        # Babel takes a per cent sign for one of Python's gaps.
        entry.flags -= {"python-format", "python-brace-format"}
    (FOLDER / code).mkdir(exist_ok=True)
    with (FOLDER / code / f"{subject}.po").open("wb") as file:
        file.write("\n".join([*header, "", ""]).encode())
        write_po(file, catalog, width=0, omit_header=True, include_previous=True)


def _own_comment(catalog: Catalog) -> list[str]:
    is_stock = catalog.header_comment == Catalog(catalog.locale).header_comment
    return [] if is_stock else [line[2:] for line in catalog.header_comment.splitlines()]


def update(code: str) -> None:
    """Give a language an entry for each English message. Those that have changed become fuzzy."""
    subjects = english_by_subject().keys()
    old = {path.stem: read(code, path.stem) for path in (FOLDER / code).glob("*.po")}
    known = {entry.context: entry for catalog in old.values() for entry in catalog}
    for subject in old.keys() - subjects:
        (FOLDER / code / f"{subject}.po").unlink()
    for subject in subjects - (old.keys() & {FORMS}):
        catalog, notes = Catalog(code), _notes(subject)
        if subject in old:
            catalog.header_comment = old[subject].header_comment
        if FORMS in old:
            catalog.mime_headers = old[FORMS].mime_headers
        for key, english in english_by_subject()[subject].items():
            entry = catalog.add(source_text(english), context=key, auto_comments=notes[key])
            earlier = known.get(key)
            if earlier and earlier.pluralizable == entry.pluralizable:
                entry.string, entry.user_comments = earlier.string, earlier.user_comments
                if earlier.string and (earlier.fuzzy or earlier.id != entry.id):
                    entry.flags.add("fuzzy")
        write(code, subject, catalog)


def _notes(subject: str) -> dict[str, list[str]]:
    """Find the comments above each key in an English file, which are there for translators."""
    notes: dict[str, list[str]] = {key: [] for key in english_by_subject()[subject]}
    table, waiting = "", []
    for line in (FOLDER / "en" / f"{subject}.toml").read_text("utf-8").splitlines():
        key = table + line.partition(" = ")[0].removesuffix(".one")
        if line.startswith("#"):
            waiting.append(line.removeprefix("#").strip())
        elif line.startswith("["):
            table = f"{line.strip('[]')}."
        elif key in notes:
            notes[key], waiting = waiting, []
    return notes


def complaints(code: str) -> Iterator[str]:
    """Yield a line for each message of a language that is missing, stale, unknown or at fault."""
    forms = sources.current_translations(read(code, FORMS), FORMS)
    yield from (
        f"{key}: {fault}" for key in forms for fault in faults(key, None, forms[key], forms)
    )
    for subject, english in english_by_subject().items():
        if subject != FORMS:
            yield from _complaints_of(read(code, subject), subject, english, forms)


def _complaints_of(
    catalog: Catalog, subject: str, english: dict[str, Wording], forms: dict[str, Wording]
) -> Iterator[str]:
    current = sources.current_translations(catalog, subject)
    entries = {entry.context: entry for entry in catalog if entry.context}
    yield from (f"{key}: is not in the English" for key in entries.keys() - english.keys())
    for key, wording in english.items():
        entry = entries.get(key)
        if key in current:
            yield from (f"{key}: {fault}" for fault in faults(key, wording, current[key], forms))
        elif entry and (entry.fuzzy or entry.id != source_text(wording)):
            yield f"{key}: is stale"
        else:
            yield f"{key}: {_MISSING}"


def _summary(code: str) -> list[str]:
    """List a language's complaints, with only a count of what is missing if that is much."""
    found = list(complaints(code))
    others = [line for line in found if not line.endswith(_MISSING)]
    missing = len(found) - len(others)
    return [*others, f"has {missing} messages missing"] if missing > _MOST_LISTED else found


def main() -> None:
    """Run `update` or `check`, on one language or on all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("update", "check"))
    parser.add_argument("language", nargs="?", help="a code such as fr or pt_BR")
    asked = parser.parse_args()
    codes = [asked.language] if asked.language else sources.language_codes()[1:]
    if asked.action == "update":
        for code in codes:
            update(code)
    elif found := [f"{code} {line}" for code in codes for line in _summary(code)]:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
