"""This module defines the state of one game, and how each action changes it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from goldpoint.rules.actions import (
    Action,
    CubeAction,
    Forfeited,
    Moved,
    MovedIllegally,
    Opened,
    Resigned,
    Rolled,
)
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.plays import Play
from goldpoint.rules.position import START, Position, Side
from goldpoint.rules.stakes import Stakes


class Phase(StrEnum):
    OPENING = "opening"
    ROLL = "roll"
    MOVE = "move"
    DOUBLED = "doubled"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Result:
    winner: Side
    level: int
    points: int
    resigned: bool = False
    is_forfeit: bool = False
    """In a forfeit the loser gave up the match, and `points` is all the winner still needed."""


@dataclass(frozen=True, slots=True)
class Game:
    """A `Game` is one moment in a game. `position` is seen by `turn`, the side on roll."""

    position: Position = START
    turn: Side = Side.WHITE
    phase: Phase = Phase.OPENING
    roll: Roll | None = None
    stakes: Stakes = field(default_factory=Stakes)
    result: Result | None = None
    last_play: Play | None = None
    """The last play is the one that led here, or None if the last action was not a play."""

    def seen_by(self, side: Side) -> Position:
        return self.position if side is self.turn else self.position.flipped()

    def score(self, side: Side) -> int:
        """Give a side's running score, which includes this game once it is over."""
        won = self.result.points if self.result and self.result.winner is side else 0
        return self.stakes.score(side) + won

    @property
    def movers_stakes(self) -> Stakes:
        return self.stakes.seen_by(self.turn)

    @property
    def actor(self) -> Side:
        """Name the side that must act: the one on roll, or its opponent after a double."""
        return self.turn.opponent if self.phase is Phase.DOUBLED else self.turn

    @property
    def may_double(self) -> bool:
        return self.phase is Phase.ROLL and self.stakes.may_double(self.turn)

    @property
    def next_stakes(self) -> Stakes | None:
        """Give the stakes of the game after this finished one, or None if the match is won."""
        return self.stakes.following(self.score(Side.WHITE), self.score(Side.BLACK))

    @property
    def goes_on(self) -> bool:
        """Tell whether there is more to play, in this game or in a match of fixed length."""
        return self.result is None or bool(self.stakes.length and self.next_stakes)

    def after(self, action: Action) -> "Game":
        """Return the game after an action. Raises `IllegalError` if the rules forbid it now."""
        if self.phase is Phase.OVER or self.position.is_over:
            raise game_over()
        game = replace(self, last_play=None)
        match action, self.phase, self.roll:
            case Opened(white, black), Phase.OPENING, _:
                return game._opened(white, black)
            case Rolled(roll), Phase.ROLL, _:
                return replace(game, phase=Phase.MOVE, roll=roll)
            case Moved(moves), Phase.MOVE, Roll() as roll:
                play = play_of_dice(self.position, roll, moves)
                return replace(game._moved(play.result), last_play=play)
            case MovedIllegally(result), Phase.MOVE, _:
                return game._moved(result)
            case CubeAction.DOUBLE, Phase.ROLL, _:
                if refusal := self.stakes.why_not_double(self.turn):
                    raise IllegalError("illegal_action.may_not_double", cause=refusal)
                return replace(game, phase=Phase.DOUBLED)
            case CubeAction() as answer, Phase.DOUBLED, _ if answer is not CubeAction.DOUBLE:
                return game._answered(answer)
            case Resigned(side, level), _, _:
                return game._won(side.opponent, level, resigned=True)
            case Forfeited(side), _, _:
                return game._won_by_forfeit(side.opponent)
        raise _out_of_order(self.phase)

    def with_colours_exchanged(self) -> "Game":
        """Return this moment of an unfinished game with White and Black swapped."""
        stakes, cube = self.stakes, self.stakes.cube
        if cube and cube.owner:
            cube = replace(cube, owner=cube.owner.opponent)
        stakes = replace(
            stakes, cube=cube, white_score=stakes.black_score, black_score=stakes.white_score
        )
        turn = self.turn if self.phase is Phase.OPENING else self.turn.opponent
        return replace(self, turn=turn, stakes=stakes)

    def allowing(self, action: Action) -> "Game":
        """Return the game with the cube's limit raised, if the action is a double past that limit.

        A game that is on record may have been played with a higher limit, or with none.
        """
        if action is not CubeAction.DOUBLE:
            return self
        return replace(self, stakes=self.stakes.with_room_to_double())

    def _opened(self, white: int, black: int) -> "Game":
        roll = Roll.of(white, black)
        if roll.is_double:
            return self
        turn = Side.WHITE if white > black else Side.BLACK
        return replace(self, position=self.seen_by(turn), turn=turn, phase=Phase.MOVE, roll=roll)

    def _moved(self, result: Position) -> "Game":
        game = replace(
            self, position=result.flipped(), turn=self.turn.opponent, phase=Phase.ROLL, roll=None
        )
        return game._won(self.turn, result.points_won) if result.points_won else game

    def _answered(self, answer: CubeAction) -> "Game":
        if answer is CubeAction.PASS:
            return self._won(self.turn, 1)
        stakes = self.stakes.doubled(self.turn.opponent)
        if answer is CubeAction.RACCOON:
            stakes = stakes.doubled(self.turn.opponent)
        if answer is not CubeAction.TAKE:
            if not stakes.beavers:
                raise IllegalError("illegal_action.no_beavers")
            stakes = stakes.doubled(self.turn.opponent)
        return replace(self, phase=Phase.ROLL, stakes=stakes)

    def _won(self, winner: Side, level: int, resigned: bool = False) -> "Game":
        result = Result(winner, level, self.stakes.points(level), resigned)
        return replace(self, phase=Phase.OVER, roll=None, result=result)

    def _won_by_forfeit(self, winner: Side) -> "Game":
        if not self.stakes.length:
            raise IllegalError("illegal_action.no_match_to_forfeit")
        result = Result(winner, 1, self.stakes.away(winner), resigned=True, is_forfeit=True)
        return replace(self, phase=Phase.OVER, roll=None, result=result)


def game_over() -> IllegalError:
    """Make the error for any action in a game that has ended."""
    return IllegalError("game_over.nothing_to_play")


def _out_of_order(phase: Phase) -> IllegalError:
    """Make the error that says what the game is waiting for."""
    match phase:
        case Phase.OPENING:
            return IllegalError("illegal_action.open_first")
        case Phase.ROLL:
            return IllegalError("illegal_action.roll_first")
        case Phase.MOVE:
            return IllegalError("illegal_action.move_first")
    return IllegalError("illegal_action.answer_first")
