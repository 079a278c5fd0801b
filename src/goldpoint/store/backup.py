"""A learner's rows, out to plain values and back in."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, DateTime, Table, delete, insert, select

from goldpoint.rules.position import Side
from goldpoint.store import tables

Rows = dict[str, list[dict[str, Any]]]

_OF_GAMES = (tables.actions, tables.verdicts, tables.hints, tables.reviews)
_OF_LEARNERS = (tables.matches, tables.attempts, tables.cards)


def read_rows(connection: Connection, learner: str) -> Rows:
    """By table. Nothing in them says whose they are."""
    matches, games = tables.matches, tables.games
    own_games = select(games).join(matches).where(matches.c.learner_id == learner)
    own_ids = own_games.with_only_columns(games.c.id)
    queries = {table: select(table).filter_by(learner_id=learner) for table in _OF_LEARNERS}
    queries[games] = own_games
    queries |= {table: select(table).where(table.c.game_id.in_(own_ids)) for table in _OF_GAMES}
    seats = tables.seats
    is_learners = seats.c.learner_id.is_not_distinct_from(learner).label("is_learners")
    queries[seats] = select(seats, is_learners).join(matches).where(matches.c.learner_id == learner)
    return {
        table.name: [
            {name: _plain(value) for name, value in row.items() if name != "learner_id"}
            for row in connection.execute(query.order_by(*table.primary_key)).mappings()
        ]
        for table, query in queries.items()
    }


def add_rows(connection: Connection, learner: str, rows: Rows) -> list[str]:
    """Add what the learner lacks, and return the ids of the games among that."""
    have = read_rows(connection, learner)
    rows = _with_own_ids(connection, learner, have, rows)

    def missing(table: Table, key: str) -> list[dict[str, Any]]:
        present = {row[key] for row in have[table.name]}
        return [row for row in rows[table.name] if row[key] not in present]

    new_games, outdated = _games_to_add(have, rows)
    connection.execute(delete(tables.games).where(tables.games.c.id.in_(outdated)))
    ids = {game["id"] for game in new_games}
    known_matches = {match["id"] for match in (*have["matches"], *rows["matches"])}
    if any(game["match_id"] not in known_matches for game in new_games):
        raise ValueError("a game has no match")
    answered = {(row["lesson"], row["exercise"], row["is_right"]) for row in have["attempts"]}
    attempts = [
        {name: row[name] for name in ("lesson", "exercise", "is_right")}
        for row in rows["attempts"]
        if (row["lesson"], row["exercise"], row["is_right"]) not in answered
    ]
    _insert(connection, learner, tables.matches, missing(tables.matches, "id"))
    seats = [
        {name: row[name] for name in ("match_id", "side", "level", "name")}
        | {"learner_id": learner if row["is_learners"] else None}
        for row in missing(tables.seats, "match_id")
    ]
    _insert(connection, learner, tables.seats, seats)
    _insert(connection, learner, tables.games, new_games)
    for table in _OF_GAMES:
        _insert(connection, learner, table, [r for r in rows[table.name] if r["game_id"] in ids])
    _insert(connection, learner, tables.cards, missing(tables.cards, "name"))
    _insert(connection, learner, tables.attempts, attempts)
    return sorted(ids)


def _with_own_ids(connection: Connection, learner: str, have: Rows, rows: Rows) -> Rows:
    """An id that another learner has is exchanged for one that is the same at every loading."""

    def exchanged(table: Table) -> dict[str, str]:
        own, ids = {row["id"] for row in have[table.name]}, {}
        for old in {row["id"] for row in rows[table.name]} - own:
            new = sha256(f"{learner} {old}".encode()).hexdigest()[:16]
            if new in own or connection.scalar(select(table.c.id).filter_by(id=old)):
                ids[old] = new
        return ids

    def renamed(table: Table, **columns: dict[str, str]) -> list[dict[str, Any]]:
        return [
            row | {name: ids.get(row[name], row[name]) for name, ids in columns.items()}
            for row in rows[table.name]
        ]

    matches, games = (
        exchanged(tables.matches) | _imported_twice(have, rows),
        exchanged(tables.games),
    )
    return rows | {
        "matches": renamed(tables.matches, id=matches),
        "seats": renamed(tables.seats, match_id=matches),
        "games": renamed(tables.games, id=games, match_id=matches),
        **{table.name: renamed(table, game_id=games) for table in _OF_GAMES},
    }


def _imported_twice(have: Rows, rows: Rows) -> dict[str, str]:
    """For a match file that both have imported, the learner's own id of it by the other."""

    def imports(held: Rows) -> dict[tuple[str, ...], str]:
        names = {(seat["match_id"], seat["side"]): seat["name"] for seat in held["seats"]}
        return {
            (match["fingerprint"], *(names.get((match["id"], side), "") for side in Side)): match[
                "id"
            ]
            for match in held["matches"]
            if match["fingerprint"]
        }

    own = imports(have)
    return {other: own[key] for key, other in imports(rows).items() if key in own}


def _games_to_add(have: Rows, rows: Rows) -> tuple[list[dict[str, Any]], list[str]]:
    """The games that are new or have been played further, and the ids of the copies they replace.

    A game is known by its id, or by its place in its match. One that is played differently in a
    place that is taken goes to the end of the match, unless it is the learner's own game.
    """
    own_logs, logs = _logs(have), _logs(rows)
    own_ids = {game["id"] for game in have["games"]}
    places = {(game["match_id"], game["number"]): game["id"] for game in have["games"]}
    added, outdated = [], []
    for game in rows["games"]:
        match = game["match_id"]
        own_id = game["id"] if game["id"] in own_ids else places.get((match, game["number"]))
        log, own = logs[game["id"]], own_logs[own_id]
        if own_id is None:
            added.append(game)
        elif len(log) > len(own) and log[: len(own)] == own:
            added.append(game)
            outdated.append(own_id)
        elif own_id != game["id"] and own[: len(log)] != log:
            others = (*have["games"], *rows["games"], *added)
            last = max(each["number"] for each in others if each["match_id"] == match)
            added.append({**game, "number": last + 1})
    return added, outdated


def _logs(rows: Rows) -> dict[str | None, list[Any]]:
    logs = defaultdict[str | None, list[Any]](list)
    for row in rows["actions"]:
        logs[row["game_id"]].append(row["action"])
    return logs


def _insert(
    connection: Connection, learner: str, table: Table, rows: Sequence[Mapping[str, Any]]
) -> None:
    times = [column.name for column in table.c if isinstance(column.type, DateTime)]
    owner = {"learner_id": learner} if table in _OF_LEARNERS else {}
    if rows:
        parsed = [
            {**row, **{n: datetime.fromisoformat(row[n]) for n in times}, **owner} for row in rows
        ]
        connection.execute(insert(table), parsed)


def _plain(value: object) -> object:
    if not isinstance(value, datetime):
        return value
    # SQLite keeps no zone, and what it keeps is UTC.
    return value.replace(tzinfo=value.tzinfo or UTC).isoformat()
