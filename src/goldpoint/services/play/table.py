"""A game as its players may see it: who is playing, the log, and the verdicts so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.wording.voice import Voice
from goldpoint.opponents.levels import GENTLEST, STRONGEST
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record, Turn
from goldpoint.rules.stakes import LONGEST_MATCH, NO_CUBE, Cube, Stakes
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.settings import Settings
from goldpoint.services.play import dice
from goldpoint.services.play.verdict_codec import decode_cube_values, decode_verdict
from goldpoint.store.games import StoredGame, find_game


class Options(BaseModel):
    """What is chosen for a new game. It is stored, so a new field needs a default."""

    model_config = ConfigDict(frozen=True)

    mode: Literal["computer", "two_players"] = "computer"
    practice: str = ""
    """The name of a practice position; empty for the normal start."""
    level: int = Field(default=GENTLEST, ge=GENTLEST, le=STRONGEST)
    own_dice: bool = False
    """The player enters both sides' rolls."""
    stakes: Literal["none", "unlimited", "match"] = "none"
    """The last two are played with the cube."""
    length: int = Field(default=7, ge=1, le=LONGEST_MATCH)
    jacoby: bool = False
    position: str = ""
    """An ID to start from, with its own cube and score."""
    roll: str = ""
    """Its dice, if they are not in the ID."""
    imported: tuple[str, str] | None = None
    """The players of a match from a file: the learner, who is White here, and the opponent."""
    fingerprint: str = ""
    """Of what was played in such a match, so that it is not imported twice."""

    @property
    def first_stakes(self) -> Stakes:
        if self.stakes == "match":
            return Stakes(Cube(), self.length)
        return Stakes(Cube(), jacoby=self.jacoby) if self.stakes == "unlimited" else NO_CUBE

    @property
    def computer(self) -> Side | None:
        return Side.BLACK if self.mode == "computer" else None


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    options: Options
    record: Record
    verdicts: Mapping[int, Verdict]
    """By the `seq` of their turns."""
    hinted: frozenset[int]
    commitment: str
    """The hash of the dice's seed. The seed itself stays out of here."""
    cube_verdicts: Mapping[int, CubeVerdict] = field(default_factory=dict)

    @classmethod
    def of(cls, stored: StoredGame) -> "Table":
        verdicts = {
            turn.seq: decode_verdict(turn, stored.verdicts[turn.seq])
            for turn in stored.record.tries
            if turn.seq in stored.verdicts
        }
        cube_verdicts = {
            turn.seq: CubeVerdict(
                turn.game, decode_cube_values(stored.verdicts[turn.seq]), turn.action
            )
            for turn in stored.record.cube_turns
            if turn.seq in stored.verdicts
        }
        options, commitment = Options(**stored.options), dice.commitment(stored.seed)
        return cls(
            stored.id, options, stored.record, verdicts, stored.hinted, commitment, cube_verdicts
        )

    @property
    def is_finished(self) -> bool:
        """An imported game cannot be played on, even if its file stops short."""
        return self.record.game.result is not None or self.options.imported is not None

    @property
    def judged_share(self) -> float:
        wanted = len(self.record.tries) + len(self.record.cube_turns)
        return (len(self.verdicts) + len(self.cube_verdicts)) / wanted if wanted else 1.0

    def turn(self, seq: int) -> Turn:
        for turn in self.record.tries:
            if turn.seq == seq:
                return turn
        raise NotFoundError("turn")

    def viewer(self, mover: Side) -> Side:
        """Whose numbers the board shows while `mover` plays."""
        return self.options.computer.opponent if self.options.computer else mover

    def voice(self, mover: Side) -> Voice:
        learner = self.options.computer and self.options.computer.opponent
        return Voice(
            *("you" if side is learner else side.title() for side in (mover, mover.opponent))
        )

    def shows_grades(self, side: Side, settings: Settings) -> bool:
        return self.options.imported is not None or self.is_coached(side, settings)

    def wants_verdict(self, seq: int, settings: Settings) -> bool:
        """Whether the latest play is the one at `seq`, and its player has the coach on."""
        turns = self.record.turns
        return bool(turns) and turns[-1].seq == seq and self.is_coached(turns[-1].side, settings)

    def is_coached(self, side: Side, settings: Settings) -> bool:
        if self.options.computer:
            return settings.coach and side is not self.options.computer
        return settings.coach_white if side is Side.WHITE else settings.coach_black


def own_game(connection: Connection, learner: str, game_id: str) -> StoredGame:
    """Raises `NotFoundError` alike for another learner's game and for none."""
    if game := find_game(connection, learner, game_id):
        return game
    raise NotFoundError("game")
