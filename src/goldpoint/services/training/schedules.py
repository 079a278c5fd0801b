"""A card's schedule decides when it comes back."""

from datetime import datetime

from fsrs import Card, Rating, Scheduler
from sqlalchemy import Connection

from goldpoint.services.people.days import own_day
from goldpoint.store.training.cards import StoredCard

# No steps of minutes: a position seen again so soon is remembered, not understood.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def rescheduled(
    connection: Connection, learner: str, card: StoredCard, is_right: bool, now: datetime
) -> StoredCard:
    """Reschedule a card that has been answered.

    It is due from the start of one of the learner's days.
    """
    schedule = Card.from_dict(card.schedule)  # type: ignore[arg-type]
    # fsrs counts whole spans of 24 hours, so it is told that each answer came at midnight.
    if schedule.last_review:
        schedule.last_review = own_day(connection, learner, schedule.last_review).start
    today = own_day(connection, learner, now).start
    schedule, _ = _SCHEDULER.review_card(schedule, Rating.Good if is_right else Rating.Again, today)
    schedule.last_review = now
    return card._replace(schedule=schedule.to_dict(), due_at=schedule.due)
