"""Who a browser belongs to on a shared site. Tokens and links are stored only as hashes."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.services.errors import SpentLinkError
from goldpoint.store import attempts, history, keys, learners
from goldpoint.store.database import Database

LINK_HOURS = 24


def new_token() -> str:
    return secrets.token_hex(32)


def is_token(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", text) is not None


class LinkOffer(NamedTuple):
    """What following a link would mean for the visitor who has opened it."""

    is_own: bool
    has_data: bool


@dataclass(frozen=True)
class Access:
    database: Database
    clock: Callable[[], datetime]

    def learner(self, token: str) -> str | None:
        """The learner of a browser's token; None if it has yet to save anything."""
        with self.database.looking_up() as connection:
            return keys.owner_of_browser(connection, _digest(token))

    def enrol(self, token: str) -> str:
        """Give a browser a learner. Requests that race to do so all get the same one."""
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

    def offer(self, code: str, visitor: str) -> LinkOffer:
        """Look at a link without using it. Raises `SpentLinkError`."""
        with self.database.writing() as connection:
            is_own = self._owner(connection, code) == visitor
            games = history.recent_ids(connection, visitor, 1)
            return LinkOffer(is_own, bool(games or attempts.find_attempts(connection, visitor)))

    def follow_link(self, code: str) -> str:
        """Use a link up, and return a token for the browser that followed it."""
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
        raise SpentLinkError("spent_link.link")


def _digest(token: str) -> str:
    """A token is too random to guess, so it needs neither salt nor a slow hash."""
    return sha256(token.encode()).hexdigest()
