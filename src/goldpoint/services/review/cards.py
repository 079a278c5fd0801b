"""This module makes cards of a learner's mistakes."""

from collections.abc import Sequence
from datetime import datetime

from fsrs import Card
from sqlalchemy import Connection

from goldpoint.coach.grading.choices import choice_text
from goldpoint.coach.reviews.review import Decision
from goldpoint.services.analysis.problems import Problem
from goldpoint.store.times import microseconds
from goldpoint.store.training import cards, removals
from goldpoint.store.training.cards import StoredCard

MOST_PLAYED = 20
"""A card remembers this many different wrong choices."""


def fresh_card(problem: Problem, idea: str, edition: str, now: datetime) -> StoredCard:
    """Make a card that is due now."""
    schedule = Card(card_id=0, due=now).to_dict()
    return StoredCard(problem.card_name, problem.text, idea, schedule, now, edition=edition)


def add_card(connection: Connection, learner: str, card: StoredCard) -> None:
    """Store a card unless the learner has it, even if they once removed it."""
    if cards.find_card(connection, learner, card.name) is None:
        cards.put_cards(connection, learner, [card])
        removals.forget(connection, learner, [card.name])


def remove_card(connection: Connection, learner: str, name: str, now: datetime) -> None:
    """Remove a card, so that no review of an earlier game brings it back."""
    cards.remove_cards(connection, learner, [name])
    removals.put(connection, learner, {name: microseconds(now)})


def with_played(card: StoredCard, played: Sequence[str]) -> StoredCard:
    """Return the card with more of its learner's wrong choices added."""
    return card._replace(played=tuple(dict.fromkeys((*card.played, *played)))[-MOST_PLAYED:])


def keep_cards(
    connection: Connection,
    learner: str,
    mistakes: Sequence[Decision],
    edition: str,
    now: datetime,
    made_after: datetime | None,
) -> None:
    """Give each mistake its card. A card that the learner already has keeps its schedule.

    A removed card comes back only if the mistakes were `made_after` its removal.
    """
    problems = [Problem.of(each.verdict) for each in mistakes]
    names = [problem.card_name for problem in problems]
    known = cards.find_cards(connection, learner, names)
    removed = removals.find(connection, learner, names)
    added: dict[str, StoredCard] = {}
    for mistake, problem, name in zip(mistakes, problems, names, strict=True):
        played = [choice_text(mistake.verdict)]
        if card := known.get(name):
            # The first mistake that today's coach has explained names the card's principle.
            is_explained = card.edition == edition and not card.is_cleared
            idea = card.idea if is_explained else mistake.idea
            card = with_played(card, played)._replace(idea=idea, is_cleared=False, edition=edition)
            cards.save_findings(connection, learner, card)
            known[name] = card
        elif name not in removed or (made_after and microseconds(made_after) > removed[name]):
            card = added.get(name) or fresh_card(problem, mistake.idea, edition, now)
            added[name] = with_played(card, played)
    cards.put_cards(connection, learner, list(added.values()))
    if revived := [name for name in added if name in removed]:
        removals.forget(connection, learner, revived)
