"""Fields that every kind of ID holds, read the same way for all."""

from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.stakes import Cube, Stakes

MAX_CUBE = 2**15
"""The highest that a Match ID can hold."""


def cube_exponent(cube: Cube) -> int:
    """The cube as an ID writes it. One that is too high is written as `MAX_CUBE`."""
    return min(cube.value, MAX_CUBE).bit_length() - 1


def written_scores(stakes: Stakes, most: int) -> tuple[int, int]:
    """White's and Black's scores, or 0 each if an unlimited session has outgrown the field."""
    scores = stakes.white_score, stakes.black_score
    return scores if max(scores) <= most else (0, 0)


def read_dice(first: int, second: int, id_name: str) -> Roll | None:
    """The roll in an ID; None for two zeros, which mean not rolled yet. Raises `InvalidError`."""
    if first == second == 0:
        return None
    if first not in FACES or second not in FACES:
        raise InvalidError("invalid_position.id_dice", id_name=id_name, first=first, second=second)
    return Roll.of(first, second)


def is_crawford(flag: bool, length: int, *scores: int) -> bool:
    """Whether this is the Crawford game. A flag left on at another score does not count."""
    return flag and length - 1 in scores
