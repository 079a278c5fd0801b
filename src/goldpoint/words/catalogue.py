"""Finding a message's template, and filling it in."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any

from babel import Locale
from babel.lists import format_list

from goldpoint.rules.errors import GoldpointError
from goldpoint.rules.messages import Message
from goldpoint.rules.phrases import spelled

LOCALE = Locale("en", "GB")

Template = str | Mapping[str, str]
"""A sentence, or one for each plural form (`one`, `other`) of the argument `count`."""


def say(what: Message | GoldpointError) -> str:
    """The whole sentence for a message or an error."""
    if isinstance(what, GoldpointError):
        return what.text or say(what.message)
    template = templates()[what.key]
    if not isinstance(template, str):
        count: Any = what.arguments["count"]
        template = template[LOCALE.plural_form(count)]
    return _Gaps().vformat(template, (), what.arguments)


@cache
def templates() -> dict[str, Template]:
    """Every template, by its dotted key."""
    paths = files(__package__).joinpath(LOCALE.language).iterdir()
    tables = (tomllib.loads(path.read_text("utf-8")) for path in paths)
    return {key: template for table in tables for key, template in _flattened(table)}


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Template]]:
    for name, value in table.items():
        if isinstance(value, str) or "other" in value:
            yield prefix + name, value
        else:
            yield from _flattened(value, f"{prefix}{name}.")


class _Gaps(Formatter):
    """Adds the formats `{n:spelled}`, `{items:and}` and `{items:or}`."""

    def format_field(self, value: Any, format_spec: str) -> Any:
        if isinstance(value, Message):
            return say(value)
        if format_spec == "spelled":
            return spelled(value)
        if format_spec in ("and", "or"):
            items = [self.format_field(item, "") for item in value]
            return format_list(items, "or" if format_spec == "or" else "standard", LOCALE)
        return super().format_field(value, format_spec)
