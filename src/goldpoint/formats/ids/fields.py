"""These helpers read and write the fields that every kind of ID shares."""

from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.stakes import Cube, Stakes

MAX_CUBE = 2**15
"""A Match ID can hold no higher cube than this."""


def cube_exponent(cube: Cube) -> int:
    """Give the cube's log2, as an ID writes it. A cube that is too high counts as `MAX_CUBE`."""
    return min(cube.value, MAX_CUBE).bit_length() - 1


def written_scores(stakes: Stakes, most: int) -> tuple[int, int]:
    """Give White's and Black's scores, or 0 each if an unlimited session has outgrown the field."""
    scores = stakes.white_score, stakes.black_score
    return scores if max(scores) <= most else (0, 0)


def read_dice(first: int, second: int, id_name: str) -> Roll | None:
    """Read the roll in an ID, or None for two zeros (not yet rolled). Raises `InvalidError`."""
    if first == second == 0:
        return None
    if first not in FACES or second not in FACES:
        raise InvalidError("invalid_position.id_dice", id_name=id_name, first=first, second=second)
    return Roll.of(first, second)


def is_crawford(flag: bool, length: int, *scores: int) -> bool:
    """Tell whether this is the Crawford game. A flag left on at another score does not count."""
    return flag and length - 1 in scores
