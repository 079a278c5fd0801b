"""A reviewed decision as a problem to be tried again, and as a card."""

from datetime import datetime
from hashlib import sha256

from fsrs import Card

from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.review import Decision
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Game, Phase
from goldpoint.store.cards import StoredCard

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


def new_card(decision: Decision, now: datetime) -> StoredCard:
    """A card that is due now, named after its problem so that one position is one card."""
    problem = problem_of(decision)
    name = sha256(problem.encode()).hexdigest()[:16]
    return StoredCard(name, problem, decision.idea, Card(card_id=0, due=now).to_dict(), now)
