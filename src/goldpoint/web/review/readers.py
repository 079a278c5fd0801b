"""A match's reader is either its owner or a guest who has its link."""

from typing import NamedTuple

from goldpoint.formats.matches.match import name_or_colour
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.services.play.viewer import Viewer


class Reader(NamedTuple):
    token: str | None = None
    unnamed: frozenset[Side] = frozenset()
    """A guest knows these sides only by their colours."""

    @property
    def is_guest(self) -> bool:
        return self.token is not None

    def match_address(self, match_id: str) -> str:
        return f"/shared/{self.token}" if self.token else f"/matches/{match_id}"

    def study_address(self, game_id: str) -> str:
        return f"/shared/{self.token}/{game_id}" if self.token else f"/games/{game_id}/study"

    def as_viewer(self, owner: Viewer) -> Viewer:
        """Turn the owner's view of a match into this reader's view of it."""
        return owner.as_guest(self.unnamed) if self.is_guest else owner

    def own_side(self, viewer: Viewer) -> Side | None:
        """Find the side that is called "you". A guest has none."""
        return self.as_viewer(viewer).side

    def names(self, viewer: Viewer) -> dict[Side, str]:
        """Give the viewer's `full_names`, except that the computer goes by its level."""
        return self.as_viewer(viewer).full_names | _levels(viewer)

    def mentions(self, viewer: Viewer, longest: int | None = None) -> dict[Side, Message]:
        """Name each side for a gap in a sentence, cutting any name longer than `longest`."""
        seen = self.as_viewer(viewer)
        names = seen.others_names | _levels(viewer)
        return seen.full_mentions | {
            side: name_or_colour(_cut(names[side], longest)) for side in names
        }


OWNER = Reader()


def _levels(viewer: Viewer) -> dict[Side, str]:
    return {side: LEVELS[seat.level].title for side, seat in viewer.seats.items() if seat.level}


def _cut(name: str, longest: int | None) -> str:
    return f"{name[: longest - 1]}…" if longest and len(name) > longest else name
