"""The owner of homework opens and closes its link, and sees what each pupil answered."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.services.training.collections.keeping import own_collection
from goldpoint.services.training.collections.rows import SavedPosition, saved_positions
from goldpoint.store.collections import collections, homework
from goldpoint.store.collections.collections import StoredCollection
from goldpoint.store.collections.homework import StoredAnswer
from goldpoint.store.database import Database
from goldpoint.store.people import learners

_COMMONEST = 3


class PupilsAnswers(NamedTuple):
    """This is all that the owner learns of a pupil."""

    id: str
    name: str
    answers: list[StoredAnswer | None]
    """There is one entry for each position, in order."""

    @property
    def right(self) -> int:
        return sum(each.is_right for each in self.answers if each)

    @property
    def answered(self) -> int:
        return len(self.answers) - self.answers.count(None)


class PositionsAnswers(NamedTuple):
    position: SavedPosition
    right: int
    answered: int
    commonest_wrong: list[tuple[str, int]]


class Results(NamedTuple):
    collection: StoredCollection
    pupils: list[PupilsAnswers]
    positions: list[PositionsAnswers]


@dataclass(frozen=True)
class Classes:
    """`Classes` manages the link, the pupils and the results of a collection that is homework.

    Each method raises `NotFoundError` unless the learner has that collection.
    """

    database: Database

    def open_link(self, learner: str, collection_id: str) -> None:
        """Give a collection a link, unless it has one. One that was closed never works again."""
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            if own_collection(connection, learner, collection_id).token is None:
                collections.change(connection, collection_id, token=secrets.token_urlsafe(16))

    def close_link(self, learner: str, collection_id: str) -> None:
        with self.database.writing() as connection:
            own_collection(connection, learner, collection_id)
            collections.change(connection, collection_id, token=None)

    def remove_pupil(self, learner: str, collection_id: str, pupil: str) -> None:
        with self.database.writing() as connection:
            own_collection(connection, learner, collection_id)
            homework.remove_pupil(connection, collection_id, pupil)

    def results(self, learner: str, collection_id: str) -> Results:
        with self.database.reading() as connection:
            collection = own_collection(connection, learner, collection_id)
            positions = list(saved_positions(connection, collection_id))
            pupils = homework.pupils_of(connection, collection_id)
            answers = homework.answers(connection, collection_id)
        given: dict[str, dict[str, StoredAnswer]] = defaultdict(dict)
        for answer in answers:
            given[answer.position][answer.pupil] = answer
        columns = [given[each.name] for each in positions]
        return Results(
            collection,
            [
                PupilsAnswers(pupil.id, name, [column.get(pupil.id) for column in columns])
                for pupil, name in zip(
                    pupils, _told_apart(each.name for each in pupils), strict=True
                )
            ],
            [_summed_up(each, list(given[each.name].values())) for each in positions],
        )


def _told_apart(names: Iterable[str]) -> Iterator[str]:
    """Yield the names, with a number after any that has come before."""
    seen = Counter[str]()
    for name in names:
        seen[name] += 1
        yield f"{name} ({seen[name]})" if name and seen[name] > 1 else name


def _summed_up(position: SavedPosition, answers: list[StoredAnswer]) -> PositionsAnswers:
    wrong = Counter(each.choice for each in answers if not each.is_right)
    right = len(answers) - wrong.total()
    return PositionsAnswers(position, right, len(answers), wrong.most_common(_COMMONEST))
