"""Who a browser belongs to on a shared site. Tokens and links are stored only as hashes."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256

from sqlalchemy import Connection

from goldpoint.services.errors import SpentLinkError
from goldpoint.store import keys, learners
from goldpoint.store.database import Database

LINK_HOURS = 24


def new_token() -> str:
    return secrets.token_hex(32)


def is_token(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", text) is not None


@dataclass(frozen=True)
class Access:
    database: Database
    clock: Callable[[], datetime]

    def learner(self, token: str) -> str | None:
        """None for a browser that has yet to save anything."""
        with self.database.looking_up() as connection:
            return keys.owner_of_browser(connection, _digest(token))

    def enrol(self, token: str) -> str:
        """Of requests that race to do this for one browser, all get the same learner."""
        learner = secrets.token_hex(16)
        with self.database.writing_once() as connection:
            learners.add_learner(connection, learner)
            keys.add_browser(connection, _digest(token), learner)
        return self.learner(token) or learner

    def new_link(self, learner: str) -> str:
        """A code that lets one more browser in. Any earlier one stops working."""
        code, expiry = new_token(), self.clock() + timedelta(hours=LINK_HOURS)
        with self.database.writing() as connection:
            keys.replace_link(connection, _digest(code), learner, expiry)
        return code

    def owner_of_link(self, code: str) -> str:
        with self.database.writing() as connection:
            return self._owner(connection, code)

    def follow_link(self, code: str) -> str:
        """Use it up, for a new browser's token."""
        token = new_token()
        with self.database.writing() as connection:
            keys.add_browser(connection, _digest(token), self._owner(connection, code))
            keys.remove(connection, _digest(code))
        return token

    def erase(self, learner: str) -> None:
        with self.database.writing() as connection:
            learners.delete_learner(connection, learner)

    def _owner(self, connection: Connection, code: str) -> str:
        if learner := keys.owner_of_link(connection, _digest(code), self.clock()):
            return learner
        raise SpentLinkError()


def _digest(token: str) -> str:
    """A token is too random to guess, so it needs neither salt nor a slow hash."""
    return sha256(token.encode()).hexdigest()
