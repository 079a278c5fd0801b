"""Who is reading a match: its owner, or a guest who has its link."""

from typing import NamedTuple

from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.position import Side
from goldpoint.services.play.viewer import Viewer


class Reader(NamedTuple):
    token: str | None = None

    @property
    def is_guest(self) -> bool:
        return self.token is not None

    def match_address(self, match_id: str) -> str:
        return f"/shared/{self.token}" if self.token else f"/matches/{match_id}"

    def study_address(self, game_id: str) -> str:
        return f"/shared/{self.token}/{game_id}" if self.token else f"/games/{game_id}/study"

    def own_side(self, viewer: Viewer) -> Side | None:
        """The side that is called "you", which a guest does not have."""
        return None if self.is_guest else viewer.side

    def names(self, viewer: Viewer) -> dict[Side, str]:
        """What each side is called."""
        named = {}
        for side, seat in viewer.seats.items():
            own_name = LEVELS[seat.level].title if seat.level else seat.name
            named[side] = "You" if side is self.own_side(viewer) else own_name or side.title()
        return named


OWNER = Reader()
