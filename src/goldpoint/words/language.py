"""This module knows the languages that Goldpoint speaks, and which one it is speaking now."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property

from babel import Locale

from goldpoint.words import sources
from goldpoint.words.faults import faults
from goldpoint.words.sources import ENGLISH, FORMS
from goldpoint.words.syntax import Template, Wording, parsed

_BARE_VALUE = "{value}"
"""The bare value stands in for a language's own form, if that form is at fault."""


class Language:
    """A `Language` holds one language's templates, and reads each when it is first needed."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._parsed: dict[str, Template] = {}

    @cached_property
    def locale(self) -> Locale:
        """Give the language's rules for plurals, lists, numbers and dates. English is British."""
        return Locale.parse("en_GB" if self.code == ENGLISH else self.code)

    @property
    def tag(self) -> str:
        """Give the language's code as the web writes it, such as `de` or `pt-BR`."""
        return self.code.replace("_", "-")

    @property
    def name(self) -> str:
        """Give the language's name for itself."""
        return (Locale.parse(self.code).display_name or self.code).title()

    def template(self, key: str) -> Template:
        """Find a key's template. Raises `KeyError` if the catalogue lacks it."""
        if key not in self._parsed:
            self._parsed[key] = parsed(self.wording(key))
        return self._parsed[key]

    def wording(self, key: str) -> Wording:
        """Find a key's text, which is the English until it has been translated without a fault."""
        subject = sources.subject_of(key)
        source = None if subject == FORMS else sources.templates()[key]
        translation = sources.translations(self.code, subject).get(key)
        forms = sources.translations(self.code, FORMS)
        if translation and not any(faults(key, source, translation, forms)):
            return translation
        return sources.templates().get(key, _BARE_VALUE)


@cache
def languages() -> dict[str, Language]:
    """Give every language by its code, English first."""
    return {code: Language(code) for code in sources.language_codes()}


def english() -> Language:
    """Give English, which is used for programs and for anyone who names no language."""
    return languages()[ENGLISH]


def best_match(wishes: Iterable[str]) -> Language | None:
    """Find the first of the wished-for languages that we have. German will do for `de-AT`."""
    known = {code.lower(): each for code, each in languages().items()}
    for wish in wishes:
        code = wish.strip().lower().replace("-", "_")
        if found := known.get(code) or known.get(code.partition("_")[0]):
            return found
    return None


_spoken: ContextVar[Language | None] = ContextVar("language", default=None)


def language() -> Language:
    """Give the language of the present request or command, which is English by default."""
    return _spoken.get() or english()


@contextmanager
def speaking(chosen: Language | None) -> Iterator[None]:
    """Word everything in a language during the block, in this task and the threads it uses."""
    token = _spoken.set(chosen or language())
    try:
        yield
    finally:
        _spoken.reset(token)
