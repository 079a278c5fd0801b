"""A learner's days begin at their own midnight."""

from datetime import UTC, date, datetime, time, timedelta, timezone
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.store.people import learners
from goldpoint.store.training import days

UTC_OFFSETS = range(-12 * 60, 14 * 60 + 1)
"""The offsets are in minutes east of Greenwich."""
FILE_TIME = time(12)
"""A match file gives only a date, which is stored as this time of that day in UTC."""


class Day(NamedTuple):
    """A learner's day runs from its first moment to the next day's, both in UTC."""

    start: datetime
    end: datetime
    zone: timezone

    @property
    def date(self) -> date:
        return self.start.astimezone(self.zone).date()


def own_day(connection: Connection, learner: str, moment: datetime) -> Day:
    """Find the learner's day that holds a moment."""
    zone = own_zone(connection, learner)
    local = moment.astimezone(zone)
    start = local.replace(hour=0, minute=0, second=0, microsecond=0).astimezone(UTC)
    return Day(start, start + timedelta(days=1), zone)


def own_zone(connection: Connection, learner: str) -> timezone:
    """Read the learner's time zone. It is UTC until their browser has said otherwise."""
    minutes = learners.find_utc_offset(connection, learner)
    return timezone(timedelta(minutes=minutes)) if minutes and minutes in UTC_OFFSETS else UTC


def own_time(moment: datetime, zone: timezone, is_imported: bool) -> datetime:
    """Convert a game's stored time so that it has the date that the learner knows it by.

    A date that came from a match file is the same in every zone.
    """
    try:
        in_utc = moment.astimezone(UTC)
        return in_utc if is_imported and in_utc.time() == FILE_TIME else moment.astimezone(zone)
    except OverflowError:
        # A backup may date a game at the very end of the calendar.
        return moment


def note_practice(
    connection: Connection, learner: str, moment: datetime, deed: days.Deed | None = None
) -> None:
    """Note that the learner practised on their own day, and count one more of `deed`."""
    days.add(connection, learner, own_day(connection, learner, moment).date, deed)
