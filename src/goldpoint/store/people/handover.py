"""These queries give one learner's matches to another, when two learners become one."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, Text, cast, delete, exists, select, update

from goldpoint.rules.position import Side
from goldpoint.store import tables
from goldpoint.store.collections import homework
from goldpoint.store.play.revisions import revise_all
from goldpoint.store.play.seats import is_match_of
from goldpoint.store.tables import actions, agreements, games, match_links, matches, offers, seats
from goldpoint.store.training.guesses import run_name

_OWNED = [
    table
    for table in tables.metadata.tables.values()
    if "learner_id" in table.c and table is not tables.keys
]
"""These are all the tables that hold a learner's progress, whatever its kind."""
_IN_NO_BACKUP = (tables.invitations, tables.inquiries)


def has_progress(connection: Connection, learner: str) -> bool:
    """Tell whether a learner has stored anything but settings."""
    owned = (select(exists().where(table.c.learner_id == learner)) for table in _OWNED)
    return any(map(connection.scalar, owned))


def hand_over(connection: Connection, giver: str, taker: str) -> None:
    """Give away the matches under their own ids, with all else that a backup could not carry.

    A match that the taker has a copy of stays behind, for a backup to merge with that copy.
    """
    _put_on_one_screen(connection, giver, taker)
    homework.hand_over(connection, giver, taker)
    copies = _copies(connection, giver, taker)
    copied_games = select(games.c.id).where(games.c.match_id.in_(copies))
    _give(connection, matches, giver, taker, matches.c.id.not_in(copies))
    for table in _OWNED:
        if "match_id" in table.c:
            _give(connection, table, giver, taker, table.c.match_id.not_in(copies))
        elif "game_id" in table.c:
            is_free = table.c.game_id.is_(None) | table.c.game_id.not_in(copied_games)
            _give(connection, table, giver, taker, is_free)
        elif table is tables.guesses:
            copied_runs = [run_name(match_id, side) for match_id in copies for side in Side]
            _give(connection, table, giver, taker, table.c.run.not_in(copied_runs))
        elif table in _IN_NO_BACKUP:
            _give(connection, table, giver, taker)


def _give(
    connection: Connection, table: Table, giver: str, taker: str, *conditions: ColumnElement[bool]
) -> None:
    """Give some rows to the taker, except where the taker has a row with the same key."""
    query = update(table).where(table.c.learner_id == giver, *conditions)
    if table.c.learner_id.primary_key:
        theirs = table.alias()
        rest = (column for column in table.primary_key if column is not table.c.learner_id)
        is_same_key = (theirs.c[column.name] == column for column in rest)
        query = query.where(~exists().where(theirs.c.learner_id == taker, *is_same_key))
    connection.execute(query.values(learner_id=taker))


def _put_on_one_screen(connection: Connection, giver: str, taker: str) -> None:
    """End the agreement of any match between the two, since one learner will hold both seats."""
    seated = select(seats.c.match_id)
    between = seated.filter_by(learner_id=giver).intersect(seated.filter_by(learner_id=taker))
    their_games = select(games.c.id).where(games.c.match_id.in_(between))
    connection.execute(delete(offers).where(offers.c.game_id.in_(their_games)))
    revise_all(connection, games.c.match_id.in_(between))
    connection.execute(delete(agreements).where(agreements.c.match_id.in_(between)))


def _copies(connection: Connection, giver: str, taker: str) -> Collection[str]:
    """Find the giver's matches that the taker has too, less any that others know by a link."""
    takers = matches.alias()
    imported = select(matches.c.id).where(
        matches.c.learner_id == giver,
        matches.c.fingerprint.in_(select(takers.c.fingerprint).filter_by(learner_id=taker)),
    )
    found = set(connection.scalars(imported)) | _restored(connection, giver, taker)
    for table in (agreements, match_links):
        linked = select(table.c.match_id).where(table.c.match_id.in_(found))
        found -= set(connection.scalars(linked))
    return found


def _restored(connection: Connection, giver: str, taker: str) -> set[str]:
    """Find the giver's matches that both have from a backup, less any played on differently."""
    own, theirs = (_played_games(connection, learner) for learner in (giver, taker))
    alike, different = set[str](), set[str]()
    for beginning in own.keys() & theirs.keys():
        match_id, game_id = own[beginning]
        _, their_game_id = theirs[beginning]
        if game_id == their_game_id:
            # They play it against each other, so it is no copy.
            continue
        logs = (_log(connection, each) for each in (game_id, their_game_id))
        agree = all(one == other for one, other in zip(*logs, strict=False))
        (alike if agree else different).add(match_id)
    return alike - different


def _played_games(connection: Connection, learner: str) -> dict[Any, tuple[str, str]]:
    """Map when and how each game began, which a copy keeps, to its match's id and its own."""
    query = select(cast(games.c.started_at, Text), *games.c["start", "match_id", "id"])
    query = query.join(matches).where(is_match_of(learner), matches.c.fingerprint.is_(None))
    return {row[:2]: (row.match_id, row.id) for row in connection.execute(query)}


def _log(connection: Connection, game_id: str) -> list[str]:
    query = select(cast(actions.c.action, Text)).where(actions.c.game_id == game_id)
    return list(connection.scalars(query.order_by(actions.c.seq)))
