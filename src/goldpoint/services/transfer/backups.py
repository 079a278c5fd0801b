"""All of a learner's data as one file, and loading such a file again."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from fsrs import Card
from sqlalchemy.exc import StatementError

from goldpoint.coach.review import Idea
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.errors import InvalidError
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.table import Table, own_game
from goldpoint.services.review.summary import LUCK, Summary
from goldpoint.store import backup, learners, reviews
from goldpoint.store.database import Database

VERSION = 1
_MARK = "goldpoint_backup"
_THROWS = ("open", "roll")
_DAMAGE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RecursionError,
    StatementError,
)


def is_backup(data: bytes) -> bool:
    return _MARK.encode() in data[:200].replace(b"\0", b"")


@dataclass(frozen=True)
class Backups:
    database: Database
    new_seed: Callable[[], str]

    def write(self, learner: str) -> bytes:
        """The seeds of unfinished games are left out, since they foretell the dice."""
        with self.database.reading() as connection:
            rows = backup.read_rows(connection, learner)
            settings = learners.find_settings(connection, learner)
            reviewed = {review["game_id"] for review in rows["reviews"]}
            for game in rows["games"]:
                if game["id"] in reviewed:
                    continue
                if not Table.of(own_game(connection, learner, game["id"])).is_finished:
                    game["seed"] = None
        return json.dumps({_MARK: VERSION, "settings": settings, **rows}).encode()

    def load(self, learner: str, data: bytes) -> int:
        """Add what the learner lacks, all or nothing, and say how many games that was."""
        try:
            contents = json.loads(data)
            if contents[_MARK] > VERSION:
                raise InvalidError(
                    "invalid_file", "That backup is from a newer Goldpoint; upgrade first."
                )
            return self._add(learner, contents)
        except json.JSONDecodeError as error:
            raise InvalidError(
                "invalid_file", f"That backup is damaged at line {error.lineno}: {error.msg}."
            ) from error
        except InvalidError:
            raise
        except _DAMAGE as error:
            message = "That backup is damaged: it holds something that Goldpoint did not write."
            raise InvalidError("invalid_file", message) from error

    def _add(self, learner: str, contents: dict[str, Any]) -> int:
        throws = Counter(
            row["game_id"] for row in contents["actions"] if row["action"][0] in _THROWS
        )
        for game in contents["games"]:
            if game["seed"] is None:
                game |= {"seed": self.new_seed(), "resealed_at": throws[game["id"]]}
        _read_through(contents)
        settings = Settings(**contents["settings"]).model_dump(exclude_unset=True)
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            added = backup.add_rows(connection, learner, contents)
            # Replaying each game through the rules is what proves it whole.
            for game_id in added:
                turns = Table.of(own_game(connection, learner, game_id)).record.turns
                review = reviews.find(connection, game_id)
                if review and any(str(turn.seq) not in review[1] for turn in turns):
                    raise ValueError("a review lacks a turn's luck")
            chosen = learners.find_settings(connection, learner)
            learners.save_settings(connection, learner, settings | chosen)
        return len(added)


def _read_through(contents: dict[str, Any]) -> None:
    """What could not be read later must fail now."""
    for card in contents["cards"]:
        Card.from_dict(card["schedule"])
        Idea(card["idea"])
        parse_id(card["question"].split()[-2])
    for review in contents["reviews"]:
        if review["summary"] is not None:
            Summary.model_validate(review["summary"])
            LUCK.validate_python(review["luck"])
