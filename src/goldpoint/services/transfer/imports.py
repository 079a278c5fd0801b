"""Files coming in: matches from other programs, and our own backups."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from typing import IO, NamedTuple

from sqlalchemy import Connection

from goldpoint.formats.matches.limits import MAX_BYTES
from goldpoint.formats.matches.match import Match
from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.actions import Action, Opened, Resigned
from goldpoint.rules.game import Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.services.analysis.positions import require_reviewable
from goldpoint.services.errors import OverLimitError
from goldpoint.services.jobs import JobKind, Jobs
from goldpoint.services.play.matches import new_id
from goldpoint.services.play.options import Options
from goldpoint.services.transfer.backup_file import is_backup
from goldpoint.services.transfer.backups import Backups
from goldpoint.store import games as store
from goldpoint.store import jobs, learners
from goldpoint.store.action_codec import encode_action
from goldpoint.store.database import Database
from goldpoint.store.seats import Seat

MOST_WAITING = 100
_NOTES_SHOWN = 5


class Receipt(NamedTuple):
    messages: list[Message]
    players: tuple[str, ...] = ()
    """If there are any, nothing is imported until the learner says which they are."""


@dataclass(frozen=True)
class Imports:
    database: Database
    backups: Backups
    jobs: Jobs
    clock: Callable[[], datetime]

    def add(
        self, learner: str, file: IO[bytes], own_side: Side | None = None, is_shared: bool = False
    ) -> Receipt:
        """Store all of a file or none. Raises an `InputError` that names what is wrong with it.

        On a shared site, a learner with a long queue of games to be reviewed must wait for it.
        """
        with self.database.reading() as connection:
            if is_shared and jobs.count_waiting(connection, learner) >= MOST_WAITING:
                raise OverLimitError("too_many_requests.reviews")
        if is_backup(file):
            return Receipt([Message.of("imported.backup", count=self.backups.load(learner, file))])
        match = read_match(file.read(MAX_BYTES + 1))
        require_reviewable(match)
        fingerprint = _fingerprint(match)
        with self.database.reading() as connection:
            if _has_whole(connection, learner, fingerprint, match):
                return Receipt([Message.of("imported.already")])
        if own_side is None:
            return Receipt([Message.of("imported.which_player")], match.players)
        self._add_match(learner, fingerprint, match, own_side)
        notes = [note for game in match.games for note in game.notes][:_NOTES_SHOWN]
        return Receipt([Message.of("imported.games", count=len(match.games)), *notes])

    def _add_match(self, learner: str, fingerprint: str, match: Match, own_side: Side) -> None:
        """Store a match, turned if need be so that the learner is White."""
        is_turned, match_id, now = own_side is Side.BLACK, new_id(), self.clock()
        records = [_turned(game.record) if is_turned else game.record for game in match.games]
        own, other = reversed(match.players) if is_turned else match.players
        seats = {Side.WHITE: Seat(learner, name=own), Side.BLACK: Seat(name=other)}
        options = Options(own_dice=True).model_dump(mode="json")
        stored = store.StoredMatch(match_id, learner, options, seats, fingerprint)
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            if _has_whole(connection, learner, fingerprint, match):
                return
            # What is left of a match from which games were deleted gives way to the whole.
            if remains := store.find_imported(connection, learner, fingerprint):
                store.delete_match(connection, remains)
            store.add_match(connection, stored, records[0].start.stakes)
            for number, record in enumerate(records, 1):
                game = store.StoredGame(new_id(), stored, number, "", record)
                store.add_game(connection, game, now)
                if record.actions:
                    store.add_actions(connection, game.id, 0, record.actions, now)
                self.jobs.request(connection, JobKind.REVIEW, learner, game.id)
        self.jobs.wake()


def _has_whole(connection: Connection, learner: str, fingerprint: str, match: Match) -> bool:
    known = store.find_imported(connection, learner, fingerprint)
    return known is not None and len(store.ids_in_match(connection, known)) >= len(match.games)


def _fingerprint(match: Match) -> str:
    """From what was played, so that it is known again however it was saved, columns and all."""
    records = [game.record for game in match.games]
    logs = min(
        repr([[encode_action(action) for action in record.actions] for record in way])
        for way in (records, map(_turned, records))
    )
    return sha256(repr((match.length, logs)).encode()).hexdigest()[:32]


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
