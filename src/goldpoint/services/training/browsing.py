"""A learner can browse their own mistakes, star them and write notes on them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.course.exercises import CubeExercise, StrategyExercise
from goldpoint.services.errors import NotFoundError
from goldpoint.services.review.breakdowns import StoredSlip, read_slips
from goldpoint.services.review.groups import card_counts, group_of, ideas_in
from goldpoint.services.review.sound_cards import can_be_asked
from goldpoint.services.training.notes import stored_note
from goldpoint.services.training.problems import exercise_of
from goldpoint.services.training.rows import tidied_note
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.review import breakdowns
from goldpoint.store.times import microseconds
from goldpoint.store.training import card_notes, cards
from goldpoint.store.training.card_notes import Order, Showing

__all__ = ["BrowsedCard", "CardBrowser", "CardFilter", "CardPage", "Order", "Showing"]

PAGE = 12


class CardFilter(NamedTuple):
    group: str | None = None
    showing: Showing = "all"
    order: Order = "latest"
    plan: str = ""
    match_id: str = ""


class BrowsedCard(NamedTuple):
    name: str
    exercise: StrategyExercise | CubeExercise
    group: str
    days_until_due: float
    is_cleared: bool
    """A card is cleared if a deeper look, or a newer engine, has found that it was no mistake."""
    is_starred: bool
    note: str
    played: str
    """The learner played this wrong choice. It is empty for a puzzle's card."""
    loss: float | None
    """The loss is what the wrong choice cost, if its game is still stored."""


class CardPage(NamedTuple):
    cards: list[BrowsedCard]
    total: int
    """The total counts the cards that pass the filters."""
    has_more: bool
    groups: dict[str, tuple[int, int]]


@dataclass(frozen=True)
class CardBrowser:
    database: Database
    clock: Callable[[], datetime]

    def page(self, learner: str, wanted: CardFilter, number: int) -> CardPage:
        """List one page of the cards that are wanted. Pages count from 0."""
        now = self.clock()
        with self.database.reading() as connection:
            among = ideas_in(wanted.group)
            names = card_notes.browse(connection, learner, among, wanted.showing, wanted.order, now)
            slips = _costliest_slips(connection, learner, wanted)
            if wanted.plan or wanted.match_id:
                names = [name for name in names if name in slips]
            if wanted.order == "cost":
                names.sort(key=lambda name: -slips[name].loss if name in slips else 0)
            shown = names[number * PAGE : (number + 1) * PAGE]
            stored = cards.find_cards(connection, learner, shown)
            notes = {name: stored_note(connection, learner, name) for name in shown}
            groups = card_counts(connection, learner, now)
        found = [
            BrowsedCard(
                name,
                exercise_of(card.question),
                group_of(card.idea),
                card.days_until_due(now),
                card.is_cleared,
                notes[name].is_starred,
                notes[name].note,
                slips[name].played if name in slips else next(reversed(card.played), ""),
                slips[name].loss if name in slips else None,
            )
            for name in shown
            if (card := stored.get(name)) and can_be_asked(card.question)
        ]
        return CardPage(found, len(names), len(names) > (number + 1) * PAGE, groups)

    def note(self, learner: str, name: str) -> str:
        """Read the learner's note on a card, which is empty if there is none."""
        with self.database.reading() as connection:
            return stored_note(connection, learner, name).note

    def annotate(self, learner: str, name: str, is_starred: bool | None, note: str | None) -> None:
        """Change a card's star or its note. Raises `NotFoundError`, or `InvalidError`."""
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            if cards.find_card(connection, learner, name) is None:
                raise NotFoundError("not_found.card")
            before, now = stored_note(connection, learner, name), microseconds(self.clock())
            row, note = before.model_dump(), note and tidied_note(note, before.note)
            if is_starred not in (None, before.is_starred):
                row |= {"is_starred": is_starred, "starred_at": max(now, before.starred_at + 1)}
            if note not in (None, before.note):
                row |= {"note": note, "noted_at": max(now, before.noted_at + 1)}
            card_notes.put(connection, learner, [row])


def _costliest_slips(
    connection: Connection, learner: str, wanted: CardFilter
) -> dict[str, StoredSlip]:
    """Find the learner's costliest error on each card, within the wanted plan and match."""
    found: dict[str, StoredSlip] = {}
    for match_id, text in breakdowns.slips_by_match(connection, learner):
        for slip in read_slips(text) if wanted.match_id in ("", match_id) else ():
            if wanted.plan in ("", slip.plan) and slip.loss >= found.get(slip.card, slip).loss:
                found[slip.card] = slip
    return found
