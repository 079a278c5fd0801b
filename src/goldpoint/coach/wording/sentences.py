"""Filling in a sentence about two plays, whose gaps name terms, as in `{better.shots:rolls}`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from goldpoint.coach.concepts.facts import Count
from goldpoint.coach.principles.pairs import SCOPES, Pair
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, opposite
from goldpoint.words.catalogue import Filler, say
from goldpoint.words.phrases import any_place, counted, listed, places, quantity, spelled

_IN_FIGURES = ("pip", "shot")


def sentence(message: Message, pair: Pair, voice: Voice) -> str:
    """Word a message about two plays, in a voice that names them both."""
    scopes = {scope: _Scope(scope, pair, voice) for scope in SCOPES}
    numbers = {
        name: _Term(Count(value), voice) if isinstance(value, int | float) else value
        for name, value in message.arguments.items()
    }
    return say(Message(message.key, {**scopes, **numbers}), voice.names)


@dataclass(frozen=True)
class _Scope(Filler):
    """Fills `{better}` with the play's name, and `{better.shots}` with a term."""

    scope: str
    pair: Pair
    voice: Voice

    def __format__(self, form: str) -> str:
        return self.voice.names[self.scope]

    def __getattr__(self, name: str) -> "_Term":
        return _Term(self.pair.count(self.scope, name), self.voice)


@dataclass(frozen=True)
class _Term(Filler):
    """A count, which a gap may ask for as a number, as its points, or with a noun."""

    count: Count
    voice: Voice

    def __format__(self, form: str) -> str:
        value = self.count.value
        match form:
            case "at":
                return self._places(places)
            case "any":
                return self._places(any_place)
            case "placed" if value:
                return say(Message.of("placed.some", count=value, places=self._places(places)))
            case "placed":
                return say(Message.of("placed.none"), self.voice.names)
            case "rolls" if value:
                return say(Message.of("rolls.some", rolls=value))
            case "rolls":
                return say(Message.of("rolls.none"))
            case "figure" | "spelled" if not value:
                return say(Message.of("none"))
            case "figure" | "":
                return f"{value:.10g}"
            case "spelled":
                return spelled(int(value))
            case noun if noun in _IN_FIGURES and value:
                return quantity(value, noun)
        return counted(int(value), form)

    def _places(self, phrase: Callable[[Sequence[int], str], str]) -> str:
        ordered = sorted(self.count.points, reverse=True)
        named = phrase(ordered, self.voice.own)
        seen = [opposite(point) for point in ordered if point != BAR]
        if seen and self.voice.is_heard_by_opponent:
            return say(Message.of("turned_places", places=named, numbers=listed(seen)))
        return named
