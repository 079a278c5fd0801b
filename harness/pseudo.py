"""The pseudo-language is English in Greek letters, so that a word outside the catalogue shows."""

import re
import string

from goldpoint.words.language import Language, languages
from goldpoint.words.sources import templates
from goldpoint.words.syntax import Choice, parsed

CODE = "el"
"""With this code, Babel's and the browser's months and lists are in Greek letters too."""

_GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())
_SAME_IN_EVERY_LANGUAGE = re.compile(
    r"""Goldpoint | \b[Bb]ar/ | /off\b  # The name, and notation.
    | XXXXX  # The shape of a recovery key.
    | XGID=\S+ | [\w+/]{14}(:[\w+/]{12})?(?<=[A-Z]) | \b[0-9a-f]{12,}\b | https?://\S+""",
    re.VERBOSE,
)


class PseudoLanguage(Language):
    def template(self, key):
        return _template(parsed(templates()[key]))


def offer_pseudo_language(monkeypatch):
    monkeypatch.setitem(languages(), CODE, PseudoLanguage(CODE))


def in_greek_letters(text):
    """Write plain English as the pseudo-language does."""
    return text.translate(_LETTERS)


def is_translated(text):
    """Tell whether a text has words from the catalogue."""
    return any(letter in _GREEK for letter in text.lower())


def untranslated(text):
    """List the words that are in Latin letters."""
    return re.findall(r"[A-Za-z]{2,}", _SAME_IN_EVERY_LANGUAGE.sub(" ", text))


def _template(template):
    return tuple(map(_part, template))


def _part(part):
    if isinstance(part, Choice):
        branches = {key: _template(each) for key, each in part.branches.items()}
        return Choice(part.name, branches)
    return in_greek_letters(part) if isinstance(part, str) else part
