"""A pseudo-language: the English in Greek letters, so that a word outside the catalogue shows."""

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
        return _in_greek_letters(parsed(templates()[key]))


def offer_pseudo_language(monkeypatch):
    monkeypatch.setitem(languages(), CODE, PseudoLanguage(CODE))


def untranslated(text):
    """The words in Latin letters."""
    return re.findall(r"[A-Za-z]{2,}", _SAME_IN_EVERY_LANGUAGE.sub(" ", text))


def _in_greek_letters(template):
    return tuple(map(_part, template))


def _part(part):
    if isinstance(part, Choice):
        branches = {key: _in_greek_letters(each) for key, each in part.branches.items()}
        return Choice(part.name, branches)
    return part.translate(_LETTERS) if isinstance(part, str) else part
