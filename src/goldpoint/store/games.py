"""Reading and writing games."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, insert, select, update

from goldpoint.formats.gnubg_id import format_gnubg_id, parse_gnubg_id
from goldpoint.rules.actions import Action
from goldpoint.rules.game import Game
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Stakes
from goldpoint.store import tables
from goldpoint.store.action_codec import decode_action, encode_action

Json = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: str
    match_id: str
    number: int
    options: Json
    seed: str
    record: Record
    verdicts: Mapping[int, Json] = field(default_factory=dict)
    hinted: frozenset[int] = frozenset()
    resealed_at: int = 0


def add_match(connection: Connection, learner: str, id: str, options: Json, stakes: Stakes) -> None:
    connection.execute(
        insert(tables.matches).values(
            id=id,
            learner_id=learner,
            options=options,
            has_cube=stakes.cube is not None,
            has_beavers=stakes.beavers,
        )
    )


def add_game(connection: Connection, game: StoredGame, now: datetime) -> None:
    connection.execute(
        insert(tables.games).values(
            id=game.id,
            match_id=game.match_id,
            number=game.number,
            start=format_gnubg_id(game.record.start),
            seed=game.seed,
            started_at=now,
            played_at=now,
        )
    )


def add_actions(
    connection: Connection, game_id: str, seq: int, actions: Sequence[Action], now: datetime
) -> None:
    """Fails on the table's key unless `seq` is the next in the game's log."""
    rows = [
        {"game_id": game_id, "seq": number, "action": encode_action(action)}
        for number, action in enumerate(actions, seq)
    ]
    connection.execute(insert(tables.actions), rows)
    connection.execute(update(tables.games).filter_by(id=game_id).values(played_at=now))


def add_verdict(connection: Connection, game_id: str, seq: int, verdict: Json) -> None:
    connection.execute(insert(tables.verdicts).values(game_id=game_id, seq=seq, verdict=verdict))


def add_hint(connection: Connection, game_id: str, seq: int) -> None:
    connection.execute(insert(tables.hints).values(game_id=game_id, seq=seq))


def find_game(connection: Connection, learner: str, game_id: str) -> StoredGame | None:
    games, matches = tables.games, tables.matches
    row = connection.execute(
        select(games, matches.c.options, matches.c.has_cube, matches.c.has_beavers)
        .join(matches)
        .where(games.c.id == game_id, matches.c.learner_id == learner)
    ).one_or_none()
    if row is None:
        return None
    start = parse_gnubg_id(*row.start.split(":"))
    cube = start.stakes.cube if row.has_cube else None
    start = replace(start, stakes=replace(start.stakes, cube=cube, beavers=row.has_beavers))
    actions, verdicts, hints = (
        connection.execute(select(table).filter_by(game_id=game_id).order_by(table.c.seq)).all()
        for table in (tables.actions, tables.verdicts, tables.hints)
    )
    return StoredGame(
        row.id,
        row.match_id,
        row.number,
        row.options,
        row.seed,
        Record.of(start, (decode_action(entry.action) for entry in actions)),
        {entry.seq: entry.verdict for entry in verdicts},
        frozenset(entry.seq for entry in hints),
        row.resealed_at,
    )


def id_in_match(connection: Connection, match_id: str, number: int) -> str:
    query = select(tables.games.c.id).filter_by(match_id=match_id, number=number)
    return str(connection.execute(query).scalar_one())


def ids_in_match(connection: Connection, match_id: str) -> list[str]:
    query = select(tables.games.c.id).filter_by(match_id=match_id).order_by(tables.games.c.number)
    return list(connection.scalars(query))


def recent_ids(connection: Connection, learner: str, limit: int) -> list[str]:
    """The learner's games, the last played first."""
    games, matches = tables.games, tables.matches
    query = select(games.c.id).join(matches).where(matches.c.learner_id == learner)
    return list(connection.scalars(query.order_by(games.c.played_at.desc()).limit(limit)))


def logs(
    connection: Connection, game_ids: Sequence[str]
) -> Iterator[tuple[Json, Game, list[Action]]]:
    """Each game's options, start and actions, which are not replayed."""
    games, actions = tables.games, tables.actions
    entries = defaultdict(list)
    query = select(actions).where(actions.c.game_id.in_(game_ids)).order_by(actions.c.seq)
    for entry in connection.execute(query):
        entries[entry.game_id].append(decode_action(entry.action))
    query = select(games.c.id, games.c.start, tables.matches.c.options).join(tables.matches)
    for row in connection.execute(query.where(games.c.id.in_(game_ids))):
        yield row.options, parse_gnubg_id(*row.start.split(":")), entries[row.id]
