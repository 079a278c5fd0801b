"""One game's rows as JSON texts, in the form that a backup has, however damaged they are."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, Text, bindparam, cast, func, select

from goldpoint.store import tables
from goldpoint.store.errors import decoding_game
from goldpoint.store.packing import packed, unpacked
from goldpoint.store.seats import has_player, seats_in, with_seats
from goldpoint.store.times import read_time

GameTexts = dict[str, list[str]]
"""By table: the game's own rows, and those of its match."""


class StoredTexts(NamedTuple):
    texts: GameTexts
    checksum: str | None
    """What they came to when they were last found sound."""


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
        *_matches.c["learner_id", "has_cube", "has_beavers", "fingerprint"],
        *_reviews.c["checksum", "edition"],
        _reviews.c.game_id.is_not(None).label("is_reviewed"),
        *(cast(column, Text).label(column.name) for column in _AS_TEXT),
        packed(tables.actions.c.action),
        packed(
            *tables.verdicts.c["verdict", "evaluator", "depth"],
            func.coalesce(tables.verdicts.c.problem, ""),
        ),
        packed(tables.hints.c.seq),
        packed(tables.waivers.c.seq),
    )
    .select_from(_games.join(_matches).outerjoin(_reviews, _IS_OWN_REVIEW))
    .where(_games.c.id == bindparam("game"))
)


def read_texts(connection: Connection, learner: str, game_id: str) -> StoredTexts | None:
    """None unless the learner has that game. Raises `DamagedError` if it is not even text."""
    row = connection.execute(_GAME, {"game": game_id, "learner": learner}).one_or_none()
    if row is None or not has_player(row, learner):
        return None
    with decoding_game():
        match = {
            "id": row.match_id,
            "options": json.loads(row.options),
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
        # No backup holds waivers, but a game with a damaged one would not open.
        unpacked(row.waivers)
        # These hold JSON already, and there are too many to decode only to encode them again.
        key = f'"game_id": {json.dumps(game_id)}'
        review = (
            f'{{{key}, "summary": {row.summary}, "luck": {row.luck}, '
            f'"edition": {json.dumps(row.edition)}}}'
        )
        texts = {
            "matches": [json.dumps(match)],
            "seats": list(map(json.dumps, seats)),
            "games": [json.dumps(game)],
            "actions": [
                f'{{{key}, "seq": {seq}, "action": {action}}}'
                for seq, (action,) in unpacked(row.actions).items()
            ],
            "verdicts": [
                f'{{{key}, "seq": {seq}, "verdict": {verdict}, '
                f'"evaluator": {json.dumps(evaluator)}, "depth": {depth}, '
                f'"problem": {json.dumps(problem or None)}}}'
                for seq, (verdict, evaluator, depth, problem) in unpacked(row.verdicts).items()
            ],
            "hints": [f'{{{key}, "seq": {seq}}}' for seq in unpacked(row.hints)],
            "reviews": [review] if row.is_reviewed else [],
        }
    return StoredTexts(texts, row.checksum)


def _time(text: str) -> str | None:
    moment = read_time(text)
    return moment.isoformat() if moment else None
