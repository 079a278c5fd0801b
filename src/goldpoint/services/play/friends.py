"""This module lists a learner's matches with friends, and sets whether they may be watched."""

from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.services.errors import NotFoundError
from goldpoint.services.events import announce
from goldpoint.services.play.invitations import Invitation, open_invitations
from goldpoint.services.play.reading import readable_games
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.play.viewer import Viewer
from goldpoint.store.database import Database
from goldpoint.store.play import agreements

_LOOKED_AT = 20
"""Only this many games are read, since each is replayed. The rest are listed under Review."""


class UnderWay(NamedTuple):
    """`UnderWay` holds a learner's unfinished matches with friends, and their open invitations."""

    waiting_for_you: list[ViewedGame]
    waiting_for_them: list[ViewedGame]
    invitations: list[Invitation]


@dataclass(frozen=True)
class Friends:
    database: Database

    def going(self, learner: str) -> UnderWay:
        """List the games in play, the matches between two games, and the open invitations."""
        with self.database.reading() as connection:
            ids = agreements.latest_game_ids(connection, learner, _LOOKED_AT)
            found = [
                ViewedGame.of(connection, learner, stored)
                for stored in readable_games(connection, learner, ids)
                if stored.record.game.goes_on
            ]
            going = UnderWay([], [], open_invitations(connection, learner))
        for viewed in found:
            is_yours = viewed.awaited_side in (None, viewed.viewer.side)
            (going.waiting_for_you if is_yours else going.waiting_for_them).append(viewed)
        return going

    def allow_watchers(self, learner: str, match_id: str, is_allowed: bool) -> None:
        """Set whether one player allows watchers, in a match and in the rematches that follow it.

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
