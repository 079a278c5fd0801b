"""This module makes sides, places and dice into messages, which take the case their gap asks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, OFF, Side
from goldpoint.rules.side_names import BLACK, WHITE
from goldpoint.words.conventions import Joiner
from goldpoint.words.language import language

YOU = Message.of("side.you")
YOUR_OPPONENT = Message.of("side.opponent")
YOUR_PLAY = Message.of("simple_name.yours")

_MOST_NAMED = 5
"""More points than this would not fit a phone's status line, and the board marks them all."""


@dataclass(frozen=True, slots=True)
class Series:
    """A `Series` is several values, to be written as `a, b and c` or `a, b or c`."""

    items: Iterable[object]
    joiner: Joiner = "and"


def side_name(side: Side, listener: Side | None = None) -> Message:
    """Name a side as `you` if it is the listener's, and otherwise as White or Black."""
    if side == listener:
        return YOU
    return WHITE if side == Side.WHITE else BLACK


def notation(play: str) -> Message:
    """Name a play by its notation."""
    return Message.of("simple_name.notation", play=play)


def place(point: int) -> Message:
    """Name one place: `the bar`, `the 8 point` or `the tray`."""
    if point == OFF:
        return Message.of("place.tray")
    return Message.of("place.bar") if point == BAR else _points([point], None)


def places(points: Sequence[int], owner: Message | None = None) -> Series:
    """Name several places, like `the bar and your 13 and 8 points`."""
    numbered = [point for point in points if point != BAR]
    bar = [place(BAR)] if BAR in points else []
    return Series([*bar, _points(numbered, owner)] if numbered else bar)


def any_place(points: Sequence[int], owner: Message) -> Message:
    """Name points of which any will do, like `your 7, 5 or 4 point`."""
    return Message.of("place.any", side=owner, points=points)


def _points(points: Sequence[int], owner: Message | None) -> Message:
    if owner:
        return Message.of("place.owned", side=owner, points=points, count=len(points))
    return Message.of("place.points", points=points, count=len(points))


def _few_places(points: Sequence[int]) -> Series | Message:
    if len(points) > _MOST_NAMED:
        return Message.of("place.others", many=len(points))
    return places(points)


def _any_die(dice: Sequence[int]) -> Series:
    return Series([Message.of("die.single", die=die) for die in dict.fromkeys(dice)], "or")


def _all_dice(dice: Sequence[int]) -> Series | Message:
    if len(dice) > 1 and dice[0] == dice[-1]:
        return Message.of("die.alike", many=len(dice), die=dice[0])
    return Series([Message.of("die.single", die=die) for die in dice])


def _ordinal(number: int) -> Message:
    return Message.of("ordinal", number=number, kind=language().locale.ordinal_form(number))


PHRASES: dict[str, Callable[[Any], Message | Series]] = {
    "and": Series,
    "or": lambda items: Series(items, "or"),
    "side": side_name,
    "place": place,
    "places": places,
    "few_places": _few_places,
    "any_die": _any_die,
    "all_dice": _all_dice,
    "ordinal": _ordinal,
}
"""A gap may ask for these forms in every language, as in `{dice:any_die}`."""
