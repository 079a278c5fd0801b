"""An outline shows what a learner has done of the course, without reading years of answers."""

from sqlalchemy import Connection

from goldpoint.course.drills import DRILLS
from goldpoint.course.progress import Progress
from goldpoint.services.training.experience import experience_of
from goldpoint.store.training import attempts

_A_LONG_ROUND = 200


def progress_in_outline(connection: Connection, learner: str) -> Progress:
    """Read what is solved and done, leaving out repeated answers and a drill's later rounds."""
    found = attempts.without_repeats(connection, learner, left_out=DRILLS)
    for name, drill in DRILLS.items():
        first = attempts.earliest(connection, learner, name, _A_LONG_ROUND)
        if len(first) == _A_LONG_ROUND and not drill.rounds(first).finished:
            found |= attempts.find_attempts(connection, learner, name)
        elif first:
            found[name] = first
    return Progress(found, experience_of(connection, learner).known_parts)
