"""Who is reading a match: its owner, or a guest who has its link."""

from typing import NamedTuple

from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.services.play.viewer import Viewer
from goldpoint.words.phrases import person, side_name


class Reader(NamedTuple):
    token: str | None = None

    @property
    def is_guest(self) -> bool:
        return self.token is not None

    def match_address(self, match_id: str) -> str:
        return f"/shared/{self.token}" if self.token else f"/matches/{match_id}"

    def study_address(self, game_id: str) -> str:
        return f"/shared/{self.token}/{game_id}" if self.token else f"/games/{game_id}/study"

    def as_viewer(self, owner: Viewer) -> Viewer:
        """How they see a match that is read with its owner's rights."""
        return owner.as_guest if self.is_guest else owner

    def own_side(self, viewer: Viewer) -> Side | None:
        """The side that is called "you", which a guest does not have."""
        return self.as_viewer(viewer).side

    def names(self, viewer: Viewer) -> dict[Side, str]:
        """What each side is called. The computer goes by its level."""
        seats = viewer.seats.items()
        levels = {side: LEVELS[seat.level].title for side, seat in seats if seat.level}
        return self.as_viewer(viewer).full_names | levels

    def mention(self, viewer: Viewer, side: Side) -> Message:
        """Name a side for a gap in a sentence, as `names` does."""
        name, colour = self.names(viewer)[side], side_name(side, self.own_side(viewer))
        seat = viewer.seats[side]
        is_named = seat.level or (seat.name and side in self.as_viewer(viewer).others)
        return person(name) if is_named else colour


OWNER = Reader()
