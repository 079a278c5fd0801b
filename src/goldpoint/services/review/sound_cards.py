"""This module checks that a card is one that Goldpoint could have written, and mends it if not."""

import json
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

from fsrs import Card
from sqlalchemy import Connection

from goldpoint.coach.grading.choices import cube_action
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import LONGEST_MATCH
from goldpoint.services.analysis.problems import IS_DOUBLED, MAY_DOUBLE, Problem
from goldpoint.services.review.groups import group_of
from goldpoint.services.review.rows import CardRow
from goldpoint.services.review.soundness import FlawError
from goldpoint.store.training import cards as store
from goldpoint.store.training.cards import StoredCard


def check_card(row: CardRow) -> None:
    """Check that a card's fields agree with each other. Raises `FlawError` if they do not."""
    if not can_be_asked(row.question):
        raise FlawError("cards", 0, "question")
    if row.due_at != row.schedule.due:
        raise FlawError("cards", 0, "due_at")
    if row.played and not _are_choices(row.played, Problem.parse(row.question)):
        raise FlawError("cards", 0, "played")


def sound_card(card: StoredCard) -> CardRow | None:
    """Make a checked row of a stored card, or return None if the card is damaged."""
    with suppress(ValueError, TypeError):
        row = CardRow.read(json.dumps(card._asdict() | {"due_at": card.due_at.isoformat()}))
        check_card(row)
        return row
    return None


def mend_card(connection: Connection, learner: str, card: StoredCard, now: datetime) -> None:
    """Start a damaged card afresh, or remove it if it is the question that is lost."""
    schedule = Card(card_id=0, due=now).to_dict()
    fresh = StoredCard(card.name, card.question, group_of(card.idea), schedule, now)
    if sound_card(fresh):
        store.save_card(connection, learner, fresh)
    else:
        store.remove_cards(connection, learner, [card.name])


@lru_cache(4096)
def can_be_asked(question: str) -> bool:
    """Tell whether a card's question names a position with a choice in it."""
    try:
        identifier, asked = question.split()
        game = parse_id(identifier)
        if asked not in (MAY_DOUBLE, IS_DOUBLED):
            Roll.parse(asked)
        elif not game.stakes.with_room_to_double().may_double(Side.WHITE):
            return False
    except ValueError:
        return False
    is_in_reach = max(map(game.stakes.away, Side)) <= LONGEST_MATCH
    return is_in_reach and game.turn is Side.WHITE and not game.position.is_over


def _are_choices(played: tuple[str, ...], problem: Problem) -> bool:
    try:
        for text in played:
            if problem.roll:
                parse_play(problem.position, problem.roll, text)
            else:
                cube_action(text)
    except ValueError:
        return False
    return True
