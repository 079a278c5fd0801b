"""This module finds where a translation's gaps and spans differ from those of its English."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from goldpoint.words.syntax import (
    CASE,
    PHRASE_FORMS,
    Choice,
    Gap,
    Tag,
    Template,
    TemplateError,
    Wording,
    is_number_format,
    parsed,
    walk,
)

_SIDES = {"mover": "mover", "own": "mover", "opponent": "opponent", "their": "opponent"}
_PLAYS = {"better", "worse"}
_WHERE_COUNTED = {"at", "any", "placed"}
_FILLED_IN_THE_BROWSER = ("browser.", "side.")


class Shown(NamedTuple):
    """`Shown` is a value that a template shows, with its form if that changes what is said."""

    name: str
    form: str

    def __str__(self) -> str:
        return f"{{{self.name}:{self.form}}}" if self.form else f"{{{self.name}}}"


def faults(
    key: str, english: Wording | None, translation: Wording, forms: Container[str]
) -> Iterator[str]:
    """Yield what is wrong with a translation. A language's own form has no English."""
    try:
        template = parsed(translation)
    except TemplateError as error:
        yield str(error)
        return
    for form in filter(_is_a_languages_own, _forms(template)):
        if key.startswith(_FILLED_IN_THE_BROWSER) or f"form.{form}" not in forms:
            yield f"cannot have the form '{form}'"
    if english is None:
        yield from (f"has no {{{name}}}" for name in _names(template) - {"value", CASE})
    else:
        yield from _differences(parsed(english), template)


def _differences(english: Template, translation: Template) -> Iterator[str]:
    given, chosen_by = _names(english), _chosen_by(translation)
    # A sentence of the coach's is always given both sides.
    is_the_coachs = any(name in _SIDES or name in _PLAYS or "." in name for name in given)
    free = {CASE, *(_SIDES.values() if is_the_coachs else ())}
    for name in sorted(_names(translation) - given - free):
        yield f"has {{{name}}}, which the English has not"
    ours, theirs = _shown(english), _shown(translation)
    # A choice may say "you" or "one" by the shape of a word.
    for lost in sorted(ours - theirs):
        if lost.form or lost.name not in chosen_by:
            yield f"lacks {lost}"
    for added in sorted(theirs - ours):
        if added.form:
            yield f"has {added}, which the English has not"
    if _tags(english) != _tags(translation) or not _is_nested(translation):
        yield "has other spans than the English"


def _is_a_languages_own(form: str) -> bool:
    return bool(form) and not (form in PHRASE_FORMS | _WHERE_COUNTED or is_number_format(form))


def _forms(template: Template) -> list[str]:
    return [part.form for part in walk(template) if isinstance(part, Gap)]


def _names(template: Template) -> set[str]:
    found = (part.name for part in walk(template) if isinstance(part, Gap | Choice))
    return {_SIDES.get(name, name) for name in found}


def _chosen_by(template: Template) -> set[str]:
    return {part.name for part in walk(template) if isinstance(part, Choice)}


def _shown(template: Template) -> set[Shown]:
    return {
        Shown(_SIDES.get(gap.name, gap.name), "" if _is_a_languages_own(gap.form) else gap.form)
        for gap in walk(template)
        if isinstance(gap, Gap)
    }


def _tags(template: Template) -> set[Tag]:
    return {part for part in walk(template) if isinstance(part, Tag)}


def _is_nested(template: Template) -> bool:
    """Tell whether each span that is opened is closed, the innermost first."""
    opened: list[str] = []
    for tag in (part for part in walk(template) if isinstance(part, Tag)):
        if not tag.is_closing:
            opened.append(tag.name)
        elif not opened or opened.pop() != tag.name:
            return False
    return not opened
