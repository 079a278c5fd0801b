"""This module reads one game's rows as a backup's JSON texts, without checking their meaning."""

from collections.abc import Collection
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Row, Text, bindparam, cast, select

from goldpoint.store import tables
from goldpoint.store.errors import decoding_game
from goldpoint.store.play.logs import ACTIONS, HINTS, WAIVERS, rows_of_a_game
from goldpoint.store.play.seats import seats_in, with_seats
from goldpoint.store.times import read_time

GameTexts = dict[str, list[str]]
"""The texts are the game's own rows and those of its match, by table."""


class StoredTexts(NamedTuple):
    texts: GameTexts
    checksum: str | None
    """The checksum is that of the texts when they were last found sound."""


_games, _matches, _reviews = tables.games, tables.matches, tables.reviews
_AS_TEXT = (
    *_games.c["started_at", "played_at"],
    _matches.c.options,
    *_reviews.c["summary", "luck"],
)
_IS_OWN_REVIEW = (_reviews.c.game_id == _games.c.id) & (
    _reviews.c.learner_id == bindparam("learner")
)
_GAME = with_seats(
    select(
        *_games.c["match_id", "number", "start", "seed", "resealed_at"],
        *_matches.c["has_cube", "has_beavers", "fingerprint"],
        *_reviews.c["checksum", "edition"],
        _reviews.c.game_id.is_not(None).label("is_reviewed"),
        *(cast(column, Text).label(column.name) for column in _AS_TEXT),
    )
    .select_from(_games.join(_matches).outerjoin(_reviews, _IS_OWN_REVIEW))
    .where(_games.c.id == bindparam("game"))
)
_VERDICTS = rows_of_a_game(
    tables.verdicts.c.seq,
    cast(tables.verdicts.c.verdict, Text).label("verdict"),
    *tables.verdicts.c["evaluator", "depth", "problem"],
)


def read_texts(
    connection: Connection, learner: str, game_id: str, without: Collection[str] = ()
) -> StoredTexts | None:
    """Read a game as that learner's backup has it. Raises `DamagedError` if it is not JSON.

    `without` names any of "reviews", "verdicts", "hints" and "waivers" that are to be left unread.
    """
    row = connection.execute(_GAME, {"game": game_id, "learner": learner}).one_or_none()
    if row is None:
        return None
    with decoding_game():
        match = {
            "id": row.match_id,
            "options": from_json(row.options),
            "has_cube": row.has_cube,
            "has_beavers": row.has_beavers,
            "fingerprint": row.fingerprint,
        }
        seats = [
            {
                "match_id": row.match_id,
                "side": side,
                "is_learners": seat.learner == learner,
                "level": seat.level,
                "name": seat.name,
            }
            for side, seat in seats_in(row).items()
        ]
        game = {
            "id": game_id,
            "match_id": row.match_id,
            "number": row.number,
            "start": row.start,
            "seed": row.seed,
            "started_at": _time(row.started_at),
            "played_at": _time(row.played_at),
            "resealed_at": row.resealed_at,
        }
        asked, key = {"game": game_id}, {"game_id": game_id}
        # No backup holds waivers, but a game with a damaged one would not open.
        if "waivers" not in without:
            sum(connection.scalars(WAIVERS, asked))
        verdicts = [] if "verdicts" in without else connection.execute(_VERDICTS, asked).all()
        hints = [] if "hints" in without else connection.scalars(HINTS, asked).all()
        has_review = row.is_reviewed and "reviews" not in without
        rows: dict[str, list[Any]] = {
            "matches": [match],
            "seats": seats,
            "games": [game],
            "actions": [
                key | {"seq": seq, "action": from_json(action)}
                for seq, action in connection.execute(ACTIONS, asked).all()
            ],
            "verdicts": [
                key | each._asdict() | {"verdict": from_json(each.verdict)} for each in verdicts
            ],
            "hints": [key | {"seq": seq} for seq in hints],
            "reviews": [key | _review(row)] if has_review else [],
        }
        texts = {table: [to_json(each).decode() for each in found] for table, found in rows.items()}
    return StoredTexts(texts, row.checksum)


def _review(row: Row[*tuple[Any, ...]]) -> dict[str, object]:
    return {"summary": from_json(row.summary), "luck": from_json(row.luck), "edition": row.edition}


def _time(text: str) -> str | None:
    moment = read_time(text)
    return moment.isoformat() if moment else None
