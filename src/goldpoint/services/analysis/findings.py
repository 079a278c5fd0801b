"""Assessments are stored as the engine's figures alone, and the words are made afresh."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, field_validator

from goldpoint.coach.grading.assessment import Assessment, ScoredPlay
from goldpoint.engine.protocol import Chances, CubeValues
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position
from goldpoint.rules.record import Turn
from goldpoint.rules.stakes import Stakes

MOST_EQUITY = 1000
"""The limit is far beyond any equity that the engine gives, and far short of overflowing a sum."""
ROUNDING = 0.01
_MOST_PLAYS = 20


_Share = Annotated[float, Field(ge=-ROUNDING, le=1 + ROUNDING)]
_Equity = Annotated[float, Field(ge=-MOST_EQUITY, le=MOST_EQUITY)]
_Chances = tuple[_Share, _Share, _Share, _Share, _Share, _Equity | None]
_Moves = Annotated[tuple[tuple[int, int], ...], Field(max_length=4)]
_StoredPlay = tuple[_Moves, _Chances, int, bool]
"""A `ScoredPlay` is stored as a plain tuple of its fields, because plain tuples are checked several
times as fast as named ones."""


class _Findings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class LookFindings(_Findings):
    """`LookFindings` holds the plays that a deeper search or a rollout scored, the best first."""

    plays: tuple[_StoredPlay, ...] = Field(min_length=1, max_length=_MOST_PLAYS)

    @classmethod
    def of_plays(cls, plays: Iterable[ScoredPlay]) -> "LookFindings":
        return cls(plays=tuple((each.play.moves, *each[1:]) for each in plays))

    def scored_plays(self, position: Position, roll: Roll) -> list[ScoredPlay]:
        """Decode the plays. Raises an `InputError` unless each is a legal play of that roll."""
        return [
            ScoredPlay(play_of_dice(position, roll, moves), Chances(*chances), depth, is_tied)
            for moves, chances, depth, is_tied in self.plays
        ]


class PlayFindings(LookFindings):
    """`PlayFindings` is the stored assessment of a roll."""

    yardsticks: dict[int, _Chances]
    is_decision: bool

    @classmethod
    def of(cls, assessment: Assessment) -> "PlayFindings":
        best = assessment.best.result
        best_first = sorted(assessment.scores.values(), key=lambda each: each.play.result != best)
        return cls(
            plays=LookFindings.of_plays(best_first).plays,
            yardsticks=dict(assessment.yardsticks),
            is_decision=assessment.is_decision,
        )

    def assessment(self, position: Position, roll: Roll, stakes: Stakes) -> Assessment:
        """Rebuild the assessment. Raises `ValueError` unless it is sound and of that roll."""
        plays = self.scored_plays(position, roll)
        if any(each.depth not in self.yardsticks for each in plays):
            raise ValueError("a depth has no yardstick")
        scores = {each.play.result: each for each in plays}
        best = plays[0].play
        yardsticks = {depth: Chances(*each) for depth, each in self.yardsticks.items()}
        return Assessment(position, roll, stakes, best, scores, yardsticks, self.is_decision)


class EarlierPlayFindings(_Findings):
    """Findings from before database 12 and backup 7 hold only the best play and the one made."""

    best: _Moves
    chances: _Chances
    best_chances: _Chances
    is_decision: bool

    @field_validator("chances", "best_chances", mode="before")
    @classmethod
    def _with_an_equity(cls, figures: object) -> object:
        """Add an empty cubeful equity to five figures that were stored before there was a cube."""
        if not isinstance(figures, list):
            return figures
        return (*figures, None) if len(figures) == 5 else tuple(figures)

    def upgraded(self, made: Play, depth: int) -> PlayFindings:
        best = (self.best, self.best_chances, depth, True)
        plays = best, (made.moves, self.chances, depth, False)
        yardsticks = {depth: self.best_chances}
        return PlayFindings(plays=plays, yardsticks=yardsticks, is_decision=self.is_decision)


class CubeFindings(_Findings):
    """`CubeFindings` is the stored assessment or rollout of a chance to double."""

    no_double: _Equity
    double_take: _Equity
    chances: _Chances
    take_point: _Equity

    @classmethod
    def of(cls, values: CubeValues) -> "CubeFindings":
        return cls(**{name: getattr(values, name) for name in cls.model_fields})

    def values(self, depth: int) -> CubeValues:
        chances = Chances(*self.chances)
        return CubeValues(self.no_double, self.double_take, chances, self.take_point, depth)


_OF_A_TURN = TypeAdapter[PlayFindings | EarlierPlayFindings](PlayFindings | EarlierPlayFindings)


def read_turn_findings(text: str) -> PlayFindings | EarlierPlayFindings:
    """Parse a turn's stored findings. Raises pydantic's `ValidationError`."""
    return _OF_A_TURN.validate_json(text)


def assessment_of_turn(
    turn: Turn, found: PlayFindings | EarlierPlayFindings, depth: int
) -> Assessment:
    """Rebuild a turn's stored assessment. Raises `ValueError` unless it scores the play made."""
    if isinstance(found, EarlierPlayFindings):
        found = found.upgraded(turn.play, depth)
    assessment = found.assessment(turn.position, turn.roll, turn.stakes)
    if turn.play.result not in assessment.scores:
        raise ValueError("the play is not scored")
    return assessment


def read_assessment(
    turn: Turn, stored: tuple[int, str], look: tuple[int, str] | None
) -> Assessment:
    """Read a turn's stored assessment, deepened by its reader's closer look.

    Raises `ValueError`.
    """
    depth, text = stored
    assessment = assessment_of_turn(turn, read_turn_findings(text), depth)
    closer = read_look(turn.position, turn.roll, look and look[1])
    return assessment.deepened(closer) if closer else assessment


def read_cube_values(depth: int, text: str) -> CubeValues:
    """Parse a cube decision's stored findings. Raises pydantic's `ValidationError`."""
    return CubeFindings.model_validate_json(text).values(depth)


def read_look(position: Position, roll: Roll, text: str | None) -> list[ScoredPlay]:
    """Read the plays of a closer look at a roll. A missing or damaged look has none."""
    with suppress(ValueError):
        plays = LookFindings.model_validate_json(text).scored_plays(position, roll) if text else []
        if len({each.depth for each in plays}) == 1:
            return plays
    return []


def read_cube_look(look: tuple[int, str] | None) -> CubeValues | None:
    """Read the cube's values from a closer look, or return None if it is missing or damaged."""
    with suppress(ValueError):
        if look:
            return read_cube_values(*look)
    return None
