"""This module checks that Goldpoint could have written a game's rows, stored or in a backup."""

import json
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import blake2b

from cachetools import LRUCache, cached
from sqlalchemy import Connection

from goldpoint.rules.actions import Forfeited, MovedIllegally
from goldpoint.rules.game import Game
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import CUBE_LIMIT, LONGEST_MATCH
from goldpoint.services.analysis.findings import (
    CubeFindings,
    EarlierPlayFindings,
    assessment_of_turn,
)
from goldpoint.services.permissions import own_match_of
from goldpoint.services.review.rows import (
    ActionRow,
    GameRow,
    LogRow,
    MatchRow,
    ReviewRow,
    SeatRow,
    VerdictRow,
)
from goldpoint.store.database import Database
from goldpoint.store.errors import DamagedError, decoding_game
from goldpoint.store.play.action_codec import decode_action
from goldpoint.store.play.games import parse_start
from goldpoint.store.review import history, reviews
from goldpoint.store.transfer.game_rows import GameTexts, StoredTexts, read_texts

_FINDINGS_KEPT = 2000
_DISPENSABLE = (
    (),
    ("waivers",),
    ("waivers", "reviews"),
    ("waivers", "reviews", "verdicts"),
    ("waivers", "reviews", "hints"),
    ("waivers", "reviews", "verdicts", "hints"),
)
"""A game can do without these sets of tables, listed with the least loss first. A review sums up
the verdicts and hints, so it goes if either does."""


class FlawError(ValueError):
    """A value does not fit the rest of its game. `index` counts the game's rows in `table`."""

    def __init__(self, table: str, index: int, field: str) -> None:
        self.table, self.index, self.field = table, index, field


@dataclass(frozen=True, slots=True)
class GameRows:
    """`GameRows` holds a game's rows with those of its match. Each is valid taken alone."""

    match: MatchRow
    seats: list[SeatRow]
    game: GameRow
    actions: list[ActionRow]
    verdicts: list[VerdictRow]
    hints: list[LogRow]
    review: ReviewRow | None

    @classmethod
    def read(cls, texts: GameTexts) -> "GameRows":
        """Parse a game's rows. Raises pydantic's `ValidationError`."""
        return cls(
            MatchRow.read(texts["matches"][0]),
            list(map(SeatRow.read, texts["seats"])),
            GameRow.read(texts["games"][0]),
            list(map(ActionRow.read, texts["actions"])),
            list(map(VerdictRow.read, texts["verdicts"])),
            list(map(LogRow.read, texts["hints"])),
            next(map(ReviewRow.read, texts["reviews"]), None),
        )

    @property
    def is_imported(self) -> bool:
        return self.match.fingerprint is not None

    @property
    def is_by_link(self) -> bool:
        return not self.is_imported and any(map(_is_a_friends, self.seats))


def _is_a_friends(seat: SeatRow) -> bool:
    return not seat.is_learners and seat.level is None and seat.name is not None


def check_game(rows: GameRows) -> bool:
    """Replay a game, and say whether it is finished. Raises `FlawError`."""
    _check_seats(rows)
    record = _replayed(rows)
    _require(rows.game.resealed_at <= len(record.throws), "games", 0, "resealed_at")
    _check_verdicts(rows, record)
    is_finished = rows.is_imported or record.game.result is not None
    if rows.review:
        # A game that a friend has left is reviewed as far as it went.
        _require(is_finished or rows.is_by_link, "reviews", 0, "game_id")
        _check_review(rows.review, record)
    return is_finished


@dataclass(frozen=True, slots=True)
class SoundGame:
    texts: GameTexts
    is_finished: bool


def sound_game(
    connection: Connection, learner: str, game_id: str, without: Collection[str] = ()
) -> SoundGame | None:
    """Read a game less the tables in `without`; None if it is damaged, or not the learner's."""
    with suppress(DamagedError):
        is_own = own_match_of(connection, learner, game_id) is not None
        if is_own and (stored := read_texts(connection, learner, game_id, without)):
            return SoundGame(stored.texts, _is_sealed(stored) or _check_stored(stored.texts))
    return None


def salvaged_game(connection: Connection, learner: str, game_id: str) -> SoundGame | None:
    """Read a game as `sound_game` does, but leave out a damaged review, verdicts or hints."""
    attempts = (sound_game(connection, learner, game_id, without) for without in _DISPENSABLE)
    return next(filter(None, attempts), None)


def seal(connection: Connection, learner: str, game_id: str, texts: GameTexts) -> None:
    """Note that a reviewed game is sound for as long as it has these rows."""
    reviews.save_checksum(connection, learner, game_id, _checksum(texts))


