"""The whole of a backup is checked, without the database, before any of it is loaded."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from typing import IO, Any

from pydantic import ValidationError

from goldpoint.formats.text import printable
from goldpoint.rules.errors import InvalidError
from goldpoint.services.review.rows import (
    CardRow,
    CloserLookRow,
    GameRow,
    RemovalRow,
    Row,
)
from goldpoint.services.review.sound_cards import check_card
from goldpoint.services.review.sound_looks import check_look
from goldpoint.services.review.soundness import FlawError, GameRows, check_game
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
    PuzzleAttemptRow,
    TrainedLeakRow,
)
from goldpoint.services.transfer import backup_file
from goldpoint.services.transfer.backup_collections import CollectionRows
from goldpoint.services.transfer.backup_file import AttemptRow, Heading
from goldpoint.services.transfer.backup_json import Entry, entries
from goldpoint.services.transfer.backup_stage import Staged, StagedRows, open_stage

_PLACES = "places"
"""This table is not in the file. It holds the id of each game, by its match and number."""
_OF_GAMES = ("actions", "verdicts", "hints", "reviews")
_OF_COLLECTIONS = ("saved_positions", "pupils", "homework_answers")
_KEYS = {
    **dict.fromkeys(("matches", "games", "collections"), ("id",)),
    **dict.fromkeys(("actions", "verdicts", "hints"), ("game_id", "seq")),
    **dict.fromkeys(("cards", "card_notes", "removed_cards"), ("name",)),
    "reviews": ("game_id",),
    "seats": ("match_id", "side"),
    "closer_looks": ("problem",),
    "attempts": ("", "id"),
    "days": ("", "day"),
    "puzzle_attempts": ("", "moment"),
    "trained_leaks": ("tendency",),
    "cube_estimates": ("puzzle",),
    "guesses": ("game", "side", "seq"),
    "saved_positions": ("collection_id", "name"),
    "pupils": ("collection_id", "id"),
    "homework_answers": ("collection_id", "pupil", "position"),
}
"""Each table lists the field that names a row's owner, if any, and then the rest of its key."""
_LONGEST_PLACE = 100


@dataclass(frozen=True)
class CheckedBackup:
    heading: Heading
    _stage: StagedRows

    def games(self) -> Iterator[GameRows]:
        """Yield the games, with those of each match together and in order."""
        return map(_game_rows, _staged_games(self._stage))

    def game(self, game_id: str) -> GameRows | None:
        """Return the game that has this id in the backup, if there is one."""
        for row in self._stage.of("games", game_id):
            return _game_rows(_staged_game(self._stage, GameRow.read(row.text).match_id, game_id))
        return None

    def last_number(self, match_id: str) -> int:
        return self._stage.last_item(_PLACES, match_id)

    def cards(self) -> Iterator[CardRow]:
        return (CardRow.read(row.text) for row in self._stage.table("cards"))

    def attempts(self) -> Iterator[AttemptRow]:
        """Yield the answers to lessons and drills, the earliest first."""
        return (AttemptRow.read(row.text) for row in self._stage.table("attempts"))

    def card_notes(self) -> Iterator[CardNoteRow]:
        return (CardNoteRow.read(row.text) for row in self._stage.table("card_notes"))

    def closer_looks(self) -> Iterator[CloserLookRow]:
        return (CloserLookRow.read(row.text) for row in self._stage.table("closer_looks"))

    def removals(self) -> Iterator[RemovalRow]:
        return (RemovalRow.read(row.text) for row in self._stage.table("removed_cards"))

    def days(self) -> Iterator[DayRow]:
        return (DayRow.read(row.text) for row in self._stage.table("days"))

    def puzzle_attempts(self) -> Iterator[PuzzleAttemptRow]:
        return (PuzzleAttemptRow.read(row.text) for row in self._stage.table("puzzle_attempts"))

    def trained_leaks(self) -> Iterator[TrainedLeakRow]:
        return (TrainedLeakRow.read(row.text) for row in self._stage.table("trained_leaks"))

    def cube_estimates(self) -> Iterator[CubeEstimateRow]:
        return (CubeEstimateRow.read(row.text) for row in self._stage.table("cube_estimates"))

    def guesses(self) -> Iterator[tuple[str, list[GuessRow]]]:
        """Yield each game that was guessed at, with its guesses."""
        for game, rows in groupby(self._stage.table("guesses"), lambda row: row.owner):
            yield game, [GuessRow.read(row.text) for row in rows]

    def collections(self) -> Iterator[CollectionRows]:
        for each in self._stage.table("collections"):
            positions, pupils, answers = (
                self._stage.of(name, each.owner) for name in _OF_COLLECTIONS
            )
            yield CollectionRows(
                CollectionRow.read(each.text),
                [SavedPositionRow.read(row.text) for row in positions],
                [PupilRow.read(row.text) for row in pupils],
                [HomeworkAnswerRow.read(row.text) for row in answers],
            )


