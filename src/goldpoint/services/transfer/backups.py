"""A backup is all of a learner's data as one file, which can be loaded again."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import IO, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from goldpoint.course.model_games import model_games
from goldpoint.course.puzzles.ratings import NEW_LEARNER
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.errors import NotFoundError
from goldpoint.services.jobs import Jobs
from goldpoint.services.review.soundness import GameRows
from goldpoint.services.review.stored_looks import outdate
from goldpoint.services.transfer import backup_progress as progress
from goldpoint.services.transfer.backup_collections import merge_collection
from goldpoint.services.transfer.backup_games import GameMerger
from goldpoint.services.transfer.backup_guesses import add_guesses
from goldpoint.services.transfer.backup_practice import BEFORE_ANY, rate_again
from goldpoint.services.transfer.backup_reader import CheckedBackup, checked_backup
from goldpoint.services.transfer.backup_writer import pieces
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.review import closer_looks
from goldpoint.store.training import (
    attempts,
    cube_estimates,
    days,
    puzzles,
    trained_leaks,
)
from goldpoint.store.transfer import backup as store

ROWS_AT_A_TIME = 600
"""One transaction writes about this many rows, which limits how long another writer may wait."""
_CARD_WEIGHT = 3
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Backups:
    database: Database
    jobs: Jobs
    new_seed: Callable[[], str]
    clock: Callable[[], datetime]

    def stream(self, learner: str) -> Iterator[bytes]:
        """Yield the learner's data as JSON, less what is damaged and unfinished games' seeds."""
        return pieces(self.database, learner)

    def write(self, learner: str) -> bytes:
        """Return the whole backup at once, where `stream` gives it in pieces."""
        return b"".join(self.stream(learner))

    def load(self, learner: str, file: IO[bytes], *, is_anothers: bool = False) -> int:
        """Add what the learner lacks, and say how many games were new or played further.

        A card's note in another learner's backup is joined to their own, and never replaces it.
        Raises `InvalidError`, and adds nothing, if the backup is damaged or from a newer
        Goldpoint. A load that is interrupted leaves whole games, and another completes it.
        """
        with checked_backup(file) as backup:
            now = self.clock()
            unshared = self._load_looks(learner, backup)
            # Cards go before games, whose reviews would take a missing card for a removed one.
            last_answered = self._load_cards(learner, backup, now)
            merger = GameMerger(learner, self.jobs, self.new_seed, now, backup.last_number)
            added, last_played = self._load_games(learner, backup, merger, now)
            last_active = max(last_answered, last_played)
            self._write(learner, partial(self._request_remaking, learner, unshared))
            self.jobs.wake()
            self._load_attempts(learner, backup)
            self._load_notes(learner, backup, is_anothers)
            self._load_guesses(learner, backup, merger)
            self._load_practice(learner, backup)
            for rows in backup.collections():
                self._write(learner, partial(merge_collection, learner=learner, rows=rows, now=now))
            self._write(
                learner,
                lambda connection: progress.merge_settings(
                    connection, learner, backup.heading, last_active, now
                ),
            )
        return added

    def _load_games(
        self, learner: str, backup: CheckedBackup, merger: GameMerger, now: datetime
    ) -> tuple[int, datetime]:
        """Merge the games. Returns how many were new or played further, and the latest time."""
        added, latest = 0, progress.LONG_AGO

        def merge(games: Sequence[GameRows], connection: Connection) -> int:
            return sum(merger.merge(connection, rows) for rows in games)

        for batch in _batches(backup.games(), _rows_in_game):
            latest = max(latest, *(progress.trusted(rows.game.played_at, now) for rows in batch))
            with self.database.reading() as connection:
                lacking = [rows for rows in batch if not merger.has_whole(connection, rows)]
            if lacking:
                added += self._write(learner, partial(merge, lacking))
                self.jobs.wake()
        return added, latest

    def _load_cards(self, learner: str, backup: CheckedBackup, now: datetime) -> datetime:
        """Merge the removals and the cards, and return when a card was last answered."""
        for removed in _batches(backup.removals(), lambda _: 1):
            self._write(
                learner, partial(progress.merge_removals, learner=learner, rows=removed, now=now)
            )
        latest = progress.LONG_AGO
        for batch in _batches(backup.cards(), lambda _: _CARD_WEIGHT):
            latest = max(
                latest, *(progress.trusted(row.schedule.last_review, now) for row in batch)
            )
            self._write(
                learner, partial(progress.merge_cards, learner=learner, rows=batch, now=now)
            )
        return latest

    def _load_looks(self, learner: str, backup: CheckedBackup) -> set[str]:
        """Merge the closer looks, and return the problems on which backup and site differed."""
        with self.database.reading() as connection:
            own = closer_looks.moments(connection, learner)
        loaded = set[tuple[str, int]]()
        for rows in _batches(backup.closer_looks(), lambda _: _CARD_WEIGHT):
            loaded.update((row.problem, row.found_at) for row in rows)
            self._write(learner, partial(progress.merge_looks, learner=learner, rows=rows))
        return {problem for problem, _ in own ^ loaded}

    def _request_remaking(self, learner: str, problems: set[str], connection: Connection) -> None:
        for key in problems:
            with suppress(ValueError):
                outdate(connection, learner, Problem.parse(key))
        self.jobs.request_remaking(connection, learner)

    def _load_attempts(self, learner: str, backup: CheckedBackup) -> None:
        with self.database.reading() as connection:
            own = attempts.find_attempts(connection, learner)
        for batch in _batches(progress.lacking_attempts(own, backup.attempts()), lambda _: 1):
            self._write(learner, partial(store.add_attempts, learner=learner, rows=batch))

    def _load_notes(self, learner: str, backup: CheckedBackup, is_anothers: bool) -> None:
        merge = partial(progress.merge_notes, learner=learner, is_anothers=is_anothers)
        for rows in _batches(backup.card_notes(), lambda _: _CARD_WEIGHT):
            self._write(learner, partial(merge, rows=rows))

    def _load_guesses(self, learner: str, backup: CheckedBackup, merger: GameMerger) -> None:
        """Add the guesses in the Expert's games, and in those that the learner now has."""
        for game, rows in backup.guesses():
            place = (game, 1) if game in model_games() else None
            if played := backup.game(game):
                with self.database.reading() as connection:
                    place = merger.place_of(connection, played)
            if place:
                add = partial(add_guesses, learner=learner, source=place[0], number=place[1])
                self._write(learner, partial(add, rows=rows))

    def _load_practice(self, learner: str, backup: CheckedBackup) -> None:
        """Merge the days, trained leaks, cube estimates and answers to puzzles.

        The rating is worked out afresh, from the learner's and the backup's answers in order of
        time.
        """
        for rows in _batches((row.model_dump(mode="json") for row in backup.days()), lambda _: 1):
            self._write(learner, partial(days.merge, learner=learner, rows=rows))
        for rows in _batches((row.model_dump() for row in backup.trained_leaks()), lambda _: 1):
            self._write(learner, partial(trained_leaks.add, learner=learner, rows=rows))
        for rows in _batches((row.model_dump() for row in backup.cube_estimates()), lambda _: 1):
            self._write(learner, partial(cube_estimates.put, learner=learner, rows=rows))
        answers, start = (row.model_dump(mode="json") for row in backup.puzzle_attempts()), None
        for rows in _batches(answers, lambda _: 1):
            self._write(learner, partial(puzzles.add_attempts, learner=learner, rows=rows))
            start = BEFORE_ANY, NEW_LEARNER
        while start:
            work = partial(rate_again, learner=learner, moment=start[0], rating=start[1])
            start = self._write(learner, work)

    def _write(self, learner: str, work: Callable[[Connection], _Item]) -> _Item:
        """Do one transaction, and retry if a move or another's backup took one of its keys."""

        def attempt() -> _Item:
            with self.database.writing() as connection:
                if not learners.lock(connection, learner):
                    raise NotFoundError("not_found.learner")
                return work(connection)

        for _ in range(2):
            with suppress(IntegrityError):
                return attempt()
        return attempt()


def _rows_in_game(rows: GameRows) -> int:
    # A game's few other rows each take a statement, which costs as much as many actions.
    return len(rows.actions) + len(rows.verdicts) + len(rows.hints) + 50


def _batches(items: Iterable[_Item], weight: Callable[[_Item], int]) -> Iterator[list[_Item]]:
    batch, total = [], 0
    for item in items:
        batch.append(item)
        total += weight(item)
        if total >= ROWS_AT_A_TIME:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
