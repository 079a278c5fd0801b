"""A record reads a game's log of actions as its turns and its present moment."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from goldpoint.rules.actions import Action, CubeAction, Opened, Resigned, Rolled, TookBack
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Stakes


@dataclass(frozen=True, slots=True)
class Turn:
    seq: int
    """The `seq` is the place of the turn's play in the log."""
    side: Side
    position: Position
    roll: Roll
    play: Play
    stakes: Stakes
    """The stakes are seen by the mover."""
    first_try: "Turn | None" = None
    """The first try is the play that was taken back for this one."""

    def __hash__(self) -> int:
        # Every request looks up each turn's verdict, by a key that holds the verdict's text too.
        return self.seq

    @property
    def scored(self) -> "Turn":
        return self.first_try or self


@dataclass(frozen=True, slots=True)
class CubeTurn:
    """A `CubeTurn` is a chance to double, a double to answer, or a raccoon."""

    seq: int
    game: Game
    """The game is as it stood before the choice."""
    action: CubeAction | None
    """The action is None if the dice were rolled instead."""

    @property
    def side(self) -> Side:
        return self.game.actor


@dataclass(frozen=True, slots=True)
class Record:
    start: Game
    game: Game
    actions: tuple[Action, ...] = ()
    turns: tuple[Turn, ...] = ()
    cube_turns: tuple[CubeTurn, ...] = ()
    taken_back: Turn | None = None
    """The turn that was taken back is the first try at the dice that are now to be played."""

    @classmethod
    def of(cls, start: Game, actions: Iterable[Action] = ()) -> "Record":
        """Replay a log. Raises `IllegalError` if the rules do not allow it."""
        return reduce(cls.replayed, actions, cls(start, start))

    def replayed(self, action: Action) -> "Record":
        """Add an action that is on record already, and so may double past the cube's limit."""
        game = self.game.allowing(action)
        return (self if game is self.game else replace(self, game=game)).after(action)

    def after(self, action: Action) -> "Record":
        """Add an action. Raises `IllegalError` if the rules do not allow it now."""
        actions, turns, cube_turns = (*self.actions, action), self.turns, self.cube_turns
        if isinstance(action, TookBack):
            turn = self.fresh_turn
            if turn is None or turn.first_try:
                raise IllegalError("illegal_action.too_late_to_take_back")
            game = Game(turn.position, turn.side, Phase.MOVE, turn.roll, self.game.stakes)
            return Record(self.start, game, actions, turns[:-1], cube_turns, turn)
        before, game = self.game, self.game.after(action)
        if (play := game.last_play) and (roll := before.roll):
            side, stakes = before.turn, before.movers_stakes
            turns += (Turn(self.seq, side, before.position, roll, play, stakes, self.taken_back),)
        if isinstance(action, CubeAction) or (isinstance(action, Rolled) and before.may_double):
            choice = CubeTurn(self.seq, before, action if isinstance(action, CubeAction) else None)
            cube_turns += _beaver_and_raccoon(choice) if action is CubeAction.RACCOON else (choice,)
        # A first try still counts if the game is given up before the second.
        pending = self.taken_back if isinstance(action, Resigned) else None
        return Record(self.start, game, actions, turns, cube_turns, pending)

    def is_opening(self, turn: Turn) -> bool:
        """Tell whether a turn was played with the dice of the opening throw."""
        return self.start.phase is Phase.OPENING and turn == self.turns[0]

    @property
    def fresh_turn(self) -> Turn | None:
        """Return the last turn if the game goes on and nothing has happened since, or else None."""
        return self.turns[-1] if self.game.last_play and self.game.phase is Phase.ROLL else None

    @property
    def tries(self) -> list[Turn]:
        """List every turn, and every play that was taken back."""
        withdrawn = (self.taken_back, *(turn.first_try for turn in self.turns))
        return [*self.turns, *filter(None, withdrawn)]

    @property
    def seq(self) -> int:
        """Give the sequence number that the next action gets."""
        return len(self.actions)

    @property
    def throws(self) -> list[Opened | Rolled]:
        return [action for action in self.actions if isinstance(action, Opened | Rolled)]


def _beaver_and_raccoon(both: CubeTurn) -> tuple[CubeTurn, CubeTurn]:
    """Split a raccoon, which is one action in the log, into the two sides' choices.

    The doubler's choice takes the `seq` of the next roll, where there is no chance to double.
    """
    beaver = replace(both, action=CubeAction.BEAVER)
    return beaver, CubeTurn(both.seq + 1, replace(both.game, phase=Phase.ROLL), CubeAction.RACCOON)
