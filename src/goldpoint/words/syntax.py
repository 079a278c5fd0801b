"""This module parses a template's text, gaps, choices and tags. See docs/translating.md."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

ANY_OTHER = "other"
"""A choice takes the branch with this key when no other fits."""
CASE = "case"
"""A template uses this name for the grammatical case that its gap asked for."""
PHRASE_FORMS = frozenset(
    ("and", "or", "side", "place", "places", "few_places", "any_die", "all_dice", "ordinal")
)
"""Every language has these forms, and `phrases` makes them."""
PLAIN_TAGS = ("b", "bdi", "code", "em", "i", "kbd", "small", "strong")
"""These tags are the HTML elements of the same names. Any other tag is an argument's name."""


@dataclass(frozen=True, slots=True)
class Gap:
    """A `Gap` is a place for a value, such as `{better.hits:at@dative}`."""

    name: str
    form: str = ""
    case: str = ""
    is_capitalised: bool = False


@dataclass(frozen=True, slots=True)
class Choice:
    """A `Choice` has wordings of which a value picks one, such as `{count:one=a blot|blots}`."""

    name: str
    branches: Mapping[str, "Template"]


@dataclass(frozen=True, slots=True)
class Tag:
    """A `Tag`, such as `<b>` or `</link>`, starts or ends a span that a page shows its own way."""

    name: str
    is_closing: bool


Part = str | Gap | Choice | Tag
Template = tuple[Part, ...]
Wording = str | Mapping[str, str]
"""A wording is a template's text, or a text for each plural form of its `count` (`one`,
`other` and so on)."""

_TAG = re.compile(r"<(/?)(\w+)>")
_CHOICE = re.compile(r"\{([\w.]+):(?=[\w,]+=)")
_GAP = re.compile(r"\{([\w.]+)(?::([^{}@|]+))?(?:@(\w+))?\}")
_KEYS = re.compile(r"([\w,]+)=")
_TEXT = re.compile(r"[^{}][^{}<|]*")


class TemplateError(ValueError):
    """A `TemplateError` means that a template's braces do not make gaps and choices."""


def parse(text: str) -> Template:
    """Split a template into its parts. Raises `TemplateError`."""
    template, _ = _parts(text, 0, ends="")
    return template


def parsed(wording: Wording) -> Template:
    """Read a template's text. Plural forms become a choice by `count`."""
    if isinstance(wording, str):
        return parse(wording)
    return (Choice("count", {name: parse(text) for name, text in wording.items()}),)


def walk(template: Template) -> Iterator[Part]:
    """Yield every part of a template, and those of its choices' branches."""
    for part in template:
        yield part
        if isinstance(part, Choice):
            for branch in part.branches.values():
                yield from walk(branch)


def is_number_format(form: str) -> bool:
    """Tell whether a form is one of Python's formats, such as `,` or `.3f`, and not a name."""
    return bool(form) and not form[0].isalpha()


def _parts(text: str, at: int, ends: str) -> tuple[Template, int]:
    """Read up to the end of the text, or to one of the characters `ends`."""
    parts: list[Part] = []
    while at < len(text) and text[at] not in ends:
        part, at = _part(text, at)
        parts.append(part)
    return tuple(parts), at


def _part(text: str, at: int) -> tuple[Part, int]:
    if found := _TAG.match(text, at):
        return Tag(found[2], is_closing=bool(found[1])), found.end()
    if found := _CHOICE.match(text, at):
        branches, end = _branches(text, found.end())
        return Choice(found[1].lower(), branches), end
    if found := _GAP.match(text, at):
        name, form, case = found.groups("")
        is_capitalised = name[0].isupper() or form[:1].isupper()
        return Gap(name.lower(), form.lower(), case, is_capitalised), found.end()
    if found := _TEXT.match(text, at):
        return found[0], found.end()
    raise TemplateError(f"A brace is out of place at: {text[at:]}")


def _branches(text: str, at: int) -> tuple[dict[str, Template], int]:
    branches: dict[str, Template] = {}
    while True:
        keys = _KEYS.match(text, at)
        branch, at = _parts(text, keys.end() if keys else at, ends="|}")
        for key in keys[1].split(",") if keys else [ANY_OTHER]:
            if key in branches:
                raise TemplateError(f"A choice has two branches for '{key}' in: {text}")
            branches[key] = branch
        if at == len(text):
            raise TemplateError(f"A choice is not closed in: {text}")
        at += 1
        if text[at - 1] == "}":
            return branches, at
