"""These helpers read stored times, which may be damaged or come from a clock that was wrong."""

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
CLOCK_SLACK = timedelta(minutes=10)
"""Two clocks may disagree this much, or one be set back this far, and not count as wrong."""


def read_time(text: object) -> datetime | None:
    """Parse the time that a column or a JSON value holds as text; None if it holds none."""
    try:
        moment = datetime.fromisoformat(str(text))
    except ValueError:
        return None
    # SQLite keeps no zone, and what it keeps is UTC.
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def is_ahead(moment: datetime, now: datetime) -> bool:
    """Tell whether a moment is further in the future than a difference of clocks can explain."""
    return moment > now + CLOCK_SLACK


def microseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(microseconds=1)
