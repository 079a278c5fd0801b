"""A summary is what is stored of a review, beside its verdicts."""

import re

from pydantic import BaseModel, ConfigDict, FiniteFloat, TypeAdapter, field_validator

from goldpoint.coach.reviews.review import GameReview, Tally
from goldpoint.rules.game import Result
from goldpoint.rules.position import Side
from goldpoint.services.review.groups import IDEA_PATTERN

LUCK = TypeAdapter(dict[int, FiniteFloat])
"""Luck is keyed by the `seq` of each turn."""


class GameEnding(BaseModel):
    """A `GameEnding` is a game's result. The defaults are for an imported game that stops short."""

    winner: Side | None = None
    points: int = 0


class Summary(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    white: Tally
    black: Tally
    result: GameEnding

    @classmethod
    def of(cls, review: GameReview, result: Result | None) -> "Summary":
        ending = GameEnding(winner=result.winner, points=result.points) if result else GameEnding()
        tallies = review.tallies
        return cls(white=tallies[Side.WHITE], black=tallies[Side.BLACK], result=ending)

    def turned(self) -> "Summary":
        """Give the same summary with the colours exchanged."""
        winner = self.result.winner and self.result.winner.opponent
        result = self.result.model_copy(update={"winner": winner})
        return self.model_copy(update={"white": self.black, "black": self.white, "result": result})

    @property
    def tallies(self) -> dict[Side, Tally]:
        return {Side.WHITE: self.white, Side.BLACK: self.black}

    @property
    def ideas(self) -> set[str]:
        """Collect the ideas that either side's errors are stored under."""
        return {*self.white.by_idea, *self.black.by_idea}

    @field_validator("white", "black")
    @classmethod
    def _has_possible_ideas(cls, tally: Tally) -> Tally:
        if not all(re.fullmatch(IDEA_PATTERN, idea) for idea in tally.by_idea):
            raise ValueError("no such idea")
        return tally
