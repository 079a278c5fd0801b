"""Numbers, lists and noun phrases: what may fill the gaps of a sentence."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache
from typing import Literal

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list

from goldpoint.rules.position import BAR, OFF

LOCALE = Locale("en", "GB")

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_ORDINAL_ENDINGS = {"one": "st", "two": "nd", "few": "rd", "other": "th"}
_MOST_NAMED = 5
"""More points than this would not fit a phone's status line, and the board marks them all."""


def spelled(number: int) -> str:
    """`no`, `three`, `12`."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def ordinal(number: int) -> str:
    """`third`, `12th`, `21st`."""
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return f"{number}{_ORDINAL_ENDINGS[LOCALE.ordinal_form(number)]}"


@lru_cache(maxsize=256)
def plural_form(number: float) -> str:
    """The locale's name for the form that goes with a number: `one` or `other`."""
    return LOCALE.plural_form(number)


def plural(number: float, noun: str) -> str:
    """A regular noun in the form that goes with a number."""
    return noun if plural_form(number) == "one" else f"{noun}s"


def quantity(number: float, noun: str) -> str:
    """`1 point`, `2.5 rolls`."""
    return f"{number:.10g} {plural(number, noun)}"


def counted(number: int, noun: str) -> str:
    """`no checkers`, `one checker`, `12 checkers`."""
    return f"{spelled(number)} {plural(number, noun)}"


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return _listed(tuple(map(str, items)), joiner)


# Babel is slow to find its patterns, and every turn's refusals list dice and points.
@lru_cache(maxsize=4096)
def _listed(texts: tuple[str, ...], joiner: str) -> str:
    return format_list(texts, "or" if joiner == "or" else "standard", LOCALE)


def place(point: int) -> str:
    """`the bar`, `the 8 point`, `the tray`."""
    return "the tray" if point == OFF else places([point])


def places(points: Sequence[int], article: str = "the") -> str:
    """`the bar`, `the 8 point`, `the bar and the 13 and 8 points`."""
    numbered = [point for point in points if point != BAR]
    parts = ["the bar"] if BAR in points else []
    if numbered:
        parts.append(f"{article} {listed(numbered)} {plural(len(numbered), 'point')}")
    return listed(parts)


def any_place(points: Sequence[int], article: str) -> str:
    """`your 5 point`, `your 7, 5 or 4 point`."""
    return f"{article} {listed(points, 'or')} point"


def few_places(points: Sequence[int]) -> str:
    """Like `places`, but `seven others` if there are too many to name."""
    return places(points) if len(points) <= _MOST_NAMED else f"{spelled(len(points))} others"


def any_die(dice: Sequence[int]) -> str:
    """`a 6`, `a 6 or a 5`."""
    return listed((f"a {die}" for die in dict.fromkeys(dice)), "or")


def all_dice(dice: Sequence[int]) -> str:
    """`a 6 and a 5`, `three 4s`."""
    if len(dice) > 1 and dice[0] == dice[-1]:
        return f"{spelled(len(dice))} {dice[0]}s"
    return listed(f"a {die}" for die in dice)


def capitalised(text: str) -> str:
    """With its first letter raised and the rest left alone, for a name or noun phrase."""
    return text[:1].upper() + text[1:]


def date_with_year(day: date) -> str:
    """Like `3 Jan 2026`."""
    return format_date(day, "d MMM y", LOCALE)


def short_date(day: date) -> str:
    """Like `3 Jan`."""
    return format_date(day, "d MMM", LOCALE)
