"""This module reads the positions that the API, the pages and the command line are asked about."""

from goldpoint.formats.ids.pasted import parse_id
from goldpoint.formats.matches.match import Match
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import IllegalError, InvalidError
from goldpoint.rules.game import Game, Phase, game_over
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import LONGEST_MATCH, Stakes


def read_game(position: str) -> Game:
    """Read the game that an ID names. Raises an `InputError` unless it is still being played."""
    game = parse_id(position)
    if game.position.is_over:
        raise game_over()
    return game


def read_turn(position: str, roll: str | None) -> tuple[Position, Roll]:
    """Read an ID's position, with `roll` or else the ID's own dice."""
    game = read_game(position)
    dice = game.roll if roll is None else Roll.parse(roll)
    if dice is None:
        raise InvalidError("invalid_roll.missing")
    return game.position, dice


def read_stakes(position: str) -> Stakes:
    """Read an ID's cube and score as the mover sees them.

    Raises `InvalidError` if a side needs more points than the engine can take.
    """
    stakes = read_game(position).movers_stakes
    if max(map(stakes.away, Side)) > LONGEST_MATCH:
        raise InvalidError("invalid_position.match_too_long", most=LONGEST_MATCH)
    return stakes


def read_cube_decision(position: str) -> Game:
    """Read an ID's game as it is before any roll.

    Raises `IllegalError` unless the side on roll may double.
    """
    game, stakes = read_game(position), read_stakes(position)
    if refusal := game.stakes.why_not_double(game.turn):
        raise IllegalError("illegal_double.may_not_double", cause=refusal)
    return Game(game.position, phase=Phase.ROLL, stakes=stakes)


def require_reviewable(match: Match) -> None:
    if match.length > LONGEST_MATCH:
        raise InvalidError("too_large.to_review", most=LONGEST_MATCH, length=match.length)


def read_start(position: str, roll: str = "") -> Game:
    """Read an ID as a game to play on, with the side on roll as White.

    `roll` overrides the ID's dice.
    """
    game = read_game(position)
    dice = Roll.parse(roll) if roll else game.roll
    phase = Phase.MOVE if dice else Phase.ROLL
    return Game(game.position, Side.WHITE, phase, dice, read_stakes(position))
