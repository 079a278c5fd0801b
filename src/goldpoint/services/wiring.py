"""All the use cases, wired to one database and one engine."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from goldpoint.engine.protocol import Engine
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.people.access import Access
from goldpoint.services.people.learners import PERSONAL, Learners
from goldpoint.services.play import dice
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.fairness import Fairness
from goldpoint.services.play.games import Games
from goldpoint.services.review.history import History
from goldpoint.services.review.reviews import Reviews
from goldpoint.services.training.course import Course
from goldpoint.services.training.mistakes import Mistakes
from goldpoint.services.transfer.backups import Backups
from goldpoint.services.transfer.exports import Exports
from goldpoint.services.transfer.imports import Imports
from goldpoint.store.database import Database


@dataclass(frozen=True, slots=True)
class Services:
    advisor: Advisor
    learners: Learners
    access: Access
    games: Games
    coaching: Coaching
    fairness: Fairness
    course: Course
    reviews: Reviews
    mistakes: Mistakes
    history: History
    backups: Backups
    imports: Imports
    exports: Exports


def _now() -> datetime:
    return datetime.now(UTC)


@contextmanager
def open_services(
    place: Path | str,
    engine: Engine,
    new_seed: Callable[[], str] = dice.new_seed,
    clock: Callable[[], datetime] = _now,
) -> Iterator[Services]:
    """`place` is a data folder or a database's URL. Raises `StorageError` if it cannot be used."""
    with ExitStack() as stack:
        database = stack.enter_context(closing(Database(place)))
        advisor = stack.enter_context(closing(Advisor(engine)))
        learners, coaching = Learners(database), Coaching(database, advisor)
        learners.enrol(PERSONAL)
        backups = Backups(database, new_seed)
        reviews = stack.enter_context(closing(Reviews(database, advisor, clock)))
        yield Services(
            advisor=advisor,
            learners=learners,
            access=Access(database, clock),
            games=Games(database, advisor, reviews, new_seed, clock),
            coaching=coaching,
            fairness=Fairness(database),
            course=Course(database, advisor, coaching),
            reviews=reviews,
            mistakes=Mistakes(database, advisor, clock),
            history=History(database),
            backups=backups,
            imports=Imports(database, backups, reviews, clock),
            exports=Exports(database),
        )
