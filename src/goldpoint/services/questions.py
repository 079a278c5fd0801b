"""Reading the position and roll that the API and the command line are asked about."""

from goldpoint.formats.ids import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.game import Game, game_over
from goldpoint.rules.position import Position


def read_game(position: str) -> Game:
    """Raises an `InputError` unless this names a game that is still being played."""
    game = parse_id(position)
    if game.position.is_over:
        raise game_over()
    return game


def read_turn(position: str, roll: str | None) -> tuple[Position, Roll]:
    """Without `roll`, the dice are those in the ID."""
    game = read_game(position)
    dice = game.roll if roll is None else Roll.parse(roll)
    if dice is None:
        raise InvalidError("invalid_roll", "That position has no dice: give a roll, such as 31.")
    return game.position, dice