def seal_if_sound(database: Database, learner: str, game_id: str) -> None:
    """Check a game whose review has been written, outside any lock, and seal it."""
    with database.reading() as connection:
        sound = sound_game(connection, learner, game_id)
    if sound and sound.is_finished:
        with database.writing() as connection:
            seal(connection, learner, game_id, sound.texts)


def last_sound_game(connection: Connection, learner: str) -> str | None:
    """Find the id of the latest game that was played here and is not damaged."""
    ids = history.played_here(connection, learner)
    return next((each for each in ids if sound_game(connection, learner, each)), None)


def _checksum(texts: GameTexts) -> str:
    lines = "\n".join(row for rows in texts.values() for row in rows)
    return blake2b(lines.encode(), digest_size=16).hexdigest()


def _is_sealed(stored: StoredTexts) -> bool:
    if stored.checksum != _checksum(stored.texts):
        return False
    # A game may be restored into a match that is damaged already.
    with decoding_game():
        _check_seats(GameRows.read(stored.texts | {"actions": [], "verdicts": [], "reviews": []}))
    return True


# Every visit to the list of games asks again about the same rows.
@cached(LRUCache(_FINDINGS_KEPT), key=_checksum, lock=threading.Lock())
def _check_stored(texts: GameTexts) -> bool:
    with decoding_game():
        return check_game(GameRows.read(texts))


def _require(is_true: bool, table: str, index: int, field: str) -> None:
    if not is_true:
        raise FlawError(table, index, field)


@contextmanager
def _blaming(table: str, index: int, field: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise FlawError(table, index, field) from error


def _check_seats(rows: GameRows) -> None:
    _require(len(rows.seats) == len(Side), "matches", 0, "id")
    held = sum(seat.is_learners for seat in rows.seats)
    _require(held == 1 or (held == 2 and not rows.is_imported), "seats", 0, "is_learners")
    for index, seat in enumerate(rows.seats):
        is_computers = not (seat.is_learners or rows.is_imported or _is_a_friends(seat))
        _require((seat.level is not None) == is_computers, "seats", index, "level")
        _require(seat.name is not None or not rows.is_imported, "seats", index, "name")


def _start(rows: GameRows) -> Game:
    with _blaming("games", 0, "start"):
        start = parse_start(rows.game.start, rows.match.has_cube, rows.match.has_beavers)
    is_in_reach = max(map(start.stakes.away, Side)) <= LONGEST_MATCH
    _require(is_in_reach and not start.position.is_over, "games", 0, "start")
    return start


def _replayed(rows: GameRows) -> Record:
    record = Record.of(_start(rows))
    for index, row in enumerate(rows.actions):
        _require(row.seq == index, "actions", index, "seq")
        with _blaming("actions", index, "action"):
            action = decode_action(json.dumps(row.action))
            record = record.replayed(action)
        is_allowed = rows.is_imported or not isinstance(action, MovedIllegally | Forfeited)
        _require(is_allowed, "actions", index, "action")
    return record


def _check_verdicts(rows: GameRows, record: Record) -> None:
    turns = {turn.seq: turn for turn in record.tries}
    cube_turns = {turn.seq for turn in record.cube_turns}
    for index, row in enumerate(rows.verdicts):
        found = row.verdict
        fits = row.seq in (cube_turns if isinstance(found, CubeFindings) else turns)
        # Before the cube had a limit, a roll with it that high was a chance to double too.
        is_past_the_limit = record.game.stakes.points(1) >= CUBE_LIMIT and row.seq < record.seq
        fits = fits or (isinstance(found, CubeFindings) and is_past_the_limit)
        _require(fits, "verdicts", index, "seq")
        if not isinstance(found, CubeFindings):
            plays = "best" if isinstance(found, EarlierPlayFindings) else "plays"
            with _blaming("verdicts", index, f"verdict.{plays}"):
                assessment_of_turn(turns[row.seq], found, row.depth)


def _check_review(review: ReviewRow, record: Record) -> None:
    _require(review.luck.keys() == {turn.seq for turn in record.turns}, "reviews", 0, "luck")
    ending, result = review.summary.result, record.game.result
    expected = (result.winner, result.points) if result else (None, 0)
    _require((ending.winner, ending.points) == expected, "reviews", 0, "summary.result")
    for side, tally in review.summary.tallies.items():
        _require(tally.decisions <= record.seq, "reviews", 0, f"summary.{side}.decisions")
