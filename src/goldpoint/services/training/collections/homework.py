"""A pupil joins homework by a collection's link, and answers its positions."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.grading.choices import choice_text
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.ideas import OTHER
from goldpoint.coach.versions import Edition
from goldpoint.course.exercises import CubeExercise, Exercise, StrategyExercise
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import legal_plays
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.days import note_practice
from goldpoint.services.play.invitations import player_name
from goldpoint.services.review.cards import add_card, fresh_card, with_played
from goldpoint.services.threads import in_thread
from goldpoint.services.training.collections.rows import MOST_PUPILS, SavedPosition, saved_positions
from goldpoint.services.training.marking import Marking, mark_again, prepare
from goldpoint.services.training.problems import exercise_of
from goldpoint.services.training.schedules import rescheduled
from goldpoint.store.collections import collections, homework
from goldpoint.store.collections.collections import StoredCollection
from goldpoint.store.collections.homework import StoredAnswer, StoredPupil
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.times import microseconds
from goldpoint.words.catalogue import say


class Sheet(NamedTuple):
    """A `Sheet` is a collection as one visitor to its link sees it."""

    collection: StoredCollection
    positions: list[SavedPosition]
    pupil: StoredPupil | None
    """The pupil is None until the visitor has given a name."""
    marks: dict[str, bool]
    """The marks say whether the visitor was right in each position that they have answered."""

    @property
    def next_position(self) -> SavedPosition | None:
        return next((each for each in self.positions if each.name not in self.marks), None)

    def position(self, name: str) -> SavedPosition:
        """Find a position, or raise `NotFoundError`. Raises `IllegalError` until they join."""
        if self.pupil is None:
            raise IllegalError("illegal_action.give_a_name")
        for each in self.positions:
            if each.name == name:
                return each
        raise NotFoundError("not_found.saved_position")


class MarkedAnswer(NamedTuple):
    marking: Marking
    sheet: Sheet
    is_repeat: bool
    """An answer is a repeat if the pupil had answered that position already."""


@dataclass(frozen=True)
class Homework:
    """`Homework` lets pupils join by a link, and marks their answers.

    Each method raises `NotFoundError` unless the link is open.
    """

    database: Database
    assessor: Assessor
    clock: Callable[[], datetime]

    def sheet(self, visitor: str, token: str) -> Sheet:
        with self.database.reading() as connection:
            return _sheet(connection, visitor, token)

    def join(self, learner: str, token: str, typed_name: str) -> None:
        """Make the learner a pupil, unless they are one. Raises an `InputError`."""
        name, moment = player_name(typed_name), microseconds(self.clock())
        with self.database.writing() as connection:
            owner = _linked_collection(connection, token).learner_id
            for each in sorted({learner, owner}):
                learners.lock(connection, each)
            # The link may have been closed while this waited for the locks.
            collection = _linked_collection(connection, token)
            if homework.find_pupil(connection, collection.id, learner):
                return
            if len(homework.pupils_of(connection, collection.id)) >= MOST_PUPILS:
                raise IllegalError("illegal_action.class_is_full", most=MOST_PUPILS)
            pupil = StoredPupil(secrets.token_hex(8), learner, name, moment)
            homework.add_pupils(connection, collection.id, [pupil._asdict()])

    async def open(self, visitor: str, token: str, name: str) -> tuple[Exercise, Sheet]:
        sheet = await in_thread(self.sheet, visitor, token)
        return prepare(_exercise(sheet.position(name)), self.assessor.advisor), sheet

    async def answer(
        self,
        visitor: str,
        token: str,
        name: str,
        moves: Sequence[tuple[int, int]],
        number: int | None,
    ) -> MarkedAnswer:
        """Mark an answer by the owner's assessment.

        A first answer is kept, and becomes a card if it is wrong.
        """
        sheet = await in_thread(self.sheet, visitor, token)
        exercise, owner = _exercise(sheet.position(name)), sheet.collection.learner_id
        marking = await mark_again(exercise, moves, number, owner, self.assessor)
        counted = await in_thread(self._count, visitor, token, name, marking)
        return MarkedAnswer(marking, counted, is_repeat=name in sheet.marks)

    def _count(self, learner: str, token: str, name: str, marking: Marking) -> Sheet:
        now = self.clock()
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            sheet = _sheet(connection, learner, token)
            problem = Problem.parse(sheet.position(name).question)
            if name in sheet.marks:
                return sheet
            assert sheet.pupil
            assert marking.own
            answer = StoredAnswer(sheet.pupil.id, name, _spelt_alike(marking.own), marking.is_right)
            homework.add_answers(connection, sheet.collection.id, [answer._asdict()])
            note_practice(connection, learner, now)
            if not marking.is_right:
                said = marking.comment or marking.cube_comment
                idea = said.principle.id if said and said.principle else OTHER
                edition = Edition(self.assessor.advisor.engine.name).of_coach
                card = with_played(fresh_card(problem, idea, edition, now), [answer.choice])
                add_card(connection, learner, rescheduled(connection, learner, card, False, now))
        return sheet._replace(marks=sheet.marks | {name: marking.is_right})


def _linked_collection(connection: Connection, token: str) -> StoredCollection:
    collection = collections.find(connection, token=token)
    if collection is None:
        raise NotFoundError("not_found.homework")
    return collection


def _sheet(connection: Connection, visitor: str, token: str) -> Sheet:
    collection = _linked_collection(connection, token)
    pupil = homework.find_pupil(connection, collection.id, visitor)
    given = homework.answers(connection, collection.id, pupil=pupil.id) if pupil else []
    positions = list(saved_positions(connection, collection.id))
    return Sheet(collection, positions, pupil, {each.position: each.is_right for each in given})


def _exercise(saved: SavedPosition) -> StrategyExercise | CubeExercise:
    return exercise_of(saved.question, say(Message.of("problem.homework")))


def _spelt_alike(verdict: Verdict | CubeVerdict) -> str:
    """Write a choice in one spelling, in whatever order and by whatever way its checkers moved."""
    if isinstance(verdict, CubeVerdict):
        return choice_text(verdict)
    plays = legal_plays(verdict.position, verdict.roll)
    same = next((each for each in plays if each.result == verdict.play.result), verdict.play)
    return format_play(same.steps)
