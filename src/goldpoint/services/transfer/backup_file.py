"""What a backup holds. Every version is read, and the latest is written."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import IO, Annotated, Any

from pydantic import AfterValidator, Field, field_validator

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
    Moment,
    PlayableOptions,
    RemovalRow,
    ReviewRow,
    Row,
    SeatRow,
    VerdictRow,
    in_utc,
)
from goldpoint.services.training.rows import CardNoteRow, DayRow, PuzzleAttemptRow
from goldpoint.services.transfer.backup_json import chunks

VERSION = 7
MARK = "goldpoint_backup"


class AttemptRow(Row):
    id: Count
    lesson: Line
    exercise: Line
    is_right: bool


class Heading(Row):
    """All of a backup that is not a table."""

    goldpoint_backup: int
    settings: Settings
    settings_chosen_at: dict[str, Moment] = Field(default_factory=dict)

    @field_validator("settings_chosen_at")
    @classmethod
    def _names_settings(cls, moments: dict[str, datetime]) -> dict[str, datetime]:
        if not moments.keys() <= Settings.model_fields.keys():
            raise ValueError("no such setting")
        return moments


_SECOND_TABLES: Mapping[str, type[Row]] = {
    "matches": MatchRow,
    "seats": SeatRow,
    "games": GameRow,
    "actions": ActionRow,
    "verdicts": VerdictRow,
    "hints": LogRow,
    "reviews": ReviewRow,
    "attempts": AttemptRow,
    "cards": CardRow,
}
_FOURTH_TABLES: Mapping[str, type[Row]] = {
    **_SECOND_TABLES,
    "days": DayRow,
    "puzzle_attempts": PuzzleAttemptRow,
}
_FIFTH_TABLES: Mapping[str, type[Row]] = {**_FOURTH_TABLES, "card_notes": CardNoteRow}
TABLES: Mapping[str, type[Row]] = {
    **_FIFTH_TABLES,
    "closer_looks": CloserLookRow,
    "removed_cards": RemovalRow,
}

_FirstMoment = Annotated[datetime, AfterValidator(in_utc)]
"""From SQLite, version 1 wrote its columns' times without a zone."""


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
    **{name: model for name, model in _SECOND_TABLES.items() if name != "seats"},
    "matches": _FirstMatchRow,
    "games": _FirstGameRow,
    "verdicts": _FirstVerdictRow,
    "cards": _FirstCardRow,
}
TABLES_BY_VERSION = {
    1: _FIRST_TABLES,
    2: _SECOND_TABLES,
    3: _SECOND_TABLES,
    4: _FOURTH_TABLES,
    5: _FIFTH_TABLES,
    # A seat may be a friend's.
    6: _FIFTH_TABLES,
    VERSION: TABLES,
}

_FIRST_KEY = re.compile(r'\s*\{\s*"(\w+)"')
_VERSION = re.compile(rf'"{MARK}"\s*:\s*(\d{{1,9}})\s*[,}}]')
_HEAD = 1024


def is_backup(file: IO[bytes]) -> bool:
    """Whether a file begins like a backup, with its keys in any order. It is left at its start."""
    head = next(chunks(file, _HEAD), "")
    file.seek(0)
    first = _FIRST_KEY.match(head)
    return MARK in head[:200] or bool(first and first[1] in {*TABLES, *Heading.model_fields})


def find_version(file: IO[bytes]) -> int | None:
    """The version that a backup claims. It decides how rows are read, yet may come after them."""
    tail = ""
    for chunk in chunks(file):
        text = tail + chunk
        if found := _VERSION.search(text):
            return int(found[1])
        tail = text[-_HEAD:]
    return None


def read_rows(version: int, table: str, value: Any, text: str) -> Iterator[tuple[str, Row]]:
    """The rows that one row of any version is today, with their tables.

    Raises pydantic's `ValidationError`.
    """
    model = TABLES_BY_VERSION[version][table]
    if version == 1 and table == "reviews" and _is_waiting(value):
        _WaitingReviewRow.read(text)
        return
    row = model.read(text)
    if isinstance(row, _FirstMatchRow):
        yield from (("seats", seat) for seat in row.seats())
        row = row.upgraded()
    yield table, row


def _is_waiting(review: Any) -> bool:
    return isinstance(review, dict) and review.get("summary") is review.get("luck") is None
