"""These queries read and write the matches that two learners share."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, bindparam, delete, insert, select, update

from goldpoint.rules.position import Side
from goldpoint.store.play.seats import Seats, seats_in, with_seats
from goldpoint.store.tables import agreements, games, matches, reviews, seats


class Agreement(NamedTuple):
    is_coached: bool
    """In a coached match the coach is open to both. Otherwise it is off until each game ends."""
    white_allows_watchers: bool
    black_allows_watchers: bool
    rematch_id: str | None = None

    def allows_watchers(self, side: Side) -> bool:
        return self.white_allows_watchers if side is Side.WHITE else self.black_allows_watchers

    @property
    def may_be_watched(self) -> bool:
        return all(map(self.allows_watchers, Side))


class SharedMatch(NamedTuple):
    id: str
    agreement: Agreement
    seats: Seats


def with_agreement(query: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """Add any agreement to a query that has `matches` in it, for `agreement_in` to read."""
    query = query.outerjoin(agreements, agreements.c.match_id == matches.c.id)
    return query.add_columns(*agreements.c[Agreement._fields])


def agreement_in(row: Row[*tuple[Any, ...]]) -> Agreement | None:
    if row.is_coached is None:
        return None
    return Agreement._make(getattr(row, name) for name in Agreement._fields)


_MATCH = with_agreement(with_seats(select(matches.c.id).filter_by(id=bindparam("match"))))


def add(connection: Connection, match_id: str, agreement: Agreement) -> None:
    connection.execute(insert(agreements).values(match_id=match_id, **agreement._asdict()))


def find(connection: Connection, match_id: str) -> SharedMatch | None:
    row = connection.execute(_MATCH, {"match": match_id}).first()
    agreement = agreement_in(row) if row else None
    return SharedMatch(match_id, agreement, seats_in(row)) if row and agreement else None


def rematch_of(connection: Connection, shared: SharedMatch) -> SharedMatch | None:
    """Return a match's rematch, if it has one that is still shared."""
    rematch_id = shared.agreement.rematch_id
    return find(connection, rematch_id) if rematch_id else None


def match_ids(connection: Connection, learner: str) -> list[str]:
    """List the ids of the matches that a learner shares."""
    return list(connection.scalars(_shared_by(learner)))


def is_shared(connection: Connection, learner: str, match_id: str, game_id: str) -> bool:
    """Tell whether the learner shares the match `match_id`, or the match that holds `game_id`."""
    of_game = select(games.c.match_id).filter_by(id=game_id).scalar_subquery()
    is_either = agreements.c.match_id.in_([match_id, of_game])
    return connection.scalar(_shared_by(learner).where(is_either)) is not None


def latest_game_ids(connection: Connection, learner: str, limit: int) -> list[str]:
    """List the last game of each match that a learner shares: unreviewed first, then the latest."""
    later = games.alias()
    is_later = (later.c.match_id == games.c.match_id) & (later.c.number > games.c.number)
    query = (
        select(games.c.id)
        .outerjoin(reviews, (reviews.c.game_id == games.c.id) & (reviews.c.learner_id == learner))
        .where(games.c.match_id.in_(_shared_by(learner)))
        .where(~select(later.c.id).where(is_later).exists())
        .order_by(reviews.c.game_id.is_not(None), games.c.play_order.desc())
    )
    return list(connection.scalars(query.limit(limit)))


def last_played(connection: Connection, learner: str) -> SharedMatch | None:
    """Return the match in which the learner last played a friend, if they still share any."""
    query = _shared_by(learner).join(games, games.c.match_id == seats.c.match_id)
    match_id = connection.scalar(query.order_by(games.c.play_order.desc()).limit(1))
    return find(connection, match_id) if match_id else None


def was_left(connection: Connection, match_id: str) -> bool:
    """Say whether a match was shared until one of its players left it."""
    is_left = (seats.c.match_id == match_id) & seats.c.learner_id.is_(None) & (seats.c.name == "")
    return connection.scalar(select(seats.c.side).where(is_left)) is not None


def allow_watchers(connection: Connection, match_id: str, side: Side, is_allowed: bool) -> None:
    query = update(agreements).filter_by(match_id=match_id)
    connection.execute(query.values({f"{side}_allows_watchers": is_allowed}))


def name_rematch(connection: Connection, match_id: str, rematch_id: str) -> bool:
    """Record a match's rematch. Returns False if it has one already, or is no longer shared."""
    query = update(agreements).filter_by(match_id=match_id, rematch_id=None)
    return bool(connection.execute(query.values(rematch_id=rematch_id)).rowcount)


def hand_over(connection: Connection, match_id: str, leaver: str) -> str | None:
    """Give a shared match to the player who stays, and return them; None if it is not shared."""
    if not connection.execute(delete(agreements).filter_by(match_id=match_id)).rowcount:
        return None
    left = update(seats).filter_by(match_id=match_id, learner_id=leaver)
    connection.execute(left.values(learner_id=None, name=""))
    held = select(seats.c.learner_id).filter_by(match_id=match_id)
    keeper: str | None = connection.scalar(held.where(seats.c.learner_id.is_not(None)))
    if keeper:
        connection.execute(update(matches).filter_by(id=match_id).values(learner_id=keeper))
    return keeper


def _shared_by(learner: str) -> Select[str]:
    query = select(agreements.c.match_id).select_from(seats)
    query = query.join(agreements, agreements.c.match_id == seats.c.match_id)
    return query.where(seats.c.learner_id == learner)
