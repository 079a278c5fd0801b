"""This module makes, fills and reads a learner's collections."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.formats.position_lists import Listed
from goldpoint.formats.text import printable
from goldpoint.rules.errors import InputError, InvalidError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.messages import Message
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.errors import NotFoundError
from goldpoint.services.training.collections.rows import (
    LONGEST_NAME,
    MOST_COLLECTIONS,
    MOST_POSITIONS,
    SavedPosition,
    saved_positions,
)
from goldpoint.services.training.questions import Question, problem_asked
from goldpoint.services.training.rows import tidied_note
from goldpoint.store.collections import collections, homework
from goldpoint.store.collections.collections import StoredCollection
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.times import microseconds

_MOST_FAULTS = 20


class Shelf(NamedTuple):
    own: list[tuple[StoredCollection, int]]
    """Each of the learner's own collections is paired with its number of positions."""
    homework: list[tuple[str, str]]
    """Each homework that the learner has begun as a pupil is listed by its name and token."""


class OpenCollection(NamedTuple):
    collection: StoredCollection
    positions: list[SavedPosition]
    due: list[str]
    """The positions with these names are due to be drilled."""
    pupils: int


class AddedPositions(NamedTuple):
    added: int
    known: int
    """This many positions were in the collection already."""
    faults: list[Message]


@dataclass(frozen=True)
class Collections:
    """`Collections` keeps a learner's collections, and the positions in them.

    A method that takes an id raises `NotFoundError` unless the learner has that collection.
    """

    database: Database
    clock: Callable[[], datetime]

    def shelf(self, learner: str) -> Shelf:
        with self.database.reading() as connection:
            sizes = collections.sizes(connection, learner)
            own = [
                (each, sizes.get(each.id, 0))
                for each in collections.of_learner(connection, learner)
            ]
            return Shelf(own, homework.open_to(connection, learner))

    def open(self, learner: str, collection_id: str) -> OpenCollection:
        with self.database.reading() as connection:
            collection = own_collection(connection, learner, collection_id)
            positions = list(saved_positions(connection, collection_id))
            pupils = len(homework.pupils_of(connection, collection_id))
        due = [each.name for each in positions if each.is_due(self.clock())]
        return OpenCollection(collection, positions, due, pupils)

    def create(self, learner: str, typed_name: str) -> str:
        """Find or make the collection of this name, and return its id. Raises `InvalidError`."""
        name = _name(typed_name)
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            own = collections.of_learner(connection, learner)
            if known := next((each for each in own if each.name == name), None):
                return known.id
            if len(own) >= MOST_COLLECTIONS:
                raise InvalidError("too_large.collections", most=MOST_COLLECTIONS)
            new_id = secrets.token_hex(8)
            collections.add(connection, StoredCollection(new_id, learner, new_id, name))
        return new_id

    def rename(self, learner: str, collection_id: str, typed_name: str) -> None:
        with self.database.writing() as connection:
            own_collection(connection, learner, collection_id)
            collections.change(connection, collection_id, name=_name(typed_name))

    def delete(self, learner: str, collection_id: str) -> None:
        """Delete a collection with its homework. Its pupils keep the cards that they made."""
        with self.database.writing() as connection:
            own_collection(connection, learner, collection_id)
            collections.remove(connection, collection_id)

    def save(self, learner: str, collection_id: str, question: Question, note: str) -> str:
        """Add a position and return its name. A note replaces any other. Raises `InputError`."""
        problem, note = problem_asked(question), tidied_note(note)
        self._add(learner, collection_id, [problem])
        if note:
            self.annotate(learner, collection_id, problem.card_name, note)
        return problem.card_name

    def fill(self, learner: str, collection_id: str, listed: Iterable[Listed]) -> AddedPositions:
        """Add the positions that can be asked, and say why the others cannot.

        Raises `InvalidError`, and adds none, if they are too many or too many are faulty.
        """
        problems, faults = [], []
        for place, found in listed:
            asked = _problem_in(found) if isinstance(found, Game) else found
            if isinstance(asked, Problem):
                problems.append(asked)
            else:
                faults.append(Message.of("filling.fault", place=place, cause=asked))
            if len(faults) > _MOST_FAULTS:
                raise InvalidError("invalid_position.no_list", first=faults[0])
            if len(problems) > MOST_POSITIONS:
                raise InvalidError("too_large.positions", most=MOST_POSITIONS)
        added = self._add(learner, collection_id, problems)
        return AddedPositions(added, len(problems) - added, faults)

    def annotate(self, learner: str, collection_id: str, name: str, note: str) -> None:
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            own_collection(connection, learner, collection_id)
            saved = saved_position(connection, collection_id, name)
            row = saved.model_dump(mode="json") | {"note": tidied_note(note, saved.note)}
            collections.put_positions(connection, collection_id, [row])

    def remove(self, learner: str, collection_id: str, name: str) -> None:
        with self.database.writing() as connection:
            own_collection(connection, learner, collection_id)
            collections.remove_position(connection, collection_id, name)

    def _add(self, learner: str, collection_id: str, problems: list[Problem]) -> int:
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            own_collection(connection, learner, collection_id)
            there = {
                each.name: each.added_at for each in saved_positions(connection, collection_id)
            }
            new = {each.card_name: each.text for each in problems if each.card_name not in there}
            if new and len(there) + len(new) > MOST_POSITIONS:
                raise InvalidError("too_large.positions", most=MOST_POSITIONS)
            first = max([microseconds(self.clock()), *there.values()]) + 1
            rows = [
                SavedPosition(name=name, question=question, note="", added_at=moment).model_dump()
                for moment, (name, question) in enumerate(new.items(), first)
            ]
            collections.put_positions(connection, collection_id, rows)
        return len(rows)


def own_collection(connection: Connection, learner: str, collection_id: str) -> StoredCollection:
    """Find a learner's collection. Raises `NotFoundError` alike for another's and for none."""
    if found := collections.find(connection, id=collection_id, learner_id=learner):
        return found
    raise NotFoundError("not_found.collection")


def saved_position(connection: Connection, collection_id: str, name: str) -> SavedPosition:
    """Find a position in a collection. Raises `NotFoundError` unless it is there."""
    for each in saved_positions(connection, collection_id):
        if each.name == name:
            return each
    raise NotFoundError("not_found.saved_position")


def xgid_of(saved: SavedPosition) -> str:
    return format_xgid(Problem.parse(saved.question).game)


def _problem_in(game: Game) -> Problem | Message:
    """Return the problem that a listed position asks, or the reason why it asks nothing."""
    try:
        return problem_asked(Question(format_xgid(game), is_doubled=game.phase is Phase.DOUBLED))
    except InputError as error:
        return error.message


def _name(typed: str) -> str:
    name = printable(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise InvalidError("invalid_request.collection_name", most=LONGEST_NAME)
    return name
