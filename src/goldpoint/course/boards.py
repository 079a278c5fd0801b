"""Positions as lessons write them."""

from collections import Counter

from goldpoint.rules.position import BAR, Position, opposite


def read_board(white: str, black: str) -> Position:
    """`read_board("bar 13x2 6", "20x2")`, seen by White. Raises `InvalidError`.

    Both sides are in White's numbers, as on the board. Checkers that are not named are off.
    """
    theirs = {place if place == BAR else opposite(place): n for place, n in _counts(black).items()}
    return Position.of(_counts(white), theirs)


def _counts(text: str) -> Counter[int]:
    counts = Counter[int]()
    for word in text.split():
        place, _, count = word.partition("x")
        counts[BAR if place == "bar" else int(place)] += int(count or 1)
    return counts
