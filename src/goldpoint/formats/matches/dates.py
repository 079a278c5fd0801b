"""This module reads the date of a match, in the forms that files use."""

import re
from datetime import date

_YEAR_FIRST = re.compile(r"([0-9]{4})[-./ ]?([0-9]{1,2})[-./ ]?([0-9]{1,2})(?![0-9])")
_YEAR_LAST = re.compile(r"([0-9]{1,2})[-./]([0-9]{1,2})[-./]([0-9]{4})(?![0-9])")
_MONTHS = 12
EARLIEST = date(1920, 1, 1)
"""The doubling cube is no older than this. A program that knows no date writes an earlier one."""


def read_date(text: str) -> date | None:
    """Read the date that begins `text`; None if it has none, or day and month are ambiguous."""
    if found := _YEAR_LAST.match(text):
        (month, day), year = sorted(map(int, found.groups()[:2])), int(found[3])
        if month != day <= _MONTHS:
            return None
    elif found := _YEAR_FIRST.match(text):
        year, month, day = map(int, found.groups())
    else:
        return None
    try:
        return date(year, month, day) if year >= EARLIEST.year else None
    except ValueError:
        return None
