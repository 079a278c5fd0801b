"""This module picks the play to explain the best one against, if the learner has named none."""

from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.positions.shots import danger
from goldpoint.rules.position import BAR, OFF, Position

_FAR_AHEAD = 0.12


def obvious(assessment: Assessment) -> Verdict | None:
    """Find the scored play that habit would choose, if that play is a mistake."""
    ranking = assessment.ranking()
    most = max((_appeal(verdict.play.result) for verdict in ranking), default=None)
    tempting = [verdict for verdict in ranking if _appeal(verdict.play.result) == most]
    # Counting shots is slow, so it is left for where it could matter.
    if all(verdict.loss < Grade.MISTAKE.floor for verdict in tempting):
        return None
    choice = min(tempting, key=lambda verdict: danger(verdict.play.result).total)
    return choice if choice.loss >= Grade.MISTAKE.floor else None


def rival(assessment: Assessment) -> Verdict | None:
    """Find the obvious play if it is a mistake, or else the best play that is an error."""
    errors = (verdict for verdict in assessment.ranking() if verdict.grade.is_error)
    return obvious(assessment) or next(errors, None)


def close_rival(assessment: Assessment) -> Verdict | None:
    """Find a rival to the best play, unless habit would choose the best and it is far ahead."""
    found = rival(assessment)
    is_plain = found and found.loss >= _FAR_AHEAD and not obvious(assessment)
    return None if is_plain else found


def _appeal(result: Position) -> tuple[int, ...]:
    """Rank a result as a beginner would: by checkers off, then hits, then home points."""
    return result.own[OFF], result.other[BAR], result.home_points
