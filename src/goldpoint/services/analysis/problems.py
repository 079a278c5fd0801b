"""A problem is a decision apart from its game: the board, the stakes, and what is asked."""

from hashlib import sha256
from typing import NamedTuple

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Position
from goldpoint.rules.record import CubeTurn, Turn
from goldpoint.rules.stakes import CUBE_LIMIT, Stakes

MAY_DOUBLE, IS_DOUBLED = "double", "answer"


class Problem(NamedTuple):
    """A `Problem` is a roll to play or else a choice with the cube. The side on roll is White."""

    position: Position
    stakes: Stakes
    roll: Roll | None = None
    is_answer: bool = False
    """The problem is an answer if White has doubled, and it is Black who must choose."""

    @classmethod
    def in_game(cls, game: Game) -> "Problem":
        """Make a problem of the choice that a game is waiting for."""
        return cls(game.position, game.movers_stakes, game.roll, game.phase is Phase.DOUBLED)

    @classmethod
    def of(cls, choice: Turn | CubeTurn | Verdict | CubeVerdict) -> "Problem":
        """Return the problem that a choice answered."""
        if isinstance(choice, CubeTurn | CubeVerdict):
            return cls.in_game(choice.game)
        return cls(choice.position, choice.stakes, choice.roll)

    @classmethod
    def parse(cls, text: str) -> "Problem":
        """Parse a problem from the form that its `text` property has. Raises `ValueError`."""
        identifier, asked = text.split()
        game = parse_id(identifier)
        roll = None if asked in (MAY_DOUBLE, IS_DOUBLED) else Roll.parse(asked)
        # A double from before the cube had a limit is still a problem.
        stakes = game.movers_stakes if roll else game.movers_stakes.with_room_to_double()
        return cls(game.position, stakes, roll, asked == IS_DOUBLED)

    @property
    def game(self) -> Game:
        """Make a game that is waiting for this choice."""
        phase = Phase.MOVE if self.roll else Phase.ROLL
        game = Game(self.position, phase=phase, roll=self.roll, stakes=self.stakes)
        return game.after(CubeAction.DOUBLE) if self.is_answer else game

    @property
    def identifier(self) -> str:
        """Write the ID of the board and the stakes, before any roll or double."""
        game = Game(self.position, phase=Phase.ROLL, stakes=self.stakes)
        # Only an XGID can hold a lower limit on the cube.
        return format_xgid(game) if self.stakes.cube_limit < CUBE_LIMIT else format_id(game)

    @property
    def text(self) -> str:
        """Write the problem as its ID, followed by the roll or by what is asked about the cube."""
        return f"{self.identifier} {self.roll or (IS_DOUBLED if self.is_answer else MAY_DOUBLE)}"

    @property
    def key(self) -> str:
        """Return the key that the assessment is stored under. A double and its answer share one."""
        return self._replace(is_answer=False).text

    @property
    def card_name(self) -> str:
        """Name the problem's card by a hash of its text, so that one problem is one card."""
        return sha256(self.text.encode()).hexdigest()[:16]

    @property
    def card_names(self) -> list[str]:
        """List the names of the cards that share this problem's assessment."""
        sides = [False] if self.roll else [False, True]
        return [self._replace(is_answer=is_answer).card_name for is_answer in sides]
