"""A game is stepped through by its choices, each of which may have a mark."""

from enum import StrEnum
from typing import NamedTuple

from goldpoint.coach.reviews.review import Decision
from goldpoint.rules.position import Side
from goldpoint.rules.record import CubeTurn, Turn
from goldpoint.services.play.viewed_game import ViewedGame


class Attempt(StrEnum):
    """An `Attempt` says how a choice came to be made, which decides whether it is scored."""

    PLAIN = "plain"
    HELPED = "helped"
    """The choice was made with a hint, or automatically. It is graded, but not scored."""
    FIRST_TRY = "first try"
    """The choice was taken back, and is scored."""
    SECOND_TRY = "second try"
    """The choice stands, and is not scored."""


class ChoiceMade(NamedTuple):
    made: Turn | CubeTurn
    attempt: Attempt
    decision: Decision | None
    """The decision is the choice's mark. It is None if the choice is not graded, or not yet, or not
    for this viewer."""

    @property
    def seq(self) -> int:
        return self.made.seq

    @property
    def side(self) -> Side:
        return self.made.side


def choices(viewed: ViewedGame) -> list[ChoiceMade]:
    """List every play and use of the cube in order, with the marks that the viewer may see.

    Rolling without a double is among them if it was an error and, once the game is over, wherever
    it was a decision.
    """
    game, record = viewed.game, viewed.game.record
    shown = {side for side in Side if viewed.shows_grades(side)}
    marks = {each.seq: each for each in game.decisions if each.side in shown}
    if viewed.would_help_unseen(record.seq - 1):
        marks.pop(record.seq - 1, None)

    def scored(made: Turn | CubeTurn, attempt: Attempt) -> ChoiceMade:
        mark = marks.get(made.seq)
        return ChoiceMade(made, Attempt.HELPED if mark and mark.had_help else attempt, mark)

    found = []
    for turn in record.turns:
        if turn.first_try:
            found.append(scored(turn.first_try, Attempt.FIRST_TRY))
            found.append(ChoiceMade(turn, Attempt.SECOND_TRY, None))
        else:
            found.append(scored(turn, Attempt.PLAIN))
    if record.taken_back and game.is_finished:
        found.append(scored(record.taken_back, Attempt.FIRST_TRY))
    for chance in record.cube_turns:
        mark = marks.get(chance.seq)
        if chance.action or (mark and (game.is_finished or mark.verdict.grade.is_error)):
            found.append(scored(chance, Attempt.PLAIN))
    return sorted(found, key=lambda choice: choice.seq)
