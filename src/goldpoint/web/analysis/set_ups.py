"""This module converts between a game and the analysis board's form."""

from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase, game_over
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import CUBE_LIMIT, LONGEST_MATCH, Cube, Stakes
from goldpoint.web.analysis import wire
from goldpoint.web.board.pictures import board


def set_up_of(game: Game, own: Play | None = None) -> wire.SetUp:
    """Fill in the form for a game that has White on roll."""
    stakes, roll = game.stakes, game.roll
    # Only the points still needed matter, so a longer match is shown as its last 25.
    skipped = max(stakes.length - LONGEST_MATCH, 0)
    return wire.SetUp(
        board=board(game.position, Side.WHITE),
        roll=f"{roll.high}{roll.low}" if roll else "",
        cube=stakes.cube.value if stakes.cube else 0,
        owner=stakes.cube.owner if stakes.cube else None,
        length=stakes.length - skipped,
        white_score=stakes.white_score - skipped,
        black_score=stakes.black_score - skipped,
        crawford=stakes.crawford,
        jacoby=stakes.jacoby,
        cube_limit=stakes.cube_limit,
        own=list(own.moves) if own else None,
    )


def game_of(set_up: wire.SetUp) -> Game:
    """Make a game from the form, ignoring the fields that do not apply.

    Raises an `InputError` if the game could not arise.
    """
    own, other = (dict(enumerate(side[1:], 1)) for side in (set_up.board.white, set_up.board.black))
    position = Position.of(own, other)
    if position.is_over:
        raise game_over()
    value, length = set_up.cube or min(set_up.length, 1), set_up.length
    scores = (set_up.white_score, set_up.black_score) if length else (0, 0)
    owner = (set_up.owner or Side.WHITE) if value > 1 else None
    stakes = Stakes(
        Cube(2 ** (value.bit_length() - 1), owner) if value else None,
        length,
        *scores,
        crawford=set_up.crawford and value == 1 and scores.count(length - 1) == 1,
        jacoby=set_up.jacoby and bool(value) and not length,
        cube_limit=set_up.cube_limit if value else CUBE_LIMIT,
    )
    roll = Roll.parse(set_up.roll) if set_up.roll else None
    return Game(position, Side.WHITE, Phase.MOVE if roll else Phase.ROLL, roll, stakes)


def own_play(game: Game, set_up: wire.SetUp) -> Play | None:
    """Read the play that is to be judged, if any. Raises an `InputError` if it is not legal."""
    return play_of_dice(game.position, game.roll, set_up.own) if game.roll and set_up.own else None
