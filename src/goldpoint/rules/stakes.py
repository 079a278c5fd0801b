"""What a game is played for: the cube, the score and the match."""

from dataclasses import dataclass, replace

from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import Side


@dataclass(frozen=True, slots=True)
class Cube:
    value: int = 1
    owner: Side | None = None


@dataclass(frozen=True, slots=True)
class Stakes:
    """The defaults are Goldpoint's usual game: no cube, no end, and gammons count."""

    cube: Cube | None = None
    length: int = 0
    """Points that win the match; 0 for unlimited play."""
    white_score: int = 0
    black_score: int = 0
    crawford: bool = False
    jacoby: bool = False
    beavers: bool = False

    def __post_init__(self) -> None:
        if self.length and max(self.white_score, self.black_score) >= self.length:
            raise InvalidError(
                "invalid_position",
                f"A score of {self.white_score}-{self.black_score} is past the end "
                f"of a match to {self.length}.",
            )

    def score(self, side: Side) -> int:
        return self.white_score if side is Side.WHITE else self.black_score

    def may_double(self, side: Side) -> bool:
        if self.cube is None or self.crawford or self.cube.owner is side.opponent:
            return False
        return not self.length or self.score(side) + self.cube.value < self.length

    def doubled(self, owner: Side) -> "Stakes":
        return replace(self, cube=Cube(2 * (self.cube or Cube()).value, owner))

    def points(self, level: int) -> int:
        """What a single game (1), gammon (2) or backgammon (3) is worth."""
        if self.cube is None:
            return level
        return 1 if self.jacoby and self.cube.value == 1 else level * self.cube.value
