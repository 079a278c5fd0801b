"""All the use cases, wired to one database and one engine."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from goldpoint.engine.protocol import Evaluator
from goldpoint.services import dice
from goldpoint.services.advice import Advisor
from goldpoint.services.coaching import Coaching
from goldpoint.services.course import Course
from goldpoint.services.fairness import Fairness
from goldpoint.services.games import Games
from goldpoint.services.settings import PERSONAL, Learners
from goldpoint.store.database import Database


@dataclass(frozen=True, slots=True)
class Services:
    advisor: Advisor
    learners: Learners
    games: Games
    coaching: Coaching
    fairness: Fairness
    course: Course


@contextmanager
def open_services(
    folder: Path, evaluator: Evaluator, new_seed: Callable[[], str] = dice.new_seed
) -> Iterator[Services]:
    """Raises `StorageError` if the data folder cannot be used."""
    with closing(Database(folder)) as database, closing(Advisor(evaluator)) as advisor:
        learners = Learners(database)
        learners.enrol(PERSONAL)
        games, coaching = Games(database, advisor, new_seed), Coaching(database, advisor)
        course = Course(database, advisor, coaching)
        yield Services(advisor, learners, games, coaching, Fairness(database), course)
