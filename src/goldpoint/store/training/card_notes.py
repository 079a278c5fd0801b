"""These queries read and write stars and notes on cards, and browse the cards by them."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, select

from goldpoint.store.tables import card_notes, cards
from goldpoint.store.training.cards import IdeaFilter, is_due
from goldpoint.store.upserts import upsert

Order = Literal["latest", "cost", "due", "principle"]
Showing = Literal["all", "due", "starred", "noted", "cube", "checkers"]

_ORDERS = {
    "latest": cards.c.scheduled_at.desc(),
    "cost": cards.c.scheduled_at.desc(),
    "due": cards.c.due_at.asc(),
    "principle": cards.c.idea.asc(),
}
_FIELDS = ("is_starred", "starred_at", "note", "noted_at")


def put(connection: Connection, learner: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Store stars and notes, in place of any that their cards have."""
    row = upsert(connection, card_notes).values(learner_id=learner)
    query = row.on_conflict_do_update(
        index_elements=["learner_id", "name"],
        set_={field: row.excluded[field] for field in _FIELDS},
    )
    connection.execute(query, rows)


def find(connection: Connection, learner: str, name: str) -> dict[str, Any] | None:
    query = select(*card_notes.c[("name", *_FIELDS)]).filter_by(learner_id=learner, name=name)
    row = connection.execute(query).first()
    return row._asdict() if row else None


def after(connection: Connection, learner: str, name: str, limit: int) -> list[dict[str, Any]]:
    """List a learner's next few card notes after `name`, in the order of their names."""
    query = select(*card_notes.c[("name", *_FIELDS)]).filter_by(learner_id=learner)
    query = query.where(card_notes.c.name > name).order_by(card_notes.c.name).limit(limit)
    return [row._asdict() for row in connection.execute(query)]


def browse(
    connection: Connection,
    learner: str,
    among: IdeaFilter,
    showing: Showing,
    order: Order,
    now: datetime,
) -> list[str]:
    """List the names of the cards that pass the filters. Ordering by cost is left to the caller."""
    is_its_note = (card_notes.c.learner_id == learner) & (card_notes.c.name == cards.c.name)
    # A play's question ends in its roll, and that about the cube in a word.
    is_play = cards.c.question.like("% _-_")
    conditions = {
        "all": cards.c.name.is_not(None),
        "due": is_due(now),
        "starred": card_notes.c.is_starred.is_(True),
        "noted": card_notes.c.note != "",
        "cube": ~is_play,
        "checkers": is_play,
    }
    is_among = cards.c.idea.in_(among.ideas)
    query = (
        select(cards.c.name)
        .select_from(cards.outerjoin(card_notes, is_its_note))
        .where(cards.c.learner_id == learner, conditions[showing])
        .where(~is_among if among.is_excluding else is_among)
    )
    # A cleared card is never due.
    first = [cards.c.is_cleared] if order == "due" else []
    return list(connection.scalars(query.order_by(*first, _ORDERS[order], cards.c.name)))
