"""Everything that the coach has to say about the gap between the best play and a worse one."""

from dataclasses import dataclass

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.reasons import Explanation, explain
from goldpoint.coach.replies import replies, telling_rolls
from goldpoint.coach.wording.cost import cost_clause, evidence
from goldpoint.coach.wording.score import what_the_score_changes
from goldpoint.coach.wording.voice import TO_THE_MOVER, Voice
from goldpoint.engine.protocol import Evaluator

_TELLING_ROLLS = 3


@dataclass(frozen=True, slots=True)
class Comment:
    worse: Verdict
    cost: str
    """Reads on from the worse play's name."""
    explanation: Explanation
    evidence: str | None
    """The engine's own figures, given when no concept accounts for the gap."""
    score: str | None
    """What the score changes, when the worse play would do at any other."""


def comment(worse: Verdict, evaluator: Evaluator, voice: Voice = TO_THE_MOVER) -> Comment:
    explanation = explain(worse.position, worse.best, worse.play, voice)
    figures, score = None, what_the_score_changes(worse, voice)
    if not explanation.reasons and not score:
        answers = (
            replies(play.result, worse.stakes, evaluator) for play in (worse.best, worse.play)
        )
        rolls = telling_rolls(next(answers), next(answers), _TELLING_ROLLS)
        figures = evidence(worse, rolls if worse.position.has_contact else [], voice)
    return Comment(
        worse, cost_clause(worse.chances, worse.best_chances), explanation, figures, score
    )
