"""This module fills sentences about two plays, whose gaps look like `{better.shots:rolls}`."""

from dataclasses import dataclass

from goldpoint.coach.concepts.facts import Count
from goldpoint.coach.principles.pairs import SCOPES, Pair
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, opposite
from goldpoint.words.catalogue import Filler, say
from goldpoint.words.phrases import Series, any_place, places


def sentence(message: Message, pair: Pair, voice: Voice) -> str:
    """Word a message about two plays, in a voice that names them both."""
    scopes = {scope: _Scope(scope, pair, voice) for scope in SCOPES}
    return say(Message(message.key, {**scopes, **message.arguments}), voice.names)


@dataclass(frozen=True)
class _Scope(Filler):
    """A scope fills `{better}` with the play's name, and `{better.shots}` with a term."""

    scope: str
    pair: Pair
    voice: Voice

    def stands_for(self) -> Message | None:
        return self.voice.names[self.scope]

    def __getattr__(self, name: str) -> "_Term":
        return _Term(self.pair.count(self.scope, name), self.voice)


@dataclass(frozen=True)
class _Term(Filler):
    """A term fills a gap with a count or, if the gap asks, with the points that were counted."""

    count: Count
    voice: Voice

    def stands_for(self) -> float:
        return self.count.value

    def phrase(self, form: str) -> Message | Series | None:
        points, owner = sorted(self.count.points, reverse=True), self.voice.mover
        match form:
            case "at":
                return self._as_heard(places(points, owner))
            case "any":
                return self._as_heard(any_place(points, owner))
            case "placed" if self.count.value:
                return Message.of("placed.some", count=self.count.value, places=self.phrase("at"))
            case "placed":
                return Message.of("placed.none")
        return None

    def _as_heard(self, named: Message | Series) -> Message | Series:
        """Add the listener's own numbers, if the points are numbered from the other end."""
        seen = sorted(opposite(point) for point in self.count.points if point != BAR)
        if seen and self.voice.is_heard_by_opponent:
            return Message.of("place.turned", places=named, numbers=seen)
        return named
