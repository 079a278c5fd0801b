"""This module charts a learner's standard over time."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from goldpoint.coach.reviews.standards import Standard
from goldpoint.coach.wording.review import standard_name
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say
from goldpoint.words.conventions import date_with_year, short_date

_FEWEST_BANDS = 3
_A_REAL_CHANGE = 0.2
"""A change counts as real once it reaches this share of a band."""


class TrendSpot(NamedTuple):
    """A `TrendSpot` is one day on the chart, placed in percent from the top left."""

    x: float
    y: float
    label: str


class TrendChart(NamedTuple):
    standard: str
    summary: str
    bands: list[str]
    """The highest band comes first."""
    spots: list[TrendSpot]
    first_date: str
    last_date: str


def trend_chart(heights: Mapping[date, float]) -> TrendChart | None:
    """Lay out the chart of a learner's level, or give None until there is something to go by."""
    if not heights:
        return None
    first, last = min(heights), max(heights)
    lowest = min(Standard.at(max(min(heights.values()) - 0.5, 0)), len(Standard) - _FEWEST_BANDS)
    highest = max(Standard.at(max(heights.values())), lowest + _FEWEST_BANDS - 1)
    dated = short_date if first.year == last.year else date_with_year
    spots = [
        TrendSpot(
            100 * (day - first) / (last - first) if last > first else 50,
            100 * (1 - (height - lowest) / (highest + 1 - lowest)),
            say(Message.of("today.spot", date=dated(day), standard=_name(height))),
        )
        for day, height in heights.items()
    ]
    bands = [_name(band) for band in range(highest, lowest - 1, -1)]
    summary = say(_summary(heights[last] - heights[first], dated(first))) if last > first else ""
    return TrendChart(_name(heights[last]), summary, bands, spots, dated(first), dated(last))


def _name(height: float) -> str:
    return standard_name(Standard.at(height))


def _summary(change: float, since: str) -> Message:
    if change >= _A_REAL_CHANGE:
        return Message.of("today.rising", date=since)
    if change <= -_A_REAL_CHANGE:
        return Message.of("today.falling", date=since)
    return Message.of("today.level", date=since)
