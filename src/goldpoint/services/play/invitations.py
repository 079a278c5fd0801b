"""A friend is invited by a link, which afterwards leads to their match."""

import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.rules.errors import IllegalError, InvalidError
from goldpoint.rules.position import Side
from goldpoint.rules.side_names import BLACK, WHITE
from goldpoint.services.errors import NotFoundError, SpentLinkError
from goldpoint.services.permissions import Right, own_match_of, permits
from goldpoint.services.play.matches import Matches, new_id
from goldpoint.services.play.options import Options
from goldpoint.services.play.viewer import Viewer
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.play import agreements, games, parties
from goldpoint.store.play import invitations as store
from goldpoint.store.play.agreements import Agreement, SharedMatch
from goldpoint.store.play.games import StoredMatch
from goldpoint.store.play.invitations import StoredInvitation
from goldpoint.store.play.seats import Seat
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import YOU

LONGEST_NAME = 20
MOST_OPEN = 10
_TAKEN_NAMES = ("you", *Side)
_JOINERS = "\u200c\u200d"
"""The joiners are the only invisible characters needed by some scripts' names and some emoji."""


class Player(NamedTuple):
    """A `Player` is what each friend chooses: their name, and whether they allow watchers."""

    name: str
    allows_watchers: bool


class UsualTerms(NamedTuple):
    """The forms for playing a friend begin with these values."""

    name: str = ""
    allows_watchers: bool = True
    is_coached: bool = True


class Invitation(NamedTuple):
    id: str
    is_own: bool
    host: Player
    options: Options
    is_coached: bool


@dataclass(frozen=True)
class Invitations:
    """`Invitations` makes, follows and withdraws the links that invite a friend.

    Whoever invites plays White. The link is the id of the match that it leads to.
    """

    database: Database
    matches: Matches

    def invite(self, learner: str, host: Player, options: Options, is_coached: bool) -> str:
        """Make an invitation, and return its id.

        Only the stakes of `options` count. Raises `InputError`.
        """
        name, invitation_id = player_name(host.name), new_id()
        stakes = Options(stakes=options.stakes, length=options.length, jacoby=options.jacoby)
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            if len(store.made_by(connection, learner)) >= MOST_OPEN:
                raise IllegalError("illegal_action.too_many_invitations", most=MOST_OPEN)
            store.add(
                connection,
                self.matches.clock(),
                stakes.model_dump(mode="json"),
                id=invitation_id,
                learner_id=learner,
                name=name,
                is_coached=is_coached,
                allows_watchers=host.allows_watchers,
            )
        return invitation_id

    def follow(self, visitor: str, link: str) -> Invitation | str:
        """Return a link's open invitation, or else the id of the game to play or watch.

        It changes nothing. Raises `SpentLinkError` or `NotFoundError`.
        """
        with self.database.reading() as connection:
            if stored := store.find(connection, link):
                return _invitation(stored, visitor)
            return _present_game(connection, visitor, link)

    def accept(self, learner: str, link: str, guest: Player) -> bool:
        """Take the seat if it is free, and say whether the learner has a place by that link."""
        self._take_seat(learner, link, guest)
        with self.database.reading() as connection:
            shared = agreements.find(connection, link)
        return not (shared and Viewer(learner, shared.seats).is_watching)

    def _take_seat(self, learner: str, link: str, guest: Player) -> None:
        with self.database.writing_once() as connection:
            stored = store.find(connection, link)
            if stored is None or stored.learner_id == learner:
                return
            for player in sorted((learner, stored.learner_id)):
                learners.lock(connection, player)
            name = player_name(guest.name)
            if name.casefold() == stored.name.casefold():
                raise InvalidError("invalid_request.same_name", name=name)
            match = _match(stored, Seat(learner, name=name), guest)
            if store.remove(connection, link, stored.learner_id):
                self.matches.add(connection, match)

    def withdraw(self, learner: str, link: str) -> bool:
        """Withdraw an invitation. Returns False unless it was the learner's, and still open."""
        with self.database.writing() as connection:
            return store.remove(connection, link, learner)

    def usual_terms(self, learner: str, match_id: str = "") -> UsualTerms:
        """Return the terms of the learner's match, or else of their last invitation or match."""
        with self.database.reading() as connection:
            if terms := _terms_in(agreements.find(connection, match_id), learner):
                return terms
            if latest := next(iter(store.made_by(connection, learner)), None):
                return UsualTerms(latest.name, latest.allows_watchers, latest.is_coached)
            return _terms_in(agreements.last_played(connection, learner), learner) or UsualTerms()


def _terms_in(shared: SharedMatch | None, learner: str) -> UsualTerms | None:
    side = Viewer(learner, shared.seats).side if shared else None
    if shared is None or side is None:
        return None
    name, agreement = shared.seats[side].name or "", shared.agreement
    return UsualTerms(name, agreement.allows_watchers(side), agreement.is_coached)


def open_invitations(connection: Connection, learner: str) -> list[Invitation]:
    """List the invitations of a learner's that are still open, the latest first."""
    found = []
    for stored in store.made_by(connection, learner):
        with suppress(NotFoundError):
            found.append(_invitation(stored, learner))
    return found


def player_name(typed: str) -> str:
    """Tidy a name onto one line, with nothing invisible in it. Raises `InvalidError`."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = " ".join("".join(kept).split())
    if not name.strip(f" {_JOINERS}"):
        raise InvalidError("invalid_request.no_own_name")
    if len(name) > LONGEST_NAME:
        raise InvalidError("invalid_request.long_name", most=LONGEST_NAME)
    if name.casefold() in (*_TAKEN_NAMES, *(say(each).casefold() for each in (YOU, WHITE, BLACK))):
        raise InvalidError("invalid_request.reserved_name", name=name)
    return name


def _invitation(stored: StoredInvitation, visitor: str) -> Invitation:
    try:
        options = Options.model_validate_json(stored.options)
    except ValueError as error:
        raise NotFoundError("not_found.invitation") from error
    host = Player(stored.name, stored.allows_watchers)
    return Invitation(stored.id, stored.learner_id == visitor, host, options, stored.is_coached)


def _match(stored: StoredInvitation, guests_seat: Seat, guest: Player) -> StoredMatch:
    host = stored.learner_id
    return StoredMatch(
        stored.id,
        host,
        _invitation(stored, host).options.model_dump(mode="json"),
        {Side.WHITE: Seat(host, name=stored.name), Side.BLACK: guests_seat},
        agreement=Agreement(stored.is_coached, stored.allows_watchers, guest.allows_watchers),
    )


def _present_game(connection: Connection, visitor: str, link: str) -> str:
    """Find the id of the last game of a match or, if it has any, of its latest rematch."""
    shared = agreements.find(connection, link)
    if shared is None:
        ids = games.ids_in_match(connection, link)
        if ids and own_match_of(connection, visitor, ids[-1]):
            return ids[-1]
        if agreements.was_left(connection, link):
            raise NotFoundError("not_found.deleted_match")
        raise NotFoundError("not_found.invitation")
    while rematch := agreements.rematch_of(connection, shared):
        shared = rematch
    if not permits(visitor, Right.VIEW, parties.of_match(connection, shared.id)):
        raise SpentLinkError("spent_link.seat_taken")
    return games.ids_in_match(connection, shared.id)[-1]
