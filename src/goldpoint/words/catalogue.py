"""Finding a message's template, and filling it in."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any

from goldpoint.rules.errors import GoldpointError
from goldpoint.rules.messages import Message
from goldpoint.words import phrases

Template = str | Mapping[str, str]
"""A sentence, or one for each plural form (`one`, `other`) of the argument `count`."""


_FORMATS: dict[str, Callable[[Any], str]] = {
    "spelled": phrases.spelled,
    "and": phrases.listed,
    "or": lambda items: phrases.listed(items, "or"),
    "side": str.title,
    "place": phrases.place,
    "places": phrases.places,
    "few_places": phrases.few_places,
    "any_die": phrases.any_die,
    "all_dice": phrases.all_dice,
}
"""What a gap may ask for beyond Python's own formats, as in `{dice:any_die}`.

With a capital, as in `{dice:Any_die}`, the phrase gets one too.
"""


class Filler:
    """An argument that words itself, in the form that its gap asks for, by `__format__`."""


@dataclass(frozen=True)
class OpenGap(Filler):
    """An argument that stays `{name}` in the sentence, for the browser to fill."""

    name: str

    def __format__(self, form: str) -> str:
        return f"{{{self.name}}}"


def say(what: Message | GoldpointError, names: Mapping[str, str] | None = None) -> str:
    """The whole sentence for a message or an error.

    `names` fills the gaps that depend on who is listening.
    """
    if isinstance(what, GoldpointError):
        return say(what.message)
    template = templates()[what.key]
    if not isinstance(template, str):
        count: Any = what.arguments["count"]
        template = template[phrases.plural_form(count)]
    arguments = {name: _worded(value, names) for name, value in what.arguments.items()}
    return _Gaps().vformat(template, (), {**(names or {}), **arguments})


@cache
def templates() -> dict[str, Template]:
    """Every template, by its dotted key."""
    paths = files(__package__).joinpath(phrases.LOCALE.language).iterdir()
    tables = (tomllib.loads(path.read_text("utf-8")) for path in paths)
    return {key: template for table in tables for key, template in flattened(table)}


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Template]]:
    """The templates in one file's tables, with their dotted keys."""
    for name, value in table.items():
        if isinstance(value, str) or "other" in value:
            yield prefix + name, value
        else:
            yield from flattened(value, f"{prefix}{name}.")


def _worded(value: object, names: Mapping[str, str] | None) -> object:
    """An argument with any messages in it put into words, for the same listener."""
    if isinstance(value, Message):
        return say(value, names)
    if isinstance(value, tuple | list) and any(isinstance(each, Message) for each in value):
        return [_worded(each, names) for each in value]
    return value


class _Gaps(Formatter):
    """Fills a template's gaps with values, phrases and other messages."""

    def format_field(self, value: Any, format_spec: str) -> Any:
        phrase = _FORMATS.get(format_spec.lower())
        if phrase and not isinstance(value, Filler):
            text = phrase(value)
            return text if format_spec.islower() else phrases.capitalised(text)
        return format(value, format_spec)
