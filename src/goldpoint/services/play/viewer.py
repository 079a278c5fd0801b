"""A game's point numbers, names and coach all depend on who is looking at it."""

from dataclasses import dataclass
from typing import Literal

from goldpoint.coach.wording.voice import Voice
from goldpoint.formats.matches.match import name_or_colour
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.side_names import BLACK, WHITE, person
from goldpoint.services.people.learners import NOBODY
from goldpoint.services.permissions import may_act
from goldpoint.store.play.seats import Seat, Seats
from goldpoint.words.catalogue import say
from goldpoint.words.conventions import capitalised
from goldpoint.words.phrases import YOU, side_name

CoachSwitch = Literal["coach", "coach_white", "coach_black"]

_SHORT_NAME = 16


@dataclass(frozen=True, slots=True)
class Viewer:
    """A `Viewer` is a learner, with the seats of the match that they are looking at."""

    learner: str
    seats: Seats

    def holds(self, side: Side) -> bool:
        """Tell whether the viewer plays a side."""
        return may_act(self.learner, self.seats, side)

    @property
    def is_watching(self) -> bool:
        return not any(map(self.holds, Side))

    def as_guest(self, unnamed: frozenset[Side]) -> "Viewer":
        """Give a viewer who holds neither seat, and knows the `unnamed` sides only by colour."""
        nameless = {side: self.seats[side]._replace(name=None) for side in unnamed}
        return Viewer(NOBODY, {**self.seats, **nameless})

    @property
    def side(self) -> Side | None:
        """Find the side that is called "you", or None if the viewer holds both seats or neither."""
        held = [side for side in Side if self.holds(side)]
        return held[0] if len(held) == 1 else None

    @property
    def near_side(self) -> Side:
        """Return the side that is shown first: the viewer's own, or else White."""
        return self.side or Side.WHITE

    @property
    def others(self) -> list[Side]:
        """List the sides that the viewer does not play."""
        return [side for side in Side if not self.holds(side)]

    @property
    def opponent(self) -> Seat | None:
        """Return the seat across from the viewer's, or None unless they hold exactly one."""
        return self.seats[self.side.opponent] if self.side else None

    @property
    def is_with_a_friend(self) -> bool:
        """Tell whether another learner has the seat across from the viewer's."""
        return self.opponent is not None and self.opponent.learner is not None

    def numbering(self, mover: Side) -> Side:
        """Return the side whose point numbers the viewer's board shows while `mover` plays."""
        return self.side or mover

    @property
    def plain_names(self) -> dict[Side, str]:
        """Name each side for a heading as "You", "White" or "Black"."""
        return {side: capitalised(say(side_name(side, self.side))) for side in Side}

    @property
    def others_names(self) -> dict[Side, str]:
        """Give the stored names of the players of the sides that the viewer does not play."""
        return {side: name for side in self.others if (name := self.seats[side].name)}

    @property
    def full_names(self) -> dict[Side, str]:
        """Name each side for a heading, by another player's own name where there is one."""
        own_names = {side: say(name_or_colour(name)) for side, name in self.others_names.items()}
        return self.plain_names | own_names

    @property
    def full_mentions(self) -> dict[Side, Message]:
        """Name each side as `full_names` does, but for a gap in a sentence."""
        own_names = {side: name_or_colour(name) for side, name in self.others_names.items()}
        return {side: side_name(side, self.side) for side in Side} | own_names

    def short_name(self, side: Side) -> str:
        """Name a side where there is little room: a long name gives way to its first word."""
        name = self.full_names[side]
        if len(name) > _SHORT_NAME:
            name = name.split()[0]
        return name if len(name) <= _SHORT_NAME else f"{name[: _SHORT_NAME - 1].rstrip()}…"

    def short_mention(self, side: Side) -> Message:
        """Name a side as `short_name` does, but for a gap in a sentence."""
        name = self.short_name(side)
        # Someone who is called "You", or by the other colour, would make every sentence untrue.
        if name.casefold() in (say(each).casefold() for each in (YOU, WHITE, BLACK)):
            return side_name(side, self.side)
        return person(name)

    def voice(self, mover: Side) -> Voice:
        """Choose how the coach names the sides when it speaks to the viewer of `mover`'s play."""
        return Voice(self.short_mention(mover), self.short_mention(mover.opponent))

    def coach_switch(self, side: Side) -> CoachSwitch | None:
        """Name the setting that turns a side's coach on, or None if it is not the viewer's."""
        if not self.holds(side):
            return None
        if self.side:
            return "coach"
        return "coach_white" if side is Side.WHITE else "coach_black"
