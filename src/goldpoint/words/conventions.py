"""This module writes numbers, lists, dates and capitals as the present language does."""

from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from typing import Literal

from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol

from goldpoint.words.language import Language, language

Joiner = Literal["and", "or"]

_WITH_A_DOTTED_CAPITAL_I = ("az", "tr")


def number(value: float, pattern: str = "") -> str:
    """Write a number by one of Python's formats, such as `+.3f`, with the language's separators."""
    text = format(value, pattern or (".10g" if isinstance(value, float) else ""))
    return text.translate(_separators(language()))


def percent(share: float, digits: int = 0) -> str:
    """Write a share of 1 as `50%`, `50 %` or `%50`."""
    pattern = language().locale.percent_formats[None]
    return f"{pattern.prefix[0]}{number(100 * share, f'.{digits}f')}{pattern.suffix[0]}"


def list_separator() -> str:
    """Give what spreadsheets split a line at: a semicolon where decimals have a comma."""
    return ";" if get_decimal_symbol(language().locale) == "," else ","


def plural_form(count: float) -> str:
    """Name the plural form that goes with a number, such as `one` or `other`."""
    return _plural_form(language(), count)


def listed(items: Iterable[object], joiner: Joiner = "and") -> str:
    """Join items as `a`, `a and b` or `a, b and c`."""
    return _listed(language(), tuple(map(str, items)), joiner)


def capitalised(text: str) -> str:
    """Raise the first letter of a name or phrase, and leave the rest alone."""
    if text.startswith("i") and language().locale.language in _WITH_A_DOTTED_CAPITAL_I:
        return f"İ{text[1:]}"
    return text[:1].upper() + text[1:]


def date_with_year(day: date) -> str:
    """Write a day like `3 Jan 2026`."""
    return format_skeleton("yMMMd", day, locale=language().locale)


def short_date(day: date) -> str:
    """Write a day like `3 Jan`."""
    return format_skeleton("MMMd", day, locale=language().locale)


@cache
def _separators(spoken: Language) -> dict[int, str]:
    decimal, group = get_decimal_symbol(spoken.locale), get_group_symbol(spoken.locale)
    return str.maketrans({".": decimal, ",": group})


# Babel is slow to find its rules, and every turn's refusals count and list dice and points.
@lru_cache(maxsize=1024)
def _plural_form(spoken: Language, count: float) -> str:
    return spoken.locale.plural_form(count)


@lru_cache(maxsize=4096)
def _listed(spoken: Language, texts: tuple[str, ...], joiner: Joiner) -> str:
    return format_list(texts, "or" if joiner == "or" else "standard", spoken.locale)
