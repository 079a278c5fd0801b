"""Merging a backup's cards, answers and settings with a learner's own, keeping the later."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection

from goldpoint.coach.ideas import taught
from goldpoint.services.people.settings import Settings
from goldpoint.services.review.rows import CardRow, Schedule
from goldpoint.services.review.sound_cards import sound_card
from goldpoint.services.transfer.backup_file import AttemptRow, Heading
from goldpoint.store import cards, learners
from goldpoint.store.cards import StoredCard
from goldpoint.store.times import is_ahead

LONG_AGO = datetime.min.replace(tzinfo=UTC)


def merge_cards(
    connection: Connection, learner: str, rows: Sequence[CardRow], now: datetime
) -> None:
    """Of two copies of a card, keep the schedule that was answered last, and any principle."""
    stored = cards.find_cards(connection, learner, [row.name for row in rows])
    newer = []
    for row in rows:
        card = StoredCard(row.name, row.question, row.idea, row.schedule.model_dump(), row.due_at)
        if stored.get(row.name) == card:
            continue
        own = sound_card(stored[row.name]) if row.name in stored else None
        if own is None or _lateness(row.schedule, now) > _lateness(own.schedule, now):
            has_principle = own is not None and own.idea in taught()
            newer.append(card._replace(idea=stored[row.name].idea) if has_principle else card)
    cards.put_cards(connection, learner, newer)


def lacking_attempts(
    own: Mapping[str, list[tuple[str, bool]]], rows: Iterable[AttemptRow]
) -> Iterator[dict[str, Any]]:
    """In each lesson or drill, the answers from the first one on that the learner's own lack.

    Answers carry no time, but a later backup repeats those of an earlier one in the same order.
    """
    unmatched = {lesson: deque(answers) for lesson, answers in own.items()}
    for row in rows:
        rest = unmatched.get(row.lesson)
        while rest and rest[0] != (row.exercise, row.is_right):
            rest.popleft()
        if rest:
            rest.popleft()
        else:
            yield row.model_dump(exclude={"id"})


def merge_settings(
    connection: Connection, learner: str, heading: Heading, last_active: datetime, now: datetime
) -> None:
    """Of two choices for a setting, keep the later.

    An undated choice counts as made at `last_active` if it is the backup's, and otherwise now.
    """
    own = Settings.of_stored(learners.find_settings(connection, learner)).chosen
    own_times = learners.find_chosen_at(connection, learner)
    changed = {}
    for name, value in heading.settings.chosen.items():
        moment = heading.settings_chosen_at.get(name, last_active)
        if name not in own or trusted(moment, now) > trusted(own_times.get(name, now), now):
            own[name], changed[name] = value, moment
    if changed:
        learners.save_settings(connection, learner, own, changed)


def trusted(moment: datetime | None, now: datetime) -> datetime:
    """A time to compare by. One from a clock that ran ahead loses to every true one."""
    return LONG_AGO if moment is None or is_ahead(moment, now) else moment


def _lateness(schedule: Schedule, now: datetime) -> tuple[datetime, bool, datetime]:
    answered = schedule.last_review
    return trusted(answered, now), answered is not None, trusted(schedule.due, now)
