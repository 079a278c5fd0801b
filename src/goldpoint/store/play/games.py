"""These queries read and write games."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Row,
    Text,
    bindparam,
    case,
    cast,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from goldpoint.rules.actions import Action
from goldpoint.rules.game import Game
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Stakes
from goldpoint.store import tables
from goldpoint.store.errors import DamagedError, decoding_game
from goldpoint.store.people import learners
from goldpoint.store.play import agreements
from goldpoint.store.play.agreements import Agreement
from goldpoint.store.play.logs import Findings, Log, read_actions, read_closer_looks, read_log
from goldpoint.store.play.parties import Parties, parties_in, with_parties
from goldpoint.store.play.revisions import new_step
from goldpoint.store.play.seats import Seats, add_seats
from goldpoint.store.play.starts import decode_start, encode_start
from goldpoint.store.times import microseconds, read_time

Json = Mapping[str, Any]

_games, _matches, _later = tables.games, tables.matches, tables.games.alias()
_OPTIONS = cast(_matches.c.options, Text).label("options")
_NOW = bindparam("now", type_=_games.c.play_order.type)
_LATEST = select(func.max(_games.alias().c.play_order)).scalar_subquery()
_NEXT_IN_ORDER = case((_LATEST.between(_NOW, 2**62), _LATEST + 1), else_=_NOW)
_HAS_NEXT = exists().where(
    _later.c.match_id == _games.c.match_id, _later.c.number > _games.c.number
)
_HAS_LOOKS = exists().where(tables.closer_looks.c.learner_id == bindparam("learner"))
_HEADING = with_parties(
    select(
        *_games.c["id", "number", "start", "seed", "resealed_at", "revision"],
        *_matches.c["has_cube", "has_beavers", "fingerprint"],
        _OPTIONS,
        _HAS_NEXT.label("has_next"),
        _HAS_LOOKS.label("has_looks"),
        learners.SETTINGS.label("settings"),
    )
    .select_from(_games.join(_matches))
    .where(_games.c.id == bindparam("game"))
)
_MARK_PLAYED = (
    update(_games)
    .values(played_at=bindparam("at"), play_order=_NEXT_IN_ORDER)
    .filter_by(id=bindparam("game"))
)


@dataclass(frozen=True, slots=True)
class StoredMatch:
    id: str
    owner: str
    """The owner is the learner who started or imported the match."""
    options: Json
    seats: Seats
    fingerprint: str | None = None
    """An imported match has this fingerprint of what was played in it."""
    agreement: Agreement | None = None
    """There is an agreement while two learners share the match."""

    @property
    def players(self) -> set[str]:
        return {seat.learner for seat in self.seats.values() if seat.learner}


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: str
    match: StoredMatch
    number: int
    seed: str
    log: Log
    resealed_at: int = 0
    has_next: bool = False
    """`has_next` is true if the game's match has a later game."""
    settings: str | None = None
    """The settings are the reader's, as JSON. A request for a game needs them too."""
    closer_looks: Mapping[int, Findings] = field(default_factory=dict)
    """The reader has taken these closer looks at the game's choices. They are keyed by `seq`."""

    @property
    def record(self) -> Record:
        return self.log.record


class GameHeading(NamedTuple):
    """A `GameHeading` is a game's row and its match's, not yet decoded, as read for one learner."""

    reader: str
    parties: Parties
    row: Row[*tuple[Any, ...]]


def add_match(connection: Connection, match: StoredMatch, stakes: Stakes) -> None:
    connection.execute(
        insert(_matches).values(
            id=match.id,
            learner_id=match.owner,
            options=match.options,
            has_cube=stakes.cube is not None,
            has_beavers=stakes.beavers,
            fingerprint=match.fingerprint,
        )
    )
    add_seats(connection, match.id, match.seats)
    if match.agreement:
        agreements.add(connection, match.id, match.agreement)


