"""A learner's data is written as one JSON document, piece by piece."""

import json
from collections.abc import Iterator
from contextlib import suppress

from goldpoint.services.people.settings import Settings
from goldpoint.services.review.rows import in_utc
from goldpoint.services.review.sound_cards import sound_card
from goldpoint.services.review.soundness import salvaged_game
from goldpoint.services.transfer.backup_collections import collection_rows
from goldpoint.services.transfer.backup_file import MARK, TABLES, VERSION, AttemptRow
from goldpoint.services.transfer.backup_guesses import guess_rows
from goldpoint.services.transfer.backup_practice import practice_rows
from goldpoint.services.transfer.packed_text import PackedText
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.training import cards
from goldpoint.store.transfer import backup as store

_Rows = dict[str, list[str]]
"""Rows are held as JSON, by table."""
_SENT_AT_ONCE = "verdicts"
"""The largest table is sent at once. The others wait in memory until it has ended, since the disk
may be full."""
_ROWS_AT_A_TIME = 200


def pieces(database: Database, learner: str) -> Iterator[bytes]:
    """Yield the backup in pieces, with a row on each line.

    No transaction is open while a piece is sent.
    """
    heading = json.dumps(_heading(database, learner))
    yield f'{heading.removesuffix("}")},\n"{_SENT_AT_ONCE}": ['.encode()
    begun = set[str]()
    waiting = {table: PackedText() for table in TABLES if table != _SENT_AT_ONCE}
    for source in (_games, _cards, _attempts, practice_rows, guess_rows, collection_rows):
        for found in source(database, learner):
            for table, rows in found.items():
                if not rows:
                    continue
                piece = (b",\n" if table in begun else b"\n") + ",\n".join(rows).encode()
                begun.add(table)
                if table in waiting:
                    waiting[table].write(piece)
                else:
                    yield piece
    for table, text in waiting.items():
        yield f'],\n"{table}": ['.encode()
        yield from text.pieces()
    yield b"]}\n"


def _heading(database: Database, learner: str) -> dict[str, object]:
    with database.reading() as connection:
        settings = Settings.of_stored(learners.find_settings(connection, learner)).chosen
        moments = learners.find_chosen_at(connection, learner)
    chosen_at = {}
    for name in sorted(settings.keys() & moments.keys()):
        with suppress(ValueError):
            chosen_at[name] = in_utc(moments[name]).isoformat()
    return {MARK: VERSION, "settings": settings, "settings_chosen_at": chosen_at}


def _games(database: Database, learner: str) -> Iterator[_Rows]:
    """Yield each game that can be replayed. The first game of a match brings the match's rows."""
    with database.reading() as connection:
        ids = store.game_ids(connection, learner)
    last_match = None
    for game_id in ids:
        with database.reading() as connection:
            sound = salvaged_game(connection, learner, game_id)
        if sound is None:
            continue
        rows, game = dict(sound.texts), json.loads(sound.texts["games"][0])
        if not sound.is_finished:
            rows["games"] = [json.dumps(game | {"seed": None})]
        if game["match_id"] == last_match:
            del rows["matches"], rows["seats"]
        last_match = game["match_id"]
        yield rows


def _cards(database: Database, learner: str) -> Iterator[_Rows]:
    last = ""
    while True:
        with database.reading() as connection:
            found = cards.cards_after(connection, learner, last, _ROWS_AT_A_TIME)
        if not found:
            return
        yield {"cards": [row.model_dump_json() for row in map(sound_card, found) if row]}
        last = found[-1].name


def _attempts(database: Database, learner: str) -> Iterator[_Rows]:
    last = -1
    while True:
        with database.reading() as connection:
            found = store.attempts_after(connection, learner, last, _ROWS_AT_A_TIME)
        if not found:
            return
        rows = []
        for attempt in found:
            with suppress(ValueError):
                rows.append(AttemptRow(**attempt).model_dump_json())
        yield {"attempts": rows}
        last = found[-1]["id"]
