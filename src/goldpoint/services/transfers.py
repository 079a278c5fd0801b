"""Matches in from other programs' files, and out as `.mat`."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256

from goldpoint.formats.mat_writer import format_mat
from goldpoint.formats.match import Match
from goldpoint.rules.actions import Action, Opened, Resigned
from goldpoint.rules.game import Phase
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.services.errors import NotFoundError
from goldpoint.services.questions import require_reviewable
from goldpoint.services.reviews import Reviews
from goldpoint.services.table import Options
from goldpoint.store import games as store
from goldpoint.store import reviews
from goldpoint.store.action_codec import encode_action
from goldpoint.store.database import Database


@dataclass(frozen=True)
class Transfers:
    database: Database
    reviews: Reviews
    clock: Callable[[], datetime]

    def has(self, learner: str, match: Match) -> bool:
        with self.database.reading() as connection:
            return len(store.ids_in_match(connection, _match_id(learner, match))) >= len(
                match.games
            )

    def add(self, learner: str, match: Match, own_side: Side) -> None:
        """All of it or none, with the learner as White; nothing if it is there already."""
        require_reviewable(match)
        if self.has(learner, match):
            return
        is_turned, match_id, now = own_side is Side.BLACK, _match_id(learner, match), self.clock()
        records = [_turned(game.record) if is_turned else game.record for game in match.games]
        first, second = match.players
        options = Options(imported=(second, first) if is_turned else (first, second), own_dice=True)
        chosen = options.model_dump(mode="json")
        with self.database.writing_once() as connection:
            # What is left of a match from which games were deleted gives way to the whole.
            for game_id in store.ids_in_match(connection, match_id):
                reviews.delete_game(connection, game_id, match_id)
            store.add_match(connection, learner, match_id, chosen, records[0].start.stakes)
            for number, record in enumerate(records, 1):
                game = store.StoredGame(secrets.token_hex(8), match_id, number, chosen, "", record)
                store.add_game(connection, game, now)
                if record.actions:
                    store.add_actions(connection, game.id, 0, record.actions, now)
                reviews.request(connection, game.id)
        self.reviews.wake()

    def as_mat(self, learner: str, game_id: str, is_whole_match: bool) -> str:
        """Raises `InvalidError` unless every game began from the normal start."""
        with self.database.reading() as connection:
            game = store.find_game(connection, learner, game_id)
            if game is None:
                raise NotFoundError("game")
            ids = store.ids_in_match(connection, game.match_id) if is_whole_match else [game_id]
            found = filter(None, (store.find_game(connection, learner, each) for each in ids))
            records = [each.record for each in found]
        options = Options(**game.options)
        players = options.imported or (
            ("You", "Goldpoint") if options.computer else ("White", "Black")
        )
        return format_mat(players, [record for record in records if record.actions] or records)


def _match_id(learner: str, match: Match) -> str:
    """From what was played, so that it is known again however it was saved, columns and all."""
    records = [game.record for game in match.games]
    logs = min(
        repr([[encode_action(action) for action in record.actions] for record in way])
        for way in (records, map(_turned, records))
    )
    return sha256(repr((learner, match.length, logs)).encode()).hexdigest()[:32]


def _turned(record: Record) -> Record:
    """The same game with the colours exchanged."""
    start, stakes = record.start, record.start.stakes
    stakes = replace(stakes, white_score=stakes.black_score, black_score=stakes.white_score)
    if stakes.cube and stakes.cube.owner:
        stakes = replace(stakes, cube=replace(stakes.cube, owner=stakes.cube.owner.opponent))
    turn = start.turn if start.phase is Phase.OPENING else start.turn.opponent
    return Record.of(replace(start, turn=turn, stakes=stakes), map(_turned_action, record.actions))


def _turned_action(action: Action) -> Action:
    match action:
        case Opened(white, black):
            return Opened(black, white)
        case Resigned(side, level):
            return Resigned(side.opponent, level)
    return action
