"""Small pieces of English that the rules and the coach both use."""

from collections.abc import Iterable, Sequence

from goldpoint.rules.position import BAR

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def plural(number: float, noun: str) -> str:
    return noun if number == 1 else f"{noun}s"


def quantity(number: float, noun: str) -> str:
    """`1 point`, `2.5 rolls`."""
    return f"{number:.10g} {plural(number, noun)}"


def counted(number: int, noun: str) -> str:
    """`no checkers`, `one checker`, `12 checkers`."""
    return f"{spelled(number)} {plural(number, noun)}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def places(points: Sequence[int], article: str = "the") -> str:
    """`the bar`, `the 8 point`, `the bar and the 13 and 8 points`."""
    numbered = [point for point in points if point != BAR]
    parts = ["the bar"] if BAR in points else []
    if numbered:
        parts.append(f"{article} {listed(numbered)} {plural(len(numbered), 'point')}")
    return listed(parts)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
