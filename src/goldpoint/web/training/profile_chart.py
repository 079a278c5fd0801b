"""This module charts a profile: the PR of each stretch of games, with its uncertainty."""

from math import ceil
from typing import NamedTuple

from goldpoint.services.training.profile import Stretch
from goldpoint.words.conventions import date_with_year

_LINES = 4


class ProfileSpot(NamedTuple):
    """A `ProfileSpot` is one stretch on the chart, placed in percent from the top left."""

    stretch: Stretch
    x: float
    y: float
    top: float
    bottom: float


class ProfileChart(NamedTuple):
    spots: list[ProfileSpot]
    scale: list[int]
    """The scale gives the PR at each line, from the top."""
    first_date: str
    last_date: str


def profile_chart(stretches: list[Stretch]) -> ProfileChart | None:
    """Lay out the profile's chart, or give None unless there are two stretches to compare."""
    if len(stretches) < 2:
        return None
    step = max(ceil(max(each.sums.rating + each.sums.doubt for each in stretches) / _LINES), 1)

    def height(rating: float) -> float:
        return 100 * (1 - max(rating, 0) / (step * _LINES))

    spots = [
        ProfileSpot(
            each,
            100 * (index + 0.5) / len(stretches),
            height(each.sums.rating),
            height(each.sums.rating + each.sums.doubt),
            height(each.sums.rating - each.sums.doubt),
        )
        for index, each in enumerate(stretches)
    ]
    dates = map(date_with_year, (stretches[0].first_day, stretches[-1].last_day))
    return ProfileChart(spots, [step * line for line in range(_LINES, -1, -1)], *dates)