@contextmanager
def checked_backup(file: IO[bytes]) -> Iterator[CheckedBackup]:
    """Read every value and replay every game. Raises `InvalidError`, naming the first flaw."""
    version = backup_file.find_version(file)
    with open_stage() as stage:
        heading = _set_down(file, version, stage)
        _check_owners(stage)
        for staged in _staged_games(stage):
            _check_game(staged, version)
        yield CheckedBackup(heading, stage)


def _set_down(file: IO[bytes], version: int, stage: StagedRows) -> Heading:
    """Put the rows on the stage, each checked alone, and return the backup's heading."""
    tables = backup_file.TABLES_BY_VERSION[version]
    found: dict[str, Any] = {}
    for entry in entries(file):
        key = entry.key
        if entry.position is not None:
            _set_down_row(entry, entry.position, version, stage)
            continue
        is_known = key in (tables if entry.value == [] else Heading.model_fields)
        if key in found or not is_known:
            raise _bad_value(key)
        found[key] = entry.value
    if lacking := tables.keys() - found.keys():
        raise InvalidError("invalid_file.backup_lacks", place=min(lacking))
    rest = {key: value for key, value in found.items() if key not in tables}
    try:
        return Heading.read(json.dumps(rest))
    except ValidationError as error:
        raise _refusal(error, rest) from error


def _set_down_row(entry: Entry, position: int, version: int, stage: StagedRows) -> None:
    try:
        for table, row in backup_file.read_rows(version, entry.key, entry.value):
            if isinstance(row, CardRow):
                check_card(row)
            if isinstance(row, CloserLookRow):
                check_look(row)
            is_new = stage.add(Staged(table, *_key(table, row), position, row.model_dump_json()))
            if is_new and isinstance(row, GameRow):
                is_new = stage.add(Staged(_PLACES, row.match_id, row.number, position, row.id))
            if not is_new:
                raise _bad_value(entry.key, position)
    except ValidationError as error:
        raise _refusal(error, entry.value, entry.key, position) from error
    except FlawError as flaw:
        raise _bad_value(entry.key, position, flaw.field) from flaw


def _key(table: str, row: Row) -> tuple[str, int | str]:
    """Return the id of what a row belongs to, and the key that tells it from the others there."""
    owner, *fields = _KEYS[table]
    values = row.model_dump(mode="json", include={owner, *fields})
    item = [values[field] for field in fields]
    # A number is left as one, so that rows are taken up in its order.
    return values.get(owner, ""), item[0] if len(item) == 1 else " ".join(map(str, item))


def _check_owners(stage: StagedRows) -> None:
    if place := stage.orphan(_PLACES, "matches"):
        raise _bad_value("games", place.position, "match_id")
    if seat := stage.orphan("seats", "matches"):
        raise _bad_value("seats", seat.position, "match_id")
    for table in _OF_GAMES:
        if row := stage.orphan(table, "games"):
            raise _bad_value(table, row.position, "game_id")
    for table in _OF_COLLECTIONS:
        if row := stage.orphan(table, "collections"):
            raise _bad_value(table, row.position, "collection_id")


def _staged_games(stage: StagedRows) -> Iterator[dict[str, list[Staged]]]:
    return (_staged_game(stage, place.owner, place.text) for place in stage.table(_PLACES))


def _staged_game(stage: StagedRows, match_id: str, game_id: str) -> dict[str, list[Staged]]:
    of_match = {table: stage.of(table, match_id) for table in ("matches", "seats")}
    return of_match | {table: stage.of(table, game_id) for table in ("games", *_OF_GAMES)}


def _game_rows(staged: dict[str, list[Staged]]) -> GameRows:
    return GameRows.read({table: [row.text for row in rows] for table, rows in staged.items()})


def _check_game(staged: dict[str, list[Staged]], version: int) -> None:
    rows = _game_rows(staged)
    try:
        is_finished = check_game(rows)
        if not rows.is_imported and is_finished == (rows.game.seed is None):
            raise FlawError("games", 0, "seed")
    except FlawError as flaw:
        position = staged[flaw.table][flaw.index].position
        if version == 1 and flaw.table == "seats":
            raise _bad_value("matches", position, "options") from flaw
        raise _bad_value(flaw.table, position, flaw.field) from flaw


def _refusal(error: ValidationError, value: Any, *path: str | int) -> InvalidError:
    """Make the error that names the place in `value` where validation failed."""
    first = error.errors(include_input=False)[0]
    for step in first["loc"]:
        if not _has(value, step):
            # Otherwise the step is the name of one kind of action or verdict.
            if first["type"] == "missing" and step == first["loc"][-1]:
                return InvalidError("invalid_file.backup_lacks", place=_place(*path, step))
            break
        value, path = value[step], (*path, step)
    return _bad_value(*path)


def _has(value: Any, step: str | int) -> bool:
    if isinstance(value, list):
        return step in range(len(value))
    return isinstance(value, dict) and step in value


def _bad_value(*path: str | int) -> InvalidError:
    return InvalidError("invalid_file.backup_value", place=_place(*path))


def _place(*path: str | int) -> str:
    return printable(".".join(map(str, path))[:_LONGEST_PLACE]) or "settings"
