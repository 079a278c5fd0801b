"""The play that the best one should be explained against, when the learner has not named one."""

from goldpoint.coach.analysis import Analysis, Verdict
from goldpoint.coach.grades import Grade
from goldpoint.coach.shots import danger
from goldpoint.rules.position import BAR, OFF, Position

_FAR_AHEAD = 0.12


def obvious(analysis: Analysis) -> Verdict | None:
    """What habit would choose of the sensible plays, if that is a mistake."""
    ranking = analysis.ranking()
    choice = max(ranking, key=lambda verdict: _appeal(verdict.play.result), default=None)
    return choice if choice and choice.loss >= Grade.MISTAKE.floor else None


def rival(analysis: Analysis) -> Verdict | None:
    """The obvious play if it is wrong, or else the nearest that is an error."""
    errors = (verdict for verdict in analysis.ranking() if verdict.grade.is_error)
    return obvious(analysis) or next(errors, None)


def close_rival(analysis: Analysis) -> Verdict | None:
    """The same, unless the best play is plain to see: habit's choice, and far ahead of the rest."""
    found = rival(analysis)
    is_plain = found and found.loss >= _FAR_AHEAD and not obvious(analysis)
    return None if is_plain else found


def _appeal(result: Position) -> tuple[int, ...]:
    """A beginner takes checkers off, hits, makes home points and stays safe, in that order."""
    return result.own[OFF], result.other[BAR], result.home_points, -danger(result).total
