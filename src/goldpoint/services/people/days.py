"""A learner's own days, which begin at their midnight."""

from datetime import UTC, date, datetime, timedelta, timezone
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.store import learners

UTC_OFFSETS = range(-12 * 60, 14 * 60 + 1)
"""In minutes east of Greenwich."""


class Day(NamedTuple):
    """Its first moment and the next day's, in UTC."""

    start: datetime
    end: datetime
    zone: timezone

    @property
    def date(self) -> date:
        return self.start.astimezone(self.zone).date()


def own_day(connection: Connection, learner: str, moment: datetime) -> Day:
    """The learner's day that holds a moment. It is UTC's until their browser has said otherwise."""
    minutes = learners.find_utc_offset(connection, learner)
    offset = timedelta(minutes=minutes) if minutes and minutes in UTC_OFFSETS else timedelta()
    local = moment.astimezone(timezone(offset))
    start = local.replace(hour=0, minute=0, second=0, microsecond=0).astimezone(UTC)
    return Day(start, start + timedelta(days=1), timezone(offset))
