"""A backup's cards, looks, answers and settings are merged with a learner's, keeping the later."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection

from goldpoint.services.people.settings import Settings
from goldpoint.services.review.cards import with_played
from goldpoint.services.review.rows import CardRow, CloserLookRow, RemovalRow, Schedule
from goldpoint.services.review.sound_cards import sound_card
from goldpoint.services.training import notes
from goldpoint.services.training.rows import CardNoteRow
from goldpoint.services.transfer.backup_file import AttemptRow, Heading
from goldpoint.store.people import learners
from goldpoint.store.review import closer_looks
from goldpoint.store.review.reviews import OUTDATED
from goldpoint.store.times import is_ahead, microseconds
from goldpoint.store.training import card_notes, cards, removals
from goldpoint.store.training.cards import StoredCard

LONG_AGO = datetime.min.replace(tzinfo=UTC)


def merge_cards(
    connection: Connection, learner: str, rows: Sequence[CardRow], now: datetime
) -> None:
    """Merge cards, keeping the schedule that was answered last and all that was played.

    A card that the learner has removed since it was last answered stays away.
    """
    names = [row.name for row in rows]
    stored = cards.find_cards(connection, learner, names)
    removed = removals.find(connection, learner, names)
    merged = []
    for row in rows:
        card = StoredCard(**row.model_dump())
        own = sound_card(stored[row.name]) if row.name in stored else None
        if own is not None:
            is_later = _lateness(row.schedule, now) > _lateness(own.schedule, now)
            card = _both(stored[row.name], card, is_later)
        if card != stored.get(row.name) and not _is_removed(card, removed, now):
            merged.append(card)
    cards.put_cards(connection, learner, merged)
    removals.forget(connection, learner, [card.name for card in merged])


def merge_removals(
    connection: Connection, learner: str, rows: Sequence[RemovalRow], now: datetime
) -> None:
    """Remove the cards that the backup has removed, unless they have been answered since."""
    removed = {row.name: row.removed_at for row in rows}
    own = cards.find_cards(connection, learner, list(removed))
    kept = {name for name, card in own.items() if not _is_removed(card, removed, now)}
    gone = {name: moment for name, moment in removed.items() if name not in kept}
    cards.remove_cards(connection, learner, list(gone))
    removals.put(connection, learner, gone)


def merge_notes(
    connection: Connection, learner: str, rows: Sequence[CardNoteRow], is_anothers: bool
) -> None:
    """Keep the later of two stars and of two notes, or both if the backup is another learner's."""
    combined = notes.joined if is_anothers else notes.latest
    merged = [combined(notes.stored_note(connection, learner, row.name), row) for row in rows]
    card_notes.put(connection, learner, [row.model_dump() for row in merged])


def merge_looks(connection: Connection, learner: str, rows: Sequence[CloserLookRow]) -> None:
    """Merge closer looks, keeping the deeper of two at one problem, or else the later."""
    for row in rows:
        closer_looks.put(connection, learner, row.model_dump(mode="json"))


def _both(own: StoredCard, other: StoredCard, is_later: bool) -> StoredCard:
    card = with_played(own, other.played)
    if card.played != own.played:
        card = card._replace(edition=OUTDATED)
    return card._replace(schedule=other.schedule, due_at=other.due_at) if is_later else card


def _is_removed(card: StoredCard, removed: Mapping[str, int], now: datetime) -> bool:
    last_active = microseconds(trusted(card.scheduled_at, now))
    return card.name in removed and last_active <= removed[card.name]


def lacking_attempts(
    own: Mapping[str, list[tuple[str, bool]]], rows: Iterable[AttemptRow]
) -> Iterator[dict[str, Any]]:
    """Yield each lesson's or drill's answers, starting from the first that the learner lacks.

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
    """Merge the settings, keeping the later of two choices for each.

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
    """Return a time that is safe to compare.

    A missing one, or one from a clock that ran ahead, loses to every true one.
    """
    return LONG_AGO if moment is None or is_ahead(moment, now) else moment


def _lateness(schedule: Schedule, now: datetime) -> tuple[datetime, bool, datetime]:
    answered = schedule.last_review
    return trusted(answered, now), answered is not None, trusted(schedule.due, now)
