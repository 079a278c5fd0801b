"""These queries find the stored games that a file may repeat, and change an imported match."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection, Text, cast, delete, select, update

from goldpoint.rules.record import Record
from goldpoint.store.play.games import StoredMatch, ids_in_match, parse_start
from goldpoint.store.play.logs import add_actions
from goldpoint.store.play.seats import Seats, add_seats, is_match_of
from goldpoint.store.play.starts import encode_start
from goldpoint.store.tables import actions, cards, games, matches, seats
from goldpoint.store.times import read_time

_EARLY_ACTIONS = 32


class EarlyRolls(NamedTuple):
    match_id: str
    rolls: list[str]
    """The rolls are JSON, in order."""


def early_rolls(connection: Connection, learner: str) -> Iterator[EarlyRolls]:
    """Yield each game's first few rolls after the opening throw, the oldest game first."""
    text = cast(actions.c.action, Text)
    is_early_roll = (actions.c.seq < _EARLY_ACTIONS) & text.startswith('["roll"')
    joined = games.join(matches).outerjoin(
        actions, (actions.c.game_id == games.c.id) & is_early_roll
    )
    query = select(games.c.id, matches.c.id, text).select_from(joined).where(is_match_of(learner))
    rows = connection.execute(query.order_by(games.c.play_order, games.c.id, actions.c.seq))
    for (_, match_id), of_game in groupby(rows, key=lambda row: row[:2]):
        yield EarlyRolls(match_id, [roll for _, _, roll in of_game if roll])


def match_state(connection: Connection, match_id: str) -> object:
    """Give a value that changes when a match's games are added, played on, deleted or turned."""
    first_action = select(cast(actions.c.action, Text)).where(
        actions.c.game_id == games.c.id, actions.c.seq == 0
    )
    query = select(games.c.id, games.c.start, games.c.play_order, first_action.scalar_subquery())
    return set(connection.execute(query.where(games.c.match_id == match_id)))


def match_lengths(connection: Connection, learner: str) -> dict[str, int]:
    """Map each game's id to the length of its match, leaving out games with a damaged start."""
    query = select(games.c.id, games.c.start).join(matches).where(is_match_of(learner))
    lengths = {}
    for game_id, start in connection.execute(query):
        with suppress(ValueError):
            lengths[game_id] = parse_start(start, False, False).stakes.length
    return lengths


def started_at(connection: Connection, game_id: str) -> datetime | None:
    query = select(cast(games.c.started_at, Text)).where(games.c.id == game_id)
    return read_time(connection.scalar(query))


def save_started_at(connection: Connection, game_id: str, moment: datetime) -> None:
    connection.execute(update(games).filter_by(id=game_id).values(started_at=moment))


def save_contents(connection: Connection, match: StoredMatch, records: Sequence[Record]) -> None:
    """Store what follows from all of a match's games: its fingerprint, and its rules."""
    connection.execute(
        update(matches)
        .filter_by(id=match.id)
        .values(
            fingerprint=match.fingerprint,
            has_cube=any(record.start.stakes.cube for record in records),
            has_beavers=any(record.start.stakes.beavers for record in records),
        )
    )


def renumber(connection: Connection, match_id: str, numbers: dict[str, int], last: int) -> None:
    """Give a match's games, by their ids, new numbers. Any others come after `last`."""
    others = [each for each in ids_in_match(connection, match_id) if each not in numbers]
    numbers = numbers | {game_id: number for number, game_id in enumerate(others, last + 1)}
    # Out of each other's way first, since no two may ever share a number.
    connection.execute(
        update(games).filter_by(match_id=match_id).values(number=-games.c.number - 1)
    )
    for game_id, number in numbers.items():
        connection.execute(update(games).filter_by(id=game_id).values(number=number))


def save_seats(connection: Connection, match_id: str, taken: Seats) -> None:
    connection.execute(delete(seats).filter_by(match_id=match_id))
    add_seats(connection, match_id, taken)


def rewrite_log(connection: Connection, game_id: str, record: Record) -> None:
    """Replace a game's start and actions with those of another record of the same game."""
    start = encode_start(record.start)
    connection.execute(update(games).filter_by(id=game_id).values(start=start))
    connection.execute(delete(actions).filter_by(game_id=game_id))
    add_actions(connection, game_id, 0, record.actions)


def delete_cards(connection: Connection, learner: str, problems: Collection[str]) -> None:
    query = delete(cards).where(cards.c.learner_id == learner, cards.c.question.in_(problems))
    connection.execute(query)
