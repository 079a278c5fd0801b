"""Filling in a sentence about two plays, whose gaps name terms, as in `{better.shots:rolls}`."""

from collections.abc import Callable, Mapping, Sequence
from string import Formatter
from typing import Any

from goldpoint.coach.concepts.facts import Count
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, opposite
from goldpoint.words.catalogue import say, templates
from goldpoint.words.phrases import any_place, counted, listed, places, quantity, spelled

_IN_FIGURES = ("pip", "shot")


def sentence(message: Message, pair: Pair, voice: Voice) -> str:
    """The voice must name both plays."""
    template = str(templates()[message.key])
    return _Terms(pair, voice).vformat(template, (), {**voice.names, **message.arguments})


class _Terms(Formatter):
    def __init__(self, pair: Pair, voice: Voice) -> None:
        self._pair, self._voice = pair, voice

    def get_field(self, field_name: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        scope, _, name = field_name.partition(".")
        return (self._pair.count(scope, name) if name else kwargs[scope]), scope

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, str):
            return value
        count = value if isinstance(value, Count) else Count(value)
        match format_spec:
            case "":
                return f"{count.value:.10g}"
            case "at":
                return self._places(count.points)
            case "any":
                return self._places(count.points, any_place)
            case "placed" if count.value:
                places_hit = self._places(count.points)
                return say(Message.of("placed.some", count=count.value, places=places_hit))
            case "placed":
                return say(Message.of("placed.none"), self._voice.names)
            case "rolls" if count.value:
                return say(Message.of("rolls.some", rolls=count.value))
            case "rolls":
                return say(Message.of("rolls.none"))
            case "figure":
                return f"{count.value:.10g}" if count.value else say(Message.of("none"))
            case "spelled":
                return spelled(int(count.value)) if count.value else say(Message.of("none"))
            case noun if noun in _IN_FIGURES and count.value:
                return quantity(count.value, noun)
        return counted(int(count.value), format_spec)

    def _places(
        self, points: Sequence[int], phrase: Callable[[Sequence[int], str], str] = places
    ) -> str:
        ordered = sorted(points, reverse=True)
        named = phrase(ordered, self._voice.own)
        seen = [opposite(point) for point in ordered if point != BAR]
        if seen and self._voice.is_heard_by_opponent:
            return say(Message.of("turned_places", places=named, numbers=listed(seen)))
        return named
