"""All of a learner's data as one file, and loading such a file again."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO

from pydantic import ValidationError
from sqlalchemy import Connection
from sqlalchemy.exc import StatementError

from goldpoint.formats.text import decode_text
from goldpoint.rules.errors import InvalidError
from goldpoint.services.jobs import JobKind, Jobs
from goldpoint.services.play.seated_game import SeatedGame, own_game
from goldpoint.services.transfer.backup_file import MARK, VERSION, Backup, read_backup
from goldpoint.store import backup as store
from goldpoint.store import learners, reviews
from goldpoint.store.database import Database

_THROWS = ("open", "roll")


def is_backup(file: IO[bytes]) -> bool:
    """Whether a file begins like a backup. It is left at its start."""
    start = file.read(200)
    file.seek(0)
    return MARK.encode() in start.replace(b"\0", b"")


@dataclass(frozen=True)
class Backups:
    database: Database
    jobs: Jobs
    new_seed: Callable[[], str]

    def write(self, learner: str) -> bytes:
        """The learner's data as JSON, less the seeds of unfinished games."""
        with self.database.reading() as connection:
            rows = store.read_rows(connection, learner)
            settings = learners.find_settings(connection, learner)
            reviewed = {review["game_id"] for review in rows["reviews"]}
            for game in rows["games"]:
                if game["id"] in reviewed:
                    continue
                if not SeatedGame.of(own_game(connection, learner, game["id"])).is_finished:
                    game["seed"] = None
        return json.dumps({MARK: VERSION, "settings": settings, **rows}).encode()

    def load(self, learner: str, file: IO[bytes]) -> int:
        """Add what the learner lacks, all or nothing, and say how many games that was.

        Raises `InvalidError` if the backup is damaged, or from a newer Goldpoint.
        """
        backup = _parsed(file.read())
        rows = backup.model_dump(mode="json", exclude={MARK, "settings"})
        throws = Counter(row.game_id for row in backup.actions if row.action[0] in _THROWS)
        for game in rows["games"]:
            if game["seed"] is None:
                game |= {"seed": self.new_seed(), "resealed_at": throws[game["id"]]}
        try:
            with self.database.writing() as connection:
                learners.lock(connection, learner)
                added = store.add_rows(connection, learner, rows)
                for game_id in added:
                    self._take_in(connection, learner, game_id)
                chosen = learners.find_settings(connection, learner)
                settings = backup.settings.model_dump(exclude_unset=True)
                learners.save_settings(connection, learner, settings | chosen)
        except (ValueError, StatementError) as error:
            raise InvalidError("invalid_file.inconsistent_backup") from error
        self.jobs.wake()
        return len(added)

    def _take_in(self, connection: Connection, learner: str, game_id: str) -> None:
        """Prove a game whole by replaying it, and have it reviewed if it has not been."""
        game = SeatedGame.of(own_game(connection, learner, game_id))
        review = reviews.find(connection, game_id)
        if review is None and game.is_finished:
            self.jobs.request(connection, JobKind.REVIEW, learner, game_id)
        if review and any(str(turn.seq) not in review[1] for turn in game.record.turns):
            raise ValueError("a review lacks a turn's luck")


def _parsed(data: bytes) -> Backup:
    try:
        contents = json.loads(decode_text(data))
        version = contents.get(MARK) if isinstance(contents, dict) else None
        if isinstance(version, int) and version > VERSION:
            raise InvalidError("invalid_file.newer_backup")
        return read_backup(contents)
    except json.JSONDecodeError as error:
        raise InvalidError(
            "invalid_file.backup_not_json", line=error.lineno, cause=error.msg
        ) from error
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"][1:4]))
        raise InvalidError("invalid_file.backup_value", place=place or MARK) from error
    except RecursionError as error:
        raise InvalidError("invalid_file.inconsistent_backup") from error
