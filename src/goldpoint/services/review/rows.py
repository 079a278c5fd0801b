"""What the stored rows of games and cards may hold. A backup has them in the same form."""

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
from goldpoint.engine.protocol import Chances
from goldpoint.opponents.levels import GENTLEST, STRONGEST
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import Side
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.play.options import Options
from goldpoint.services.play.verdicts import CubeFindings, PlayFindings
from goldpoint.services.review.groups import Idea
from goldpoint.services.review.summary import Summary

MOST_ACTIONS = 20_000
"""In a game. An imported one has a fifth of that at the very most."""
_MOST_EQUITY = 1000
"""Far beyond any that the engine gives, and far short of overflowing a sum."""
_ROUNDING = 0.01
_YEARS = range(1900, 9000)


def in_utc(moment: datetime) -> datetime:
    """The same time in UTC, which is what a time without a zone is in already."""
    _require(moment.year in _YEARS)
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _require(is_true: bool) -> None:
    if not is_true:
        raise ValueError("out of range")


class PlayableOptions(Options):
    """Options that a game can start from."""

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


def _check_chances(chances: Chances) -> None:
    shares = chances[:5]
    _require(min(shares) >= -_ROUNDING and max(shares) <= 1 + _ROUNDING)
    _require(abs(chances.cubeful or 0) <= _MOST_EQUITY)


def _possible_findings(found: PlayFindings | CubeFindings) -> PlayFindings | CubeFindings:
    _check_chances(found.chances)
    if isinstance(found, PlayFindings):
        _check_chances(found.best_chances)
        _require(len(found.best) <= 4)
    else:
        values = found.no_double, found.double_take, found.take_point
        _require(max(map(abs, values)) <= _MOST_EQUITY)
    return found


def _possible_summary(summary: Summary) -> Summary:
    for tally in summary.tallies.values():
        _require(0 <= tally.mistakes <= tally.decisions <= MOST_ACTIONS)
        _require(0 <= tally.loss <= _MOST_EQUITY * tally.decisions)
        _require(all(0 < loss <= tally.loss + _ROUNDING for loss in tally.by_idea.values()))
        _require(abs(tally.luck) <= _MOST_EQUITY * MOST_ACTIONS)
    return summary


Id = Annotated[str, Field(pattern="^[A-Za-z0-9]{1,64}$")]
Line = Annotated[str, Field(pattern=r"^[^\x00-\x1f]*$", max_length=200)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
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
    | tuple[Literal["cube"], CubeAction]
)


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def read(cls, text: str) -> Self:
        """Raises pydantic's `ValidationError`, even for a value that could be converted."""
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
    """Whether it belongs to whoever loads the backup."""
    level: Annotated[int, Field(ge=GENTLEST, le=STRONGEST)] | None
    name: Line | None


class GameRow(Row):
    id: Id
    match_id: Id
    number: Annotated[int, Field(ge=1, lt=2**30)]
    start: Line
    seed: Line | None
    """In a backup, None for an unfinished game, since it would foretell the dice."""
    started_at: Moment
    played_at: Moment
    resealed_at: Count


class LogRow(Row):
    """A row about one place in a game's log. A hint is no more than this."""

    game_id: Id
    seq: _Seq


class ActionRow(LogRow):
    action: Annotated[_Action, Field(union_mode="left_to_right")]


class VerdictRow(LogRow):
    verdict: Annotated[
        PlayFindings | CubeFindings,
        Field(union_mode="left_to_right"),
        AfterValidator(_possible_findings),
    ]
    evaluator: Line
    depth: Count


class ReviewRow(Row):
    game_id: Id
    summary: PossibleSummary
    luck: dict[_Seq, Annotated[float, Field(ge=-_MOST_EQUITY, le=_MOST_EQUITY)]]


_WrittenMoment = Annotated[Moment, PlainSerializer(datetime.isoformat)]


class Schedule(Row):
    """A card as fsrs writes it."""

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
