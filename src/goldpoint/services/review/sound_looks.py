"""This module checks that a deeper search or a rollout is one that Goldpoint could have stored."""

import json
from contextlib import suppress

from goldpoint.coach.grading.closer_looks import DEPTHS
from goldpoint.services.analysis.findings import LookFindings
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.review.rows import CloserLookRow
from goldpoint.services.review.sound_cards import can_be_asked
from goldpoint.services.review.soundness import FlawError
from goldpoint.store.review.closer_looks import StoredLook


def check_look(row: CloserLookRow) -> None:
    """Check that a look's findings fit its problem. Raises `FlawError`."""
    if not can_be_asked(row.problem):
        raise FlawError("closer_looks", 0, "problem")
    if row.depth not in DEPTHS.values():
        raise FlawError("closer_looks", 0, "depth")
    if not _fits(row, Problem.parse(row.problem)):
        raise FlawError("closer_looks", 0, "findings")


def sound_look(look: StoredLook) -> CloserLookRow | None:
    """Make a checked row of a stored look, or return None if the look is damaged."""
    with suppress(ValueError, TypeError):
        row = CloserLookRow.read(
            json.dumps(look._asdict() | {"findings": json.loads(look.findings)})
        )
        check_look(row)
        return row
    return None


def _fits(row: CloserLookRow, problem: Problem) -> bool:
    if not (isinstance(row.findings, LookFindings) and problem.roll):
        return not isinstance(row.findings, LookFindings) and problem.roll is None
    try:
        row.findings.scored_plays(problem.position, problem.roll)
    except ValueError:
        return False
    return True
