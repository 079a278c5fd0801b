"""These models say what a backup holds.

Every released version is read, and the latest is written.
"""

import json
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import IO, Annotated, Any

from pydantic import AfterValidator, Field, field_validator

from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import Side
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.options import NewMatch
from goldpoint.services.review.rows import (
    ActionRow,
    CardRow,
    CloserLookRow,
    Count,
    GameRow,
    Id,
    Line,
    LogRow,
    MatchRow,
    Microseconds,
    Moment,
    PlayableOptions,
    RemovalRow,
    ReviewRow,
    Row,
    SeatRow,
    VerdictRow,
    in_utc,
)
from goldpoint.services.training.collections.rows import (
    CollectionRow,
    HomeworkAnswerRow,
    PupilRow,
    SavedPositionRow,
)
from goldpoint.services.training.rows import (
    CardNoteRow,
    CubeEstimateRow,
    DayRow,
    GuessRow,
    Note,
    PuzzleAttemptRow,
    TrainedLeakRow,
)
from goldpoint.services.transfer.backup_json import entries, first_key

VERSION = 7
MARK = "goldpoint_backup"


class AttemptRow(Row):
    id: Count
    lesson: Line
    exercise: Line
    is_right: bool


class Heading(Row):
    """The heading is all of a backup that is not a table."""

    goldpoint_backup: int
    settings: Settings
    settings_chosen_at: dict[str, Moment] = Field(default_factory=dict)

    @field_validator("settings_chosen_at")
    @classmethod
    def _names_settings(cls, moments: dict[str, datetime]) -> dict[str, datetime]:
        if not moments.keys() <= Settings.model_fields.keys():
            raise ValueError("no such setting")
        return moments


class _SixthCardNoteRow(Row):
    """Version 6 had one date for a card's star and note.

    On upgrading, a missing star or an empty note does not take that date.
    """

    name: Id
    is_starred: bool = False
    note: Note = ""
    changed_at: Microseconds

    def upgraded(self) -> CardNoteRow:
        return CardNoteRow(
            name=self.name,
            is_starred=self.is_starred,
            starred_at=self.changed_at if self.is_starred else 0,
            note=self.note,
            noted_at=self.changed_at if self.note else 0,
        )


_SIXTH_TABLES: Mapping[str, type[Row]] = {
    "matches": MatchRow,
    "seats": SeatRow,
    "games": GameRow,
    "actions": ActionRow,
    "verdicts": VerdictRow,
    "hints": LogRow,
    "reviews": ReviewRow,
    "attempts": AttemptRow,
    "cards": CardRow,
    "days": DayRow,
    "puzzle_attempts": PuzzleAttemptRow,
    "card_notes": _SixthCardNoteRow,
}
TABLES: Mapping[str, type[Row]] = {
    **_SIXTH_TABLES,
    "card_notes": CardNoteRow,
    "closer_looks": CloserLookRow,
    "removed_cards": RemovalRow,
    "trained_leaks": TrainedLeakRow,
    "cube_estimates": CubeEstimateRow,
    "guesses": GuessRow,
    "collections": CollectionRow,
    "saved_positions": SavedPositionRow,
    "pupils": PupilRow,
    "homework_answers": HomeworkAnswerRow,
}

_FirstMoment = Annotated[datetime, AfterValidator(in_utc)]
"""On SQLite, version 1 wrote its columns' times without a zone."""


class _FirstOptions(NewMatch, PlayableOptions):
    """Version 1 kept the players among a match's options."""

    imported: tuple[Line, Line] | None = None
    fingerprint: Line = ""


class _FirstMatchRow(Row):
    id: Id
    options: _FirstOptions
    has_cube: bool
    has_beavers: bool

    def upgraded(self) -> MatchRow:
        fingerprint = self.options.fingerprint if self.options.imported else None
        return MatchRow(
            id=self.id,
            options=PlayableOptions(**dict(self.options.options)),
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


class _FirstGameRow(GameRow):
    started_at: _FirstMoment
    played_at: _FirstMoment


class _FirstVerdictRow(VerdictRow):
    evaluator: Line = "bgsage 2.0.20260907"
    depth: Count = 0


class _FirstCardRow(CardRow):
    due_at: _FirstMoment


class _WaitingReviewRow(Row):
    """Version 1 kept a row for a game that was still to be reviewed."""

    game_id: Id
    summary: None
    luck: None


_FIRST_TABLES: Mapping[str, type[Row]] = {
    "matches": _FirstMatchRow,
    "games": _FirstGameRow,
    "actions": ActionRow,
    "verdicts": _FirstVerdictRow,
    "hints": LogRow,
    "reviews": ReviewRow,
    "attempts": AttemptRow,
    "cards": _FirstCardRow,
}
TABLES_BY_VERSION = {1: _FIRST_TABLES, 6: _SIXTH_TABLES, VERSION: TABLES}
"""No release wrote the versions between those listed."""


def is_backup(file: IO[bytes]) -> bool:
    """Say whether a file begins like a backup, with its keys in any order, and rewind it."""
    first = first_key(file)
    file.seek(0)
    return first in {*TABLES, *Heading.model_fields}


def find_version(file: IO[bytes]) -> int:
    """Find the version, which decides how rows are read, yet may come after them.

    Raises `InvalidError` unless it is one that can be read.
    """
    found = next((entry for entry in entries(file) if entry.key == MARK), None)
    if found is None:
        raise InvalidError("invalid_file.backup_lacks", place=MARK)
    if type(found.value) is int and found.value > VERSION:
        raise InvalidError("invalid_file.newer_backup")
    if type(found.value) is not int or found.value not in TABLES_BY_VERSION:
        raise InvalidError("invalid_file.backup_value", place=MARK)
    return found.value


def read_rows(version: int, table: str, value: Any) -> Iterator[tuple[str, Row]]:
    """Upgrade a row of any version, and yield the rows that it becomes, with their tables.

    Raises pydantic's `ValidationError`.
    """
    text = json.dumps(value)
    if version == 1 and table == "reviews" and _is_waiting(value):
        _WaitingReviewRow.read(text)
        return
    row = TABLES_BY_VERSION[version][table].read(text)
    if isinstance(row, _FirstMatchRow):
        yield from (("seats", seat) for seat in row.seats())
    if isinstance(row, _FirstMatchRow | _SixthCardNoteRow):
        row = row.upgraded()
    yield table, row


def _is_waiting(review: Any) -> bool:
    return isinstance(review, dict) and review.get("summary") is review.get("luck") is None
