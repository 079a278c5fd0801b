"""A learner's matches with friends: which of them wait, who may watch, and following one."""

from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.rules.position import Side
from goldpoint.services.errors import NotFoundError
from goldpoint.services.events import Stream, announce
from goldpoint.services.play.invitations import Invitation, open_invitations
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.play.viewer import Viewer
from goldpoint.store import agreements, games, invitations
from goldpoint.store.database import Database

_LOOKED_AT = 20
"""Each is replayed, so older ones are left to the list under Review."""


class Going(NamedTuple):
    """What a learner has under way with friends."""

    waiting_for_you: list[ViewedGame]
    waiting_for_them: list[ViewedGame]
    invitations: list[Invitation]


@dataclass(frozen=True)
class Friends:
    database: Database

    def going(self, learner: str) -> Going:
        """The games in play, and the matches to a score that stand between two games."""
        with self.database.reading() as connection:
            ids = agreements.latest_game_ids(connection, learner, _LOOKED_AT)
            found = [
                ViewedGame.of(learner, stored)
                for stored in games.readable_games(connection, learner, ids)
                if stored.record.game.goes_on
            ]
            going = Going([], [], open_invitations(connection, learner))
        for viewed in found:
            is_yours = viewed.awaited_side in (None, viewed.viewer.side)
            (going.waiting_for_you if is_yours else going.waiting_for_them).append(viewed)
        return going

    def allow_watchers(self, learner: str, match_id: str, is_allowed: bool) -> None:
        """Give or take back one player's leave, in the rematches that the link leads on to as well.

        Raises `NotFoundError` for anyone but a player.
        """
        with self.database.writing() as connection:
            shared = agreements.find(connection, match_id)
            side = Viewer(learner, shared.seats).side if shared else None
            if side is None:
                raise NotFoundError("not_found.match")
            changed = []
            while shared:
                agreements.allow_watchers(connection, shared.id, side, is_allowed)
                changed.append(shared.id)
                shared = agreements.rematch_of(connection, shared)
        for each in changed:
            announce(self.database, each)

    def stream(self, visitor: str, match_id: str) -> Stream:
        """A match's events, for a player, a watcher or a waiting host. Raises `NotFoundError`."""
        with self.database.reading() as connection:
            shared = agreements.find(connection, match_id)
            invitation = None if shared else invitations.find(connection, match_id)
        if invitation and invitation.learner_id == visitor:
            return Stream(self.database.notices, match_id, Side.WHITE)
        side = Viewer(visitor, shared.seats).side if shared else None
        if shared and (side or shared.agreement.may_be_watched):
            return Stream(self.database.notices, match_id, side)
        raise NotFoundError("not_found.match")
