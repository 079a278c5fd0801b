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

    def names(self, viewer: Viewer) -> dict[Side, str]:
        """Only the owner is called "You"."""
        named = {}
        for side, seat in viewer.seats.items():
            own_name = LEVELS[seat.level].title if seat.level else seat.name
            is_you = side is viewer.side and not self.is_guest
            named[side] = "You" if is_you else own_name or side.title()
        return named


OWNER = Reader()
