"""These models hold what is chosen for a match."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from goldpoint.opponents.levels import GENTLEST, STRONGEST
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import LONGEST_MATCH, NO_CUBE, Cube, Stakes
from goldpoint.store.play.seats import Seat, Seats


class Options(BaseModel):
    """`Options` say how a match is played. They are stored, so a new field needs a default."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    practice: str = ""
    """The name of the practice position is empty for the normal start."""
    own_dice: bool = False
    """The player enters both sides' rolls."""
    stakes: Literal["none", "unlimited", "match"] = "none"
    """Unlimited play and a match are played with the cube."""
    length: int = Field(default=7, ge=1, le=LONGEST_MATCH)
    jacoby: bool = False
    position: str = ""
    """The position is an ID to start from, with its own cube and score."""
    roll: str = ""
    """The roll gives the position's dice, if they are not in the ID."""

    @property
    def first_stakes(self) -> Stakes:
        if self.stakes == "match":
            return Stakes(Cube(), self.length)
        return Stakes(Cube(), jacoby=self.jacoby) if self.stakes == "unlimited" else NO_CUBE

    def starting_from(self, practice: str = "") -> "Options":
        """Copy the options with another start: a practice position, or else the normal one."""
        return self.model_copy(update={"practice": practice, "position": "", "roll": ""})

    def in_game(self, number: int, start: Game) -> "Options":
        """Return one game's options: an ID brings its stakes, and later games start normally."""
        options = self._played_for(start.stakes) if self.position else self
        is_normal_sequel = number > 1 and start.phase is Phase.OPENING
        return options.starting_from() if is_normal_sequel else options

    def _played_for(self, stakes: Stakes) -> "Options":
        if stakes.length:
            length = min(stakes.length, LONGEST_MATCH)
            return self.model_copy(update={"stakes": "match", "length": length})
        kind = "unlimited" if stakes.cube else "none"
        return self.model_copy(update={"stakes": kind, "jacoby": stakes.jacoby})


class NewMatch(Options):
    """This form for a new match has its options, and says who is to play Black."""

    mode: Literal["computer", "two_players"] = "computer"
    level: int = Field(default=GENTLEST, ge=GENTLEST, le=STRONGEST)

    @property
    def options(self) -> Options:
        return Options(**self.model_dump(include=set(Options.model_fields)))

    def seats(self, learner: str) -> Seats:
        opponent = Seat(level=self.level) if self.mode == "computer" else Seat(learner)
        return {Side.WHITE: Seat(learner), Side.BLACK: opponent}


class NewGameForm(Options):
    """This form for a new match also has the fields for inviting a friend by link."""

    mode: Literal["computer", "two_players", "friend"] = "computer"
    level: int = Field(default=GENTLEST, ge=GENTLEST, le=STRONGEST)
    name: str = ""
    coach: Literal["open", "off"] = "open"
    watchers: bool = False

    @property
    def match(self) -> NewMatch | None:
        """Return the match that the form asks for, or None if a friend must first be invited."""
        if self.mode == "friend":
            return None
        return NewMatch(**self.model_dump(include=set(NewMatch.model_fields)))
