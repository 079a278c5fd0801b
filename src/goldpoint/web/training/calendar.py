"""This module lays out the days on which a learner practised lately."""

from collections.abc import Set
from datetime import date, timedelta
from typing import NamedTuple

from goldpoint.words.conventions import short_date

_DAYS_SHOWN = 14


class CalendarDay(NamedTuple):
    number: int
    label: str
    is_practised: bool


def fortnight(today: date, practised: Set[date]) -> list[CalendarDay]:
    shown = (today - timedelta(back) for back in reversed(range(_DAYS_SHOWN)))
    return [CalendarDay(day.day, short_date(day), day in practised) for day in shown]
