"""These queries do the reading and writing that only a backup needs."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Table, delete, func, insert, select, update

from goldpoint.rules.position import Side
from goldpoint.store import tables
from goldpoint.store.play.revisions import new_step, revise
from goldpoint.store.play.seats import Seats, add_seats, is_match_of, seats_in, with_seats

Values = Mapping[str, Any]

_games, _matches = tables.games, tables.matches


def game_ids(connection: Connection, learner: str) -> list[str]:
    """List the ids of all of a learner's games, with those of a match together and in order."""
    query = select(_games.c.id).join(_matches).where(is_match_of(learner))
    return list(connection.scalars(query.order_by(_games.c.match_id, _games.c.number)))


def attempts_after(connection: Connection, learner: str, last: int, limit: int) -> list[Values]:
    attempts = tables.attempts
    query = select(*attempts.c["id", "lesson", "exercise", "is_right"])
    query = query.where(attempts.c.learner_id == learner, attempts.c.id > last)
    found = connection.execute(query.order_by(attempts.c.id).limit(limit))
    return [row._asdict() for row in found]


def add_attempts(connection: Connection, learner: str, rows: Sequence[Values]) -> None:
    _insert(connection, tables.attempts, [{**row, "learner_id": learner} for row in rows])


def match_owners(connection: Connection, ids: Sequence[str]) -> dict[str, str]:
    query = select(_matches.c.id, _matches.c.learner_id).where(_matches.c.id.in_(ids))
    return {row.id: row.learner_id for row in connection.execute(query)}


def game_owners(connection: Connection, ids: Sequence[str]) -> dict[str, str]:
    query = select(_games.c.id, _matches.c.learner_id).join(_matches).where(_games.c.id.in_(ids))
    return {row.id: row.learner_id for row in connection.execute(query)}


def versions_of(connection: Connection, learner: str, game_id: str, prefix: str) -> dict[str, str]:
    """Map a learner's game, and those of theirs whose ids have a prefix, to their matches."""
    is_wanted = (_games.c.id == game_id) | _games.c.id.startswith(prefix, autoescape=True)
    query = select(*_games.c["id", "match_id"]).join(_matches).order_by(_games.c.id)
    found = connection.execute(query.where(_matches.c.learner_id == learner, is_wanted))
    return {row.id: row.match_id for row in found}


def imports_of(
    connection: Connection, learner: str, fingerprint: str
) -> Iterator[tuple[str, dict[Side, str | None]]]:
    """Yield the id and players' names of each of the learner's matches with this fingerprint."""
    query = select(_matches.c.id).filter_by(learner_id=learner, fingerprint=fingerprint)
    for match_id in connection.scalars(query).all():
        yield match_id, players(connection, match_id)


def players(connection: Connection, match_id: str) -> dict[Side, str | None]:
    row = connection.execute(with_seats(select(_matches.c.id).filter_by(id=match_id))).one()
    return {side: seat.name for side, seat in seats_in(row).items()}


def game_at(connection: Connection, match_id: str, number: int) -> str | None:
    query = select(_games.c.id).filter_by(match_id=match_id, number=number)
    game_id: str | None = connection.scalar(query)
    return game_id


def starts(connection: Connection, match_id: str) -> dict[str, str]:
    """Read the start of each game of a match, by the game's id and in the match's order."""
    query = select(_games.c.id, _games.c.start).filter_by(match_id=match_id)
    return {row.id: row.start for row in connection.execute(query.order_by(_games.c.number))}


def last_number(connection: Connection, match_id: str) -> int:
    # SQLite ranks a damaged number above every true one, and this leaves it out.
    query = select(func.max(_games.c.number)).filter_by(match_id=match_id)
    return int(connection.scalar(query.where(_games.c.number < 2**31 - 1)) or 0)


def count_actions(connection: Connection, game_id: str) -> int:
    return connection.scalar(select(func.count()).where(tables.actions.c.game_id == game_id)) or 0


def put_match(connection: Connection, learner: str, match: Values, seats: Seats) -> None:
    """Store a match, or write it over the learner's own and leave its games as they are."""
    own = update(_matches).filter_by(id=match["id"], learner_id=learner)
    if connection.execute(own.values(match)).rowcount:
        connection.execute(delete(tables.seats).filter_by(match_id=match["id"]))
    else:
        _insert(connection, _matches, [{**match, "learner_id": learner}])
    add_seats(connection, match["id"], seats)


def widen_rules(connection: Connection, match_id: str, has_cube: bool, has_beavers: bool) -> None:
    """Allow the cube or beavers in a match, as a further game of an imported one may need."""
    needed = {"has_cube": has_cube, "has_beavers": has_beavers}
    if allowed := {name: True for name, is_needed in needed.items() if is_needed}:
        connection.execute(update(_matches).filter_by(id=match_id).values(allowed))


def add_game(connection: Connection, game: Values) -> None:
    _insert(connection, _games, [{**game, "revision": new_step()}])


def update_game(connection: Connection, game_id: str, changes: Values) -> None:
    connection.execute(update(_games).filter_by(id=game_id).values(changes))


def add_to_game(connection: Connection, game_id: str, rows: Mapping[str, Sequence[Values]]) -> None:
    """Insert rows, given by table."""
    for name, values in rows.items():
        owned = [{**row, "game_id": game_id} for row in values]
        _insert(connection, tables.metadata.tables[name], owned)
    revise(connection, game_id)


def remove_verdicts(connection: Connection, game_id: str, seqs: Sequence[int]) -> None:
    query = delete(tables.verdicts).filter_by(game_id=game_id)
    connection.execute(query.where(tables.verdicts.c.seq.in_(seqs)))
    revise(connection, game_id)


def _insert(connection: Connection, table: Table, rows: Sequence[Values]) -> None:
    if rows:
        connection.execute(insert(table), rows)
