"""What a backup holds. Every version is read, and the latest is written."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from fsrs import Card
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, FiniteFloat, TypeAdapter

from goldpoint.coach.review import Idea
from goldpoint.opponents.levels import GENTLEST, STRONGEST
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.position import Side
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.options import NewMatch, Options
from goldpoint.services.play.verdicts import CubeFindings, PlayFindings
from goldpoint.services.review.summary import Summary
from goldpoint.services.training.mistakes import exercise_of

VERSION = 2
MARK = "goldpoint_backup"
_FIRST_EVALUATOR = "bgsage 2.0.20260907"


def _in_utc(moment: datetime) -> datetime:
    """SQLite keeps no zone, and what it keeps is UTC."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _is_schedule(schedule: dict[str, Any]) -> dict[str, Any]:
    try:
        Card.from_dict(schedule)  # type: ignore[arg-type]
    except (KeyError, TypeError) as error:
        raise ValueError("not a schedule") from error
    return schedule


def _is_exercise(text: str) -> str:
    exercise_of(text)
    return text


_Id = Annotated[str, Field(pattern="^[A-Za-z0-9]{1,64}$")]
_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Die = Annotated[int, Field(ge=1, le=6)]
_Step = tuple[Annotated[int, Field(ge=1, le=25)], _Die]
_Moment = Annotated[datetime, AfterValidator(_in_utc)]
_Move = Literal["move"]
_Action = (
    tuple[Literal["open", "roll"], _Die, _Die]
    | tuple[_Move]
    | tuple[_Move, _Step]
    | tuple[_Move, _Step, _Step]
    | tuple[_Move, _Step, _Step, _Step]
    | tuple[_Move, _Step, _Step, _Step, _Step]
    | tuple[Literal["illegal_move"], str]
    | tuple[Literal["take_back"]]
    | tuple[Literal["resign"], Side, Literal[1, 2, 3]]
    | tuple[Literal["cube"], CubeAction]
)


class _Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class MatchRow(_Row):
    id: _Id
    options: Options
    has_cube: bool
    has_beavers: bool
    fingerprint: str | None


class SeatRow(_Row):
    match_id: _Id
    side: Side
    is_learners: bool
    """Whether it belongs to whoever loads the backup."""
    level: Annotated[int, Field(ge=GENTLEST, le=STRONGEST)] | None
    name: str | None


class GameRow(_Row):
    id: _Id
    match_id: _Id
    number: _Count
    start: str
    seed: str | None
    """None for an unfinished game, since it would foretell the dice."""
    started_at: _Moment
    played_at: _Moment
    resealed_at: _Count


class HintRow(_Row):
    game_id: _Id
    seq: _Count


class ActionRow(HintRow):
    action: _Action


class VerdictRow(HintRow):
    verdict: PlayFindings | CubeFindings
    evaluator: str = _FIRST_EVALUATOR
    depth: _Count = 0


class ReviewRow(_Row):
    game_id: _Id
    summary: Summary
    luck: dict[_Count, FiniteFloat]


class AttemptRow(_Row):
    id: _Count
    lesson: str
    exercise: str
    is_right: bool


class CardRow(_Row):
    name: _Id
    question: Annotated[str, AfterValidator(_is_exercise)]
    idea: Idea
    schedule: Annotated[dict[str, Any], AfterValidator(_is_schedule)]
    due_at: _Moment


class _Tables(_Row):
    settings: Settings
    games: list[GameRow]
    actions: list[ActionRow]
    verdicts: list[VerdictRow]
    hints: list[HintRow]
    attempts: list[AttemptRow]
    cards: list[CardRow]


class Backup(_Tables):
    goldpoint_backup: Literal[2]
    matches: list[MatchRow]
    seats: list[SeatRow]
    reviews: list[ReviewRow]


class _FirstOptions(NewMatch):
    """Version 1 kept the players among a match's options."""

    imported: tuple[str, str] | None = None
    fingerprint: str = ""


class _FirstMatchRow(_Row):
    id: _Id
    options: _FirstOptions
    has_cube: bool
    has_beavers: bool

    def upgraded(self) -> MatchRow:
        fingerprint = self.options.fingerprint if self.options.imported else None
        return MatchRow(
            id=self.id,
            options=self.options.options,
            has_cube=self.has_cube,
            has_beavers=self.has_beavers,
            fingerprint=fingerprint,
        )

    def seats(self) -> list[SeatRow]:
        chosen = self.options
        own_name, other_name = chosen.imported or (None, None)
        is_computer = chosen.mode == "computer" and not chosen.imported
        return [
            SeatRow(match_id=self.id, side=Side.WHITE, is_learners=True, level=None, name=own_name),
            SeatRow(
                match_id=self.id,
                side=Side.BLACK,
                is_learners=chosen.mode == "two_players",
                level=chosen.level if is_computer else None,
                name=other_name,
            ),
        ]


class _WaitingReviewRow(_Row):
    """Version 1 kept a row for a game that was still to be reviewed."""

    game_id: _Id
    summary: None
    luck: None


class _FirstBackup(_Tables):
    goldpoint_backup: Literal[1]
    matches: list[_FirstMatchRow]
    reviews: list[ReviewRow | _WaitingReviewRow]

    def upgraded(self) -> Backup:
        return Backup(
            **{name: getattr(self, name) for name in _Tables.model_fields},
            goldpoint_backup=2,
            matches=[match.upgraded() for match in self.matches],
            seats=[seat for match in self.matches for seat in match.seats()],
            reviews=[review for review in self.reviews if isinstance(review, ReviewRow)],
        )


_ANY_VERSION = TypeAdapter[Backup | _FirstBackup](
    Annotated[Backup | _FirstBackup, Field(discriminator=MARK)]
)


def read_backup(contents: object) -> Backup:
    """Check a backup's JSON values, of any version. Raises pydantic's `ValidationError`."""
    backup = _ANY_VERSION.validate_python(contents)
    return backup if isinstance(backup, Backup) else backup.upgraded()