def add_game(connection: Connection, game: StoredGame, now: datetime) -> None:
    connection.execute(
        insert(_games).values(
            id=game.id,
            match_id=game.match.id,
            number=game.number,
            start=encode_start(game.record.start),
            seed=game.seed,
            started_at=now,
            played_at=now,
            play_order=_NEXT_IN_ORDER,
            revision=new_step(),
        ),
        {"now": microseconds(now)},
    )


def mark_played(connection: Connection, game_id: str, now: datetime) -> None:
    """Put a game at the head of the list of those that have been played."""
    connection.execute(_MARK_PLAYED, {"game": game_id, "at": now, "now": microseconds(now)})


def find_heading(connection: Connection, game_id: str, reader: str) -> GameHeading | None:
    row = connection.execute(_HEADING, {"game": game_id, "learner": reader}).first()
    return GameHeading(reader, parties_in(row), row) if row else None


@decoding_game()
def read_game(connection: Connection, heading: GameHeading, known: Log | None = None) -> StoredGame:
    """Read the rest of a game, going on from a `known` log. Raises `DamagedError`."""
    reader, (match_id, starter, seats, agreement), row = heading
    start = parse_start(row.start, row.has_cube, row.has_beavers)
    return StoredGame(
        row.id,
        StoredMatch(match_id, starter, json.loads(row.options), seats, row.fingerprint, agreement),
        int(row.number),
        row.seed,
        read_log(connection, row.id, start, int(row.revision), known),
        int(row.resealed_at),
        bool(row.has_next),
        row.settings,
        read_closer_looks(connection, row.id, reader) if row.has_looks else {},
    )


@lru_cache
def parse_start(text: str, has_cube: bool, has_beavers: bool) -> Game:
    """Build a game's start from its stored text and its match's rules. Raises `InvalidError`."""
    start = decode_start(str(text))
    cube = start.stakes.cube if has_cube else None
    return replace(start, stakes=replace(start.stakes, cube=cube, beavers=has_beavers))


def began_at(connection: Connection, game_id: str) -> datetime | None:
    """Find when a game began, or when it was imported if its file gives a later date."""
    moments = (cast(column, Text) for column in _games.c["started_at", "played_at"])
    row = connection.execute(select(*moments).where(_games.c.id == game_id)).one()
    return min(filter(None, map(read_time, row)), default=None)


def delete_game(connection: Connection, game_id: str, match_id: str) -> None:
    """Delete a game, and its match too if no other game is left in it."""
    connection.execute(delete(_games).filter_by(id=game_id))
    if not ids_in_match(connection, match_id):
        delete_match(connection, match_id)


def delete_games(connection: Connection, game_ids: Sequence[str]) -> None:
    """Remove games, and leave their matches."""
    connection.execute(delete(_games).where(_games.c.id.in_(game_ids)))


def delete_match(connection: Connection, match_id: str) -> None:
    connection.execute(delete(_matches).filter_by(id=match_id))


def find_imported(connection: Connection, learner: str, fingerprint: str) -> str | None:
    """Find the id of the learner's match that has this fingerprint."""
    query = select(_matches.c.id).filter_by(learner_id=learner, fingerprint=fingerprint)
    match_id: str | None = connection.scalar(query)
    return match_id


def id_in_match(connection: Connection, match_id: str, number: int) -> str:
    query = select(_games.c.id).filter_by(match_id=match_id, number=number)
    return str(connection.execute(query).scalar_one())


def ids_in_match(connection: Connection, match_id: str) -> list[str]:
    query = select(_games.c.id).filter_by(match_id=match_id).order_by(_games.c.number)
    return list(connection.scalars(query))


def logs(
    connection: Connection, game_ids: Sequence[str]
) -> Iterator[tuple[Json, Game, list[Action]]]:
    """Read each game's options, start and actions without replaying. Damaged ones are left out."""
    query = select(*_games.c["id", "start"], _OPTIONS).select_from(_games.join(_matches))
    for row in connection.execute(query.where(_games.c.id.in_(game_ids))).all():
        with suppress(DamagedError), decoding_game():
            start = parse_start(row.start, False, False)
            yield json.loads(row.options), start, read_actions(connection, row.id)
