"""This module writes the query that names two plays for "What happens next"."""

from urllib.parse import urlencode

from goldpoint.coach.grading.verdict import Verdict
from goldpoint.rules.notation import format_play
from goldpoint.services.analysis.problems import Problem


def outlook_query(verdict: Verdict, mover: str, you: str | None, played: str | None) -> str:
    """Write the query for a verdict's two plays, made by the colour `mover` and read by `you`.

    `played` says whether the `better` or the `worse` was made, if either was.
    """
    asked = {
        "position": Problem.of(verdict).identifier,
        "roll": verdict.roll,
        "better": format_play(verdict.best.steps),
        "worse": format_play(verdict.play.steps),
        "mover": mover,
    }
    known = {name: value for name, value in (("you", you), ("played", played)) if value}
    return urlencode(asked | known)
