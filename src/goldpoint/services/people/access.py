"""A token says whose a browser is on a shared site. Tokens and links are stored only as hashes."""

import hmac
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.services.errors import SpentLinkError, StorageError
from goldpoint.services.events import announce
from goldpoint.services.people.codes import digest_of, new_token
from goldpoint.services.people.departures import leave_match
from goldpoint.services.people.learners import NOBODY
from goldpoint.store.collections import homework
from goldpoint.store.database import Database
from goldpoint.store.people import handover, keys, learners
from goldpoint.store.play import agreements, games
from goldpoint.store.review import history
from goldpoint.store.times import CLOCK_SLACK

LINK_HOURS = 24
SEEN_WITHIN = timedelta(hours=1)
"""A visit is recorded only if the last one was longer ago than this."""
_ERASED_AT_ONCE = 25


class LinkOffer(NamedTuple):
    """A `LinkOffer` says what following a link would mean for the visitor who has opened it."""

    is_own: bool
    has_progress: bool
    """Progress of any kind counts, if it is the visitor's own."""
    is_followed: bool
    """The link counts as followed if this very browser has used it."""


class SignIn(NamedTuple):
    """A `SignIn` is the learner and the token that a browser gets by following a link."""

    learner: str
    token: str


@dataclass(frozen=True)
class Access:
    database: Database
    clock: Callable[[], datetime]

    @property
    def site_id(self) -> str:
        """Return a short name that no other site has, and that this site's servers share."""
        return digest_of(self.database.identity)[:12]

    def learner(self, token: str) -> str | None:
        """Find the learner of a browser's token, and note them as seen.

        Returns None if the browser has yet to save anything.
        """
        with self.database.reading() as connection:
            owner = keys.owner_of_browser(connection, digest_of(token))
        if owner is None:
            return None
        now = self.clock()
        if owner.seen_at is None or abs(now - owner.seen_at) > SEEN_WITHIN:
            with suppress(StorageError), self.database.writing() as connection:
                learners.save_seen_at(connection, owner.learner, now)
        return owner.learner

    def enrol(self, token: str) -> str:
        """Give a browser a learner. Requests that race to do so all get the same one."""
        learner = secrets.token_hex(16)
        with self.database.writing_once() as connection:
            learners.add_learner(connection, learner)
            keys.add_browser(connection, digest_of(token), learner)
        return self.learner(token) or learner

    def new_link(self, learner: str) -> str:
        """Make a code that lets one more browser in. Any earlier one stops working."""
        code, expiry = new_token(), self.clock() + timedelta(hours=LINK_HOURS)
        with self.database.writing() as connection:
            keys.replace_link(connection, digest_of(code), learner, expiry)
        return code

    def offer(self, code: str, visitor: str, token: str = "") -> LinkOffer:
        """Look at a link, from the browser that has `token`. Raises `SpentLinkError`."""
        with self.database.writing() as connection:
            link = self._link(connection, code, token)
            has_progress = handover.has_progress(connection, visitor)
        return LinkOffer(link.owner == visitor, has_progress, link.follower is not None)

    def follow_link(self, code: str, token: str) -> SignIn:
        """Use a link up, for the browser that has `token`.

        That browser gets the same again, in case the reply is lost. Raises `SpentLinkError`.
        """
        successor = _successor(token, code)
        with self.database.writing() as connection:
            link = self._link(connection, code, token)
            if link.follower is None:
                keys.add_browser(connection, digest_of(successor), link.owner)
                keys.use_link(connection, digest_of(code), digest_of(successor))
        return SignIn(link.owner, token if link.follower == digest_of(token) else successor)

    def forget_browser(self, token: str) -> None:
        with self.database.writing() as connection:
            keys.remove_browser(connection, digest_of(token))

    def forget_other_browsers(self, learner: str, token: str) -> None:
        """Shut out all of a learner's browsers, except the one that has `token`."""
        with self.database.writing() as connection:
            keys.remove_other_browsers(connection, learner, but=digest_of(token))

    def move_other_browsers(
        self, connection: Connection, giver: str, taker: str, token: str
    ) -> None:
        """Hand a learner's browsers over to another learner, except the one that has `token`."""
        keys.move_browsers(connection, giver, taker, but=digest_of(token))

    def erase(self, learner: str) -> None:
        """Delete all that a learner has, and leave none of it readable in the database's files."""
        if learner != NOBODY:
            self.delete(learner)
            self.purge()

    def purge(self) -> None:
        """Clear the files of what has been deleted. A failure is logged, and the rows stay gone."""
        with suppress(StorageError):
            self.database.purge()

    def delete(self, learner: str) -> None:
        """Delete all that a learner has, a few games at a time so that others can write between.

        A match that they share stays their friend's, and homework its owner's, without their name.
        """
        is_erased = False
        while not is_erased:
            with self.database.writing() as connection:
                # No match can come to be shared while this is held.
                learners.lock(connection, learner)
                shared = agreements.match_ids(connection, learner)
                for match_id in shared:
                    leave_match(connection, learner, match_id, self.clock())
                if game_ids := history.recent_ids(connection, learner, _ERASED_AT_ONCE):
                    games.delete_games(connection, game_ids)
                else:
                    homework.forget_names(connection, learner)
                    learners.delete_learner(connection, learner)
                    is_erased = True
            for match_id in shared:
                announce(self.database, match_id)

    def _link(self, connection: Connection, code: str, token: str) -> keys.Link:
        """Find a link that is in date and that no other browser has used."""
        now = self.clock()
        latest = now + timedelta(hours=LINK_HOURS) + CLOCK_SLACK
        link = keys.find_link(connection, digest_of(code), now, latest)
        if link and link.follower in (None, digest_of(token), digest_of(_successor(token, code))):
            return link
        raise SpentLinkError("spent_link.link")


def _successor(token: str, code: str) -> str:
    """Derive the token that a link gives a browser.

    It cannot be worked out without both the old token and the link's code.
    """
    return hmac.new(token.encode(), code.encode(), sha256).hexdigest()
