"""Reading and writing games."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    Connection,
    Integer,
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
from goldpoint.store import agreements, learners, offers, tables
from goldpoint.store.action_codec import encode_action
from goldpoint.store.agreements import Agreement, agreement_in, with_agreement
from goldpoint.store.errors import DamagedError, decoding_game
from goldpoint.store.offers import Offer
from goldpoint.store.packing import packed, unpacked
from goldpoint.store.replays import GAMES_KEPT, actions_in, replayed
from goldpoint.store.seats import Seats, add_seats, has_player, is_match_of, seats_in, with_seats
from goldpoint.store.starts import decode_start, encode_start
from goldpoint.store.times import microseconds, read_time

Json = Mapping[str, Any]
_STARTS_KEPT = 1000
"""Most games start alike."""

_OPTIONS = cast(tables.matches.c.options, Text).label("options")
_NOW = bindparam("now", type_=tables.games.c.play_order.type)
_LATEST = select(func.max(tables.games.alias().c.play_order)).scalar_subquery()
_NEXT_IN_ORDER = case((_LATEST.between(_NOW, 2**62), _LATEST + 1), else_=_NOW)
_LATER = tables.games.alias()
_HAS_NEXT = exists().where(
    _LATER.c.match_id == tables.games.c.match_id, _LATER.c.number > tables.games.c.number
)
_offers, _looks = tables.offers.c, tables.closer_looks.c
_CLOSER_LOOKS = packed(
    tables.verdicts.c.seq,
    _looks.depth,
    _looks.findings,
    where=(_looks.learner_id == bindparam("learner"))
    & (_looks.problem == tables.verdicts.c.problem),
).label("closer_looks")
# Every request reads a game, and building a query takes longer than running it.
_GAME = with_agreement(
    with_seats(
        select(
            *tables.games.c["id", "match_id", "number", "start", "seed", "resealed_at"],
            _OPTIONS,
            *tables.matches.c["learner_id", "has_cube", "has_beavers", "fingerprint"],
            _HAS_NEXT.label("has_next"),
            learners.SETTINGS.label("settings"),
            packed(_offers.side, _offers.level, cast(_offers.is_declined, Integer)),
            packed(tables.actions.c.action),
            packed(tables.verdicts.c.depth, tables.verdicts.c.verdict),
            _CLOSER_LOOKS,
            packed(tables.hints.c.seq),
            packed(tables.waivers.c.seq),
        )
        .select_from(tables.games.join(tables.matches))
        .where(tables.games.c.id == bindparam("game"))
    )
)
_ADD_ACTION, _ADD_WAIVER = insert(tables.actions), insert(tables.waivers)
_MARK_PLAYED = (
    update(tables.games)
    .values(played_at=bindparam("at"), play_order=_NEXT_IN_ORDER)
    .filter_by(id=bindparam("game"))
)


@dataclass(frozen=True, slots=True)
class StoredMatch:
    id: str
    owner: str
    """The learner who started or imported it."""
    options: Json
    seats: Seats
    fingerprint: str | None = None
    """Of what was played in it, if it was imported."""
    agreement: Agreement | None = None
    """While two learners share it."""

    @property
    def players(self) -> set[str]:
        return {seat.learner for seat in self.seats.values() if seat.learner}


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: str
    match: StoredMatch
    number: int
    seed: str
    record: Record
    verdicts: Mapping[int, tuple[int, str]] = field(default_factory=dict)
    """Each one's depth and JSON."""
    hinted: frozenset[int] = frozenset()
    waived: frozenset[int] = frozenset()
    resealed_at: int = 0
    offers: tuple[Offer, ...] = ()
    has_next: bool = False
    """Whether its match has a later game."""
    settings: str | None = None
    """The JSON of its reader's, which a request for a game needs too."""
    closer_looks: Mapping[int, tuple[int, str]] = field(default_factory=dict)
    """The depth and JSON of each that its reader has taken at one of its choices."""


