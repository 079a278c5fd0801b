"""These models say what the rows of games and cards may hold, in the database or in a backup."""

from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    ValidationInfo,
    field_validator,
    model_validator,
)

from goldpoint.course.practice import practice
from goldpoint.opponents.levels import GENTLEST, STRONGEST
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import Side
from goldpoint.services.analysis.findings import (
    MOST_EQUITY,
    ROUNDING,
    CubeFindings,
    EarlierPlayFindings,
    LookFindings,
    PlayFindings,
)
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.play.options import Options
from goldpoint.services.review.cards import MOST_PLAYED
from goldpoint.services.review.groups import Idea
from goldpoint.services.review.summary import Summary

MOST_ACTIONS = 20_000
"""A game may have this many actions. An imported one has a fifth of that at the very most."""
_YEARS = range(1900, 9000)


def in_utc(moment: datetime) -> datetime:
    """Convert a time to UTC. A time without a zone is taken to be in UTC already."""
    _require(moment.year in _YEARS)
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _require(is_true: bool) -> None:
    if not is_true:
        raise ValueError("out of range")


class PlayableOptions(Options):
    """These options are checked to be ones that a game can start from."""

    @field_validator("practice")
    @classmethod
    def _names_a_practice(cls, name: str) -> str:
        return name and practice(name).name

    @field_validator("position")
    @classmethod
    def _names_a_position(cls, position: str) -> str:
        if position:
            read_start(position)
        return position

    @field_validator("roll")
    @classmethod
    def _names_dice(cls, roll: str, info: ValidationInfo) -> str:
        if roll and info.data.get("position"):
            Roll.parse(roll)
        return roll


def _possible_summary(summary: Summary) -> Summary:
    for tally in summary.tallies.values():
        _require(0 <= tally.mistakes <= tally.decisions <= MOST_ACTIONS)
        _require(0 <= tally.loss <= MOST_EQUITY * tally.decisions)
        _require(all(0 < loss <= tally.loss + ROUNDING for loss in tally.by_idea.values()))
        _require(abs(tally.luck) <= MOST_EQUITY * MOST_ACTIONS)
    return summary


Id = Annotated[str, Field(pattern="^[A-Za-z0-9]{1,64}$")]
Line = Annotated[str, Field(pattern=r"^[^\x00-\x1f]*$", max_length=200)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Microseconds = Annotated[int, Field(ge=0, lt=2**62)]
Moment = Annotated[AwareDatetime, AfterValidator(in_utc)]
PossibleSummary = Annotated[Summary, AfterValidator(_possible_summary)]
_Seq = Annotated[int, Field(ge=0, le=MOST_ACTIONS)]
_Die = Annotated[int, Field(ge=1, le=6)]
_Step = tuple[Annotated[int, Field(ge=1, le=25)], _Die]
_Move = Literal["move"]
_Action = (
    tuple[Literal["roll", "open"], _Die, _Die]
    | tuple[_Move, _Step, _Step]
    | tuple[_Move, _Step, _Step, _Step, _Step]
    | tuple[_Move]
    | tuple[_Move, _Step]
    | tuple[_Move, _Step, _Step, _Step]
    | tuple[Literal["illegal_move"], Line]
    | tuple[Literal["take_back"]]
    | tuple[Literal["resign"], Side, Annotated[int, Field(ge=1, le=3)]]
    | tuple[Literal["forfeit"], Side]
    | tuple[Literal["cube"], CubeAction]
)


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def read(cls, text: str) -> Self:
        """Parse a row strictly, converting no value. Raises pydantic's `ValidationError`."""
        return cls.model_validate_json(text, strict=True)


class MatchRow(Row):
    id: Id
    options: PlayableOptions
    has_cube: bool
    has_beavers: bool
    fingerprint: Line | None


class SeatRow(Row):
    match_id: Id
    side: Side
    is_learners: bool
    """A seat that is the learner's belongs to whoever loads the backup."""
    level: Annotated[int, Field(ge=GENTLEST, le=STRONGEST)] | None
    name: Line | None


class GameRow(Row):
    id: Id
    match_id: Id
    number: Annotated[int, Field(ge=1, lt=2**30)]
    start: Line
    seed: Line | None
    """In a backup, an unfinished game's seed is None, since it would foretell the dice."""
    started_at: Moment
    played_at: Moment
    resealed_at: Count


class LogRow(Row):
    """A `LogRow` names one place in a game's log, which is all that a hint's row holds."""

    game_id: Id
    seq: _Seq


class ActionRow(LogRow):
    action: Annotated[_Action, Field(union_mode="left_to_right")]


class VerdictRow(LogRow):
    verdict: Annotated[
        PlayFindings | CubeFindings | EarlierPlayFindings, Field(union_mode="left_to_right")
    ]
    evaluator: Line
    depth: Count
    problem: Line | None = None


class CloserLookRow(Row):
    problem: Line
    findings: Annotated[LookFindings | CubeFindings, Field(union_mode="left_to_right")]
    evaluator: Line
    depth: Count
    found_at: Microseconds


class RemovalRow(Row):
    name: Id
    removed_at: Microseconds


class ReviewRow(Row):
    game_id: Id
    summary: PossibleSummary
    luck: dict[_Seq, Annotated[float, Field(ge=-MOST_EQUITY, le=MOST_EQUITY)]]
    edition: Line | None = None


_WrittenMoment = Annotated[Moment, PlainSerializer(datetime.isoformat)]


class Schedule(Row):
    """A `Schedule` is a card as fsrs writes it."""

    card_id: Count
    state: Annotated[int, Field(ge=1, le=3)]
    step: Count | None
    stability: Annotated[float, Field(ge=0.001, le=10**9)] | None
    difficulty: Annotated[float, Field(ge=1, le=10)] | None
    due: _WrittenMoment
    last_review: _WrittenMoment | None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        learning, review = 1, 2
        memory = [self.stability, self.difficulty, self.last_review]
        _require(all(memory) or (self.state == learning and not any(memory)))
        _require((self.step is None) == (self.state == review))
        _require((self.last_review or self.due) <= self.due)
        return self


class CardRow(Row):
    name: Id
    question: Line
    idea: Idea
    schedule: Schedule
    due_at: Moment
    played: tuple[Line, ...] = Field((), max_length=MOST_PLAYED)
    is_cleared: bool = False
    edition: Line = ""
