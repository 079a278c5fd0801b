"""These queries read and write cards, which are the mistakes that a learner drills."""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Text,
    case,
    cast,
    delete,
    func,
    insert,
    select,
    update,
)

from goldpoint.store.tables import cards
from goldpoint.store.times import CLOCK_SLACK, is_ahead, read_time

_LONG_AGO = datetime.fromisoformat("0001-01-01T00:00Z")
_Container = TypeVar("_Container")


class StoredCard(NamedTuple):
    """A `StoredCard` is a mistake to drill.

    A schedule that cannot be read is empty, and a due time that cannot be read is in the year 1.
    """

    name: str
    question: str
    idea: str
    schedule: Mapping[str, Any]
    due_at: datetime
    played: tuple[str, ...] = ()
    """The learner made these wrong choices in their games, as far as is known."""
    is_cleared: bool = False
    """The card is cleared if none of the played choices is a mistake any longer."""
    edition: str = ""

    @property
    def scheduled_at(self) -> datetime | None:
        """Read when the card was last answered, or else when it was made."""
        return read_time(self.schedule.get("last_review") or self.schedule.get("due"))

    def is_due(self, now: datetime) -> bool:
        """Tell whether the card is due. One scheduled while the clock ran ahead is due at once."""
        if self.is_cleared:
            return False
        return self.due_at <= now or is_ahead(self.scheduled_at or now, now)

    def days_until_due(self, now: datetime) -> float:
        """Count the days until the card is to be asked, which are 0 if it is due."""
        return 0 if self.is_due(now) else (self.due_at - now).total_seconds() / 86400


class IdeaFilter(NamedTuple):
    """This filter admits some ideas, or else all but those."""

    ideas: frozenset[str]
    is_excluding: bool = False

    def admits(self, idea: str) -> bool:
        return (idea in self.ideas) != self.is_excluding


_CARDS = select(
    *cards.c["name", "question", "idea"],
    *(cast(column, Text) for column in cards.c["schedule", "due_at", "played"]),
    *cards.c["is_cleared", "edition"],
)


def find_card(connection: Connection, learner: str, name: str) -> StoredCard | None:
    return find_cards(connection, learner, [name]).get(name)


def find_cards(connection: Connection, learner: str, names: Sequence[str]) -> dict[str, StoredCard]:
    query = _CARDS.where(cards.c.learner_id == learner, cards.c.name.in_(names))
    return {row.name: _card(row) for row in connection.execute(query)}


def cards_after(connection: Connection, learner: str, name: str, limit: int) -> list[StoredCard]:
    """List a learner's next few cards after `name`, in the order of their names."""
    query = _CARDS.where(cards.c.learner_id == learner, cards.c.name > name)
    return list(map(_card, connection.execute(query.order_by(cards.c.name).limit(limit))))


def save_card(connection: Connection, learner: str, card: StoredCard) -> None:
    query = update(cards).filter_by(learner_id=learner, name=card.name)
    connection.execute(query.values(_values(card)))


def save_schedule(connection: Connection, learner: str, card: StoredCard) -> None:
    """Store when a card is due, and leave the rest, which may have changed since it was read."""
    query = update(cards).filter_by(learner_id=learner, name=card.name)
    connection.execute(
        query.values(schedule=card.schedule, due_at=card.due_at, scheduled_at=card.scheduled_at)
    )


def save_findings(connection: Connection, learner: str, card: StoredCard) -> None:
    """Store what the coach has found of a card, and leave its schedule."""
    query = update(cards).filter_by(learner_id=learner, name=card.name)
    fields = ("idea", "played", "is_cleared", "edition")
    connection.execute(query.values({field: getattr(card, field) for field in fields}))


def put_cards(connection: Connection, learner: str, newer: Sequence[StoredCard]) -> None:
    """Store cards, in place of any with their names."""
    if newer:
        remove_cards(connection, learner, [card.name for card in newer])
        connection.execute(insert(cards).values(learner_id=learner), list(map(_values, newer)))


def remove_cards(connection: Connection, learner: str, names: Sequence[str]) -> None:
    connection.execute(delete(cards).filter_by(learner_id=learner).where(cards.c.name.in_(names)))


def soonest(
    connection: Connection, learner: str, among: IdeaFilter, now: datetime
) -> StoredCard | None:
    """Find a card that was scheduled while the clock ran ahead, or else the one due first."""
    query = _CARDS.where(cards.c.learner_id == learner, ~cards.c.is_cleared).limit(1)
    if not among.is_excluding:
        query = query.where(cards.c.idea.in_(among.ideas))
    elif among.ideas:
        query = query.where(cards.c.idea.not_in(among.ideas))
    row = (
        connection.execute(query.where(_is_stranded(now)).order_by(cards.c.scheduled_at)).first()
        or connection.execute(query.order_by(cards.c.due_at, cards.c.name)).first()
    )
    return _card(row) if row else None


def counts(connection: Connection, learner: str, now: datetime) -> dict[str, tuple[int, int]]:
    """Count the cards of each idea that are due, and all of them."""
    due = func.sum(case((is_due(now), 1), else_=0))
    query = select(cards.c.idea, due, func.count()).filter_by(learner_id=learner)
    return {
        idea: (due, total) for idea, due, total in connection.execute(query.group_by(cards.c.idea))
    }


def names_due(connection: Connection, learner: str, now: datetime) -> set[str]:
    query = select(cards.c.name).where(cards.c.learner_id == learner, is_due(now))
    return set(connection.scalars(query))


def count_due_by(connection: Connection, learner: str, moment: datetime, now: datetime) -> int:
    query = select(func.count()).where(cards.c.learner_id == learner, ~cards.c.is_cleared)
    return connection.scalar(query.where((cards.c.due_at <= moment) | _is_stranded(now))) or 0


def is_due(now: datetime) -> ColumnElement[bool]:
    return ~cards.c.is_cleared & ((cards.c.due_at <= now) | _is_stranded(now))


def _is_stranded(now: datetime) -> ColumnElement[bool]:
    return cards.c.scheduled_at > now + CLOCK_SLACK


def _values(card: StoredCard) -> dict[str, Any]:
    return {**card._asdict(), "scheduled_at": card.scheduled_at}


def _card(row: Row[*tuple[Any, ...]]) -> StoredCard:
    name, question, idea, schedule, due_at, played, is_cleared, edition = row
    return StoredCard(
        name,
        question,
        idea,
        _read(dict, schedule),
        read_time(due_at) or _LONG_AGO,
        _read(tuple, played),
        is_cleared,
        edition,
    )


def _read(container: Callable[..., _Container], text: str) -> _Container:
    """Parse a column's JSON into a container, which is empty if the JSON is damaged."""
    try:
        return container(json.loads(text))
    except (ValueError, TypeError, RecursionError):
        return container()
