"""This module rearranges one side's checkers, without touching those that two plays need."""

from collections.abc import Iterable

from goldpoint.coach.principles.pairs import Pair
from goldpoint.rules.position import HOME, POINTS, Checkers, opposite


class Editor:
    """An `Editor` moves one side's idle checkers. Points are in that side's own numbering."""

    def __init__(self, boards: Iterable[Checkers], opposing: Iterable[Checkers]) -> None:
        """Take each side's checkers as they stand before the plays, and then after each play."""
        before, *after = boards
        self._before, self._counts = before, list(before)
        self._needed = [
            count - min(count, *(board[point] for board in after))
            for point, count in enumerate(before)
        ]
        self._touched = {
            point for board in after for point in POINTS if board[point] != before[point]
        }
        self._closed = {opposite(point) for side in opposing for point in POINTS if side[point]}

    @classmethod
    def both(cls, pair: Pair) -> tuple["Editor", "Editor"]:
        """Make an editor for the mover's side, and one for the opponent's."""
        own, other = zip(pair.position, pair.better, pair.worse, strict=True)
        return cls(own, other), cls(other, own)

    @property
    def checkers(self) -> Checkers:
        return tuple(self._counts)

    @property
    def home_points(self) -> int:
        return sum(self._counts[point] > 1 for point in HOME)

    @property
    def tallest_grown(self) -> int:
        """Count the checkers on the fullest point that has gained any."""
        pairs = zip(self._counts, self._before, strict=True)
        return max((count for count, before in pairs if count > before), default=0)

    def count(self, point: int) -> int:
        return self._counts[point]

    def idle(self, point: int) -> int:
        """Count the checkers on a point that neither play moves or hits."""
        return self._counts[point] - self._needed[point]

    def spare(self, point: int) -> int:
        """Count the idle checkers that can leave a point without breaking it after either play."""
        is_lone = self._counts[point] == 1 and self.is_untouched(point)
        return 1 if is_lone else max(self.idle(point) - 2, 0)

    def is_untouched(self, point: int) -> bool:
        """Tell whether both plays leave as many checkers on a point as they found."""
        return point not in self._touched

    def is_held(self, point: int) -> bool:
        """Tell whether a point is made, before the plays and after each."""
        return self.idle(point) > 1

    def is_open(self, point: int) -> bool:
        """Tell whether a point is free of the other side, before the plays and after each."""
        return point not in self._closed

    def landing(self, points: Iterable[int]) -> int | None:
        """Pick the first held point of these, or else the first open one that neither play uses."""
        free = [point for point in points if self.is_open(point)]
        held = [point for point in free if self.is_held(point)]
        return next(iter(held or filter(self.is_untouched, free)), None)

    def move_idle(self, origin: int, target: int) -> int:
        return self._move(origin, target, self.idle(origin))

    def take(self, origins: Iterable[int], target: int, may_break: bool = False) -> bool:
        """Move one checker, a spare if there is one, from the first origin that has it."""
        others = [point for point in origins if point != target]
        found = [point for point in others if self.spare(point)]
        if may_break:
            found += [point for point in others if self.idle(point) and self.is_untouched(point)]
        return bool(found and self._move(found[0], target, 1))

    def fill(self, point: int, origins: Iterable[int], may_break: bool = False) -> bool:
        """Bring a point up to two idle checkers, or leave all as it was."""
        kept, sources = list(self._counts), list(origins)
        while self.idle(point) < 2:
            if not (self.is_open(point) and self.take(sources, point, may_break)):
                self._counts = kept
                return False
        return True

    def _move(self, origin: int, target: int, count: int) -> int:
        if origin == target:
            return 0
        self._counts[origin] -= count
        self._counts[target] += count
        return count
