"""This module defines what a game is played for: the cube, the score and the match."""

from dataclasses import dataclass, replace

from goldpoint.rules.errors import InvalidError
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side

LONGEST_MATCH = 25
CUBE_LIMIT = 1024
"""The cube goes no higher than this, unless a position's ID names another limit."""


@dataclass(frozen=True, slots=True)
class Cube:
    value: int = 1
    owner: Side | None = None


@dataclass(frozen=True, slots=True)
class Stakes:
    """`Stakes` say what a game is played for.

    The defaults are Goldpoint's usual game: no cube, no end, and gammons count.
    """

    cube: Cube | None = None
    length: int = 0
    """The length is the points that win the match, or 0 for unlimited play."""
    white_score: int = 0
    black_score: int = 0
    crawford: bool = False
    jacoby: bool = False
    beavers: bool = False
    cube_limit: int = CUBE_LIMIT

    def __post_init__(self) -> None:
        if self.length and max(self.white_score, self.black_score) >= self.length:
            raise InvalidError(
                "invalid_position.score_past_the_end",
                white=self.white_score,
                black=self.black_score,
                length=self.length,
            )

    def score(self, side: Side) -> int:
        return self.white_score if side is Side.WHITE else self.black_score

    def away(self, side: Side) -> int:
        """Count the points that a side needs to win the match, or 0 in unlimited play."""
        return self.length and self.length - self.score(side)

    def gammon_matters(self, winner: Side) -> bool:
        """Tell whether a gammon gains `winner` more than a single game, at the present cube."""
        return self.points(2) > self.points(1) and not 0 < self.away(winner) <= self.points(1)

    def may_double(self, side: Side) -> bool:
        return self.why_not_double(side) is None

    def why_not_double(self, side: Side) -> Message | None:
        """Say what keeps a side from doubling at these stakes, or return None if it may."""
        if self.cube is None:
            return Message.of("no_double.no_cube")
        if self.crawford:
            return Message.of("no_double.crawford")
        if self.cube.owner is side.opponent:
            return Message.of("no_double.not_your_cube", owner=side.opponent)
        if self.length and self.cube.value >= self.away(side):
            return Message.of("no_double.dead_cube")
        if self.cube.value >= self.cube_limit:
            return Message.of("no_double.at_limit", limit=self.cube_limit)
        return None

    def seen_by(self, side: Side) -> "Stakes":
        """Give the stakes as advice takes them: `side` is White, and only a match has a score."""
        own, other = (self.score(each) if self.length else 0 for each in (side, side.opponent))
        cube = self.cube
        if cube and cube.owner:
            cube = Cube(cube.value, Side.WHITE if cube.owner is side else Side.BLACK)
        return replace(self, cube=cube, white_score=own, black_score=other)

    def following(self, white_score: int, black_score: int) -> "Stakes | None":
        """Give the next game's stakes at this new score, or None if the match is won."""
        best = max(white_score, black_score)
        if self.length and best >= self.length:
            return None
        return replace(
            self,
            cube=self.cube and Cube(),
            cube_limit=CUBE_LIMIT,
            white_score=white_score,
            black_score=black_score,
            crawford=best == self.length - 1 > max(self.white_score, self.black_score),
        )

    def doubled(self, owner: Side) -> "Stakes":
        return replace(self, cube=Cube(2 * (self.cube or Cube()).value, owner))

    def with_room_to_double(self) -> "Stakes":
        """Raise the cube's limit if it forbids the next double."""
        return replace(self, cube_limit=max(self.cube_limit, 2 * self.points(1)))

    def points(self, level: int) -> int:
        """Count the points that a single game (1), gammon (2) or backgammon (3) is worth."""
        if self.cube is None:
            return level
        # An automatic double leaves the cube unturned.
        is_unturned = self.cube.value == 1 or self.cube.owner is None
        return self.cube.value * (1 if self.jacoby and is_unturned else level)


NO_CUBE = Stakes()
