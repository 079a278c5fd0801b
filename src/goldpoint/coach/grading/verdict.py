"""This module holds the verdict on one play, with its loss and its grade."""

from dataclasses import dataclass
from functools import cached_property

from goldpoint.coach.grading.book import BookEntry
from goldpoint.coach.grading.grades import LOSS_DIGITS, Grade
from goldpoint.engine.protocol import Chances
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import Stakes


@dataclass(frozen=True)
class Verdict:
    """A `Verdict` sets one play beside the advised one, with both scored on the same scale."""

    position: Position
    roll: Roll
    play: Play
    best: Play
    chances: Chances
    best_chances: Chances
    is_decision: bool
    """This is false if the play was forced or nothing mattered."""
    book: BookEntry | None
    """This is the book's entry for `best`."""
    stakes: Stakes
    depth: int

    @cached_property
    def loss(self) -> float:
        return round(self.best_chances.equity - self.chances.equity, LOSS_DIGITS)

    @cached_property
    def grade(self) -> Grade:
        return Grade.of(self.loss)
