"""A game's log of actions, read as its turns and its present moment."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from goldpoint.rules.actions import Action, Opened, Rolled
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side


@dataclass(frozen=True, slots=True)
class Turn:
    seq: int
    """Where its play stands in the log."""
    side: Side
    position: Position
    roll: Roll
    play: Play


@dataclass(frozen=True, slots=True)
class Record:
    start: Game
    game: Game
    actions: tuple[Action, ...] = ()
    turns: tuple[Turn, ...] = ()

    @classmethod
    def of(cls, start: Game, actions: Iterable[Action] = ()) -> "Record":
        """Replay a log. Raises `IllegalError` if the rules do not allow it."""
        return reduce(cls.after, actions, cls(start, start))

    def after(self, action: Action) -> "Record":
        before, game, turns = self.game, self.game.after(action), self.turns
        if game.last_play and before.roll:
            turns += (Turn(self.seq, before.turn, before.position, before.roll, game.last_play),)
        return replace(self, game=game, actions=(*self.actions, action), turns=turns)

    @property
    def seq(self) -> int:
        """The sequence number that the next action gets."""
        return len(self.actions)

    @property
    def throws(self) -> list[Opened | Rolled]:
        return [action for action in self.actions if isinstance(action, Opened | Rolled)]
