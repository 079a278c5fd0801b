"""A reviewed decision as a problem to be tried again, and as a card."""

from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256

from fsrs import Card
from sqlalchemy import Connection

from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.ideas import taught
from goldpoint.coach.review import Decision
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Game, Phase
from goldpoint.store import cards, jobs
from goldpoint.store.cards import StoredCard
from goldpoint.store.jobs import Job, JobKind

MAY_DOUBLE, IS_DOUBLED = "double", "answer"


def problem_of(decision: Decision) -> str:
    """An ID with the side on roll as White, then the roll or what is asked about the cube."""
    verdict = decision.verdict
    if isinstance(verdict, CubeVerdict):
        position, stakes = verdict.game.position, verdict.game.movers_stakes
        asked = IS_DOUBLED if verdict.is_answer else MAY_DOUBLE
    else:
        position, stakes, asked = verdict.position, verdict.stakes, str(verdict.roll)
    game = Game(position, phase=Phase.ROLL, stakes=stakes)
    return f"{format_id(game)} {asked}"


def card_name(decision: Decision) -> str:
    return _name(problem_of(decision))


def new_card(decision: Decision, now: datetime) -> StoredCard:
    return fresh_card(problem_of(decision), decision.idea, now)


def fresh_card(problem: str, idea: str, now: datetime) -> StoredCard:
    """A card that is due now."""
    return StoredCard(_name(problem), problem, idea, Card(card_id=0, due=now).to_dict(), now)


def _name(problem: str) -> str:
    """Made from the problem, so that one position is one card."""
    return sha256(problem.encode()).hexdigest()[:16]


def keep_cards(connection: Connection, learner: str, made: Sequence[StoredCard]) -> None:
    """Add the cards that the learner lacks, all at once, and regroup those that they have."""
    known = cards.find_cards(connection, learner, [card.name for card in made])
    added = {card.name: card for card in reversed(made) if card.name not in known}
    cards.put_cards(connection, learner, list(added.values()))
    for card in made:
        if added.get(card.name) is not card:
            regroup_card(connection, learner, card.name, card.idea)


def regroup_card(connection: Connection, learner: str, name: str, idea: str) -> None:
    """Put a card under an idea, unless it has a principle. It then needs no job of its own."""
    cards.save_idea(connection, learner, name, idea, unless=taught().keys())
    jobs.remove(connection, Job(JobKind.REGROUP_CARD, name, learner))