def add_match(connection: Connection, match: StoredMatch, stakes: Stakes) -> None:
    connection.execute(
        insert(tables.matches).values(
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
        insert(tables.games).values(
            id=game.id,
            match_id=game.match.id,
            number=game.number,
            start=encode_start(game.record.start),
            seed=game.seed,
            started_at=now,
            played_at=now,
            play_order=_NEXT_IN_ORDER,
        ),
        {"now": microseconds(now)},
    )


def add_actions(
    connection: Connection, game_id: str, seq: int, actions: Sequence[Action], now: datetime
) -> None:
    """Fails on the table's key unless `seq` is the next in the game's log."""
    rows = [
        {"game_id": game_id, "seq": number, "action": encode_action(action)}
        for number, action in enumerate(actions, seq)
    ]
    connection.execute(_ADD_ACTION, rows)
    connection.execute(_MARK_PLAYED, {"game": game_id, "at": now, "now": microseconds(now)})


def add_waiver(connection: Connection, game_id: str, seq: int) -> None:
    connection.execute(_ADD_WAIVER, {"game_id": game_id, "seq": seq})


def add_hint(connection: Connection, game_id: str, seq: int) -> None:
    connection.execute(insert(tables.hints).values(game_id=game_id, seq=seq))


def find_game(
    connection: Connection, learner: str, game_id: str, or_watched: bool = False
) -> StoredGame | None:
    """None unless the learner has that game or, if that will do, may watch it.

    Raises `DamagedError`.
    """
    row = connection.execute(_GAME, {"game": game_id, "learner": learner}).one_or_none()
    if row is None:
        return None
    agreement = agreement_in(row)
    if not (has_player(row, learner) or (or_watched and agreement and agreement.may_be_watched)):
        return None
    with decoding_game():
        options, start = (
            json.loads(row.options),
            parse_start(row.start, row.has_cube, row.has_beavers),
        )
        looks = unpacked(row.closer_looks)
        return StoredGame(
            row.id,
            StoredMatch(
                row.match_id, row.learner_id, options, seats_in(row), row.fingerprint, agreement
            ),
            int(row.number),
            row.seed,
            replayed(row.id, start, row.actions),
            _verdicts(row.verdicts),
            frozenset(unpacked(row.hints)),
            frozenset(unpacked(row.waivers)),
            int(row.resealed_at),
            offers.read(row.offers),
            bool(row.has_next),
            row.settings,
            {seq: (int(depth), found) for seq, (_, depth, found) in looks.items()},
        )


@lru_cache(GAMES_KEPT)
def _verdicts(text: str | None) -> Mapping[int, tuple[int, str]]:
    return {seq: (int(depth), found) for seq, (depth, found) in unpacked(text).items()}


def readable_games(
    connection: Connection, learner: str, game_ids: Sequence[str]
) -> Iterator[StoredGame]:
    """Those of the games that the learner has, less any that is damaged."""
    for game_id in game_ids:
        with suppress(DamagedError):
            if game := find_game(connection, learner, game_id):
                yield game


@lru_cache(_STARTS_KEPT)
def parse_start(text: str, has_cube: bool, has_beavers: bool) -> Game:
    """The moment that a game's `start` and its match's rules name. Raises `InvalidError`."""
    start = decode_start(str(text))
    cube = start.stakes.cube if has_cube else None
    return replace(start, stakes=replace(start.stakes, cube=cube, beavers=has_beavers))


def match_of(connection: Connection, learner: str, game_id: str) -> str | None:
    """The id of a game's match, however damaged either is; None unless it is the learner's."""
    query = select(tables.games.c.match_id).filter_by(id=game_id).join(tables.matches)
    match_id: str | None = connection.scalar(query.where(is_match_of(learner)))
    return match_id


def began_at(connection: Connection, game_id: str) -> datetime | None:
    """When a game was begun or, if its file dates it later than that, imported."""
    moments = (cast(column, Text) for column in tables.games.c["started_at", "played_at"])
    row = connection.execute(select(*moments).where(tables.games.c.id == game_id)).one()
    return min(filter(None, map(read_time, row)), default=None)


def delete_game(connection: Connection, game_id: str, match_id: str) -> None:
    """A match goes with its last game."""
    connection.execute(delete(tables.games).filter_by(id=game_id))
    if not ids_in_match(connection, match_id):
        delete_match(connection, match_id)


def delete_games(connection: Connection, game_ids: Sequence[str]) -> None:
    """Remove games, and leave their matches."""
    connection.execute(delete(tables.games).where(tables.games.c.id.in_(game_ids)))


def delete_match(connection: Connection, match_id: str) -> None:
    connection.execute(delete(tables.matches).filter_by(id=match_id))


def find_imported(connection: Connection, learner: str, fingerprint: str) -> str | None:
    """The id of the learner's match that has this fingerprint."""
    query = select(tables.matches.c.id).filter_by(learner_id=learner, fingerprint=fingerprint)
    match_id: str | None = connection.scalar(query)
    return match_id


def id_in_match(connection: Connection, match_id: str, number: int) -> str:
    query = select(tables.games.c.id).filter_by(match_id=match_id, number=number)
    return str(connection.execute(query).scalar_one())


def ids_in_match(connection: Connection, match_id: str) -> list[str]:
    query = select(tables.games.c.id).filter_by(match_id=match_id).order_by(tables.games.c.number)
    return list(connection.scalars(query))


def logs(
    connection: Connection, game_ids: Sequence[str]
) -> Iterator[tuple[Json, Game, list[Action]]]:
    """Each game's options, start and actions, not replayed. What cannot be read is left out."""
    games = tables.games
    query = select(games.c.start, _OPTIONS, packed(tables.actions.c.action))
    query = query.select_from(games.join(tables.matches)).where(games.c.id.in_(game_ids))
    for row in connection.execute(query):
        with suppress(DamagedError), decoding_game():
            actions = actions_in(row.actions)
            yield json.loads(row.options), parse_start(row.start, False, False), actions
