"""This module puts the findings of a deeper search or a rollout into words."""

from typing import NamedTuple

from goldpoint.coach.grading.closer_looks import CloserLook, Estimate, Findings
from goldpoint.engine.protocol import Chances
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.words.catalogue import say


class ValuedChoice(NamedTuple):
    name: str
    equity: Estimate
    chances: Chances


def valued_choices(look: CloserLook, findings: Findings) -> list[ValuedChoice]:
    """List the plays with the best first or, for the cube, no double and then double and take."""
    names = [format_play(play.steps) for play in look.plays]
    order = findings.ranked() if names else range(len(findings.sums))
    names = names or [
        say(Message.of("closer_look.no_double")),
        say(Message.of("closer_look.double_take")),
    ]
    return [
        ValuedChoice(names[each], look.equity(findings, each), look.chances(findings, each))
        for each in order
    ]


def conclusion(look: CloserLook, findings: Findings) -> str:
    """Say which choice is right, or that it is too close to call."""
    margins = look.margins(findings)
    if look.plays:
        best, second = (line.name for line in valued_choices(look, findings)[:2])
        if margins[0].is_clear:
            lead = _lead(margins[0])
            return say(Message.of("closer_look.better", best=best, second=second, lead=lead))
        return say(Message.of("closer_look.too_close", best=best, second=second))
    return " ".join(map(say, (_of_doubling(margins[0]), _of_passing(margins[1]))))


def how_it_was_played(look: CloserLook, findings: Findings) -> str:
    """Say which sort of rollout it is, and how many games it has played."""
    if look.turns is None:
        return say(Message.of("closer_look.played_to_the_end", games=findings.games))
    return say(Message.of("closer_look.played_on", games=findings.games, turns=look.turns))


def _of_doubling(gain: Estimate) -> Message:
    if not gain.is_clear:
        return Message.of("closer_look.double_too_close")
    if gain.value > 0:
        return Message.of("closer_look.double", lead=_lead(gain))
    return Message.of("closer_look.roll", lead=_lead(gain))


def _of_passing(gain: Estimate) -> Message:
    if not gain.is_clear:
        return Message.of("closer_look.take_too_close")
    if gain.value > 0:
        return Message.of("closer_look.pass", lead=_lead(gain))
    return Message.of("closer_look.take", lead=_lead(gain))


def _lead(gain: Estimate) -> Message:
    """Give the size of a difference, with its standard error unless that is too small to show."""
    size = abs(gain.value)
    if round(gain.error, 3):
        return Message.of("closer_look.lead_and_error", value=size, error=gain.error)
    return Message.of("closer_look.lead", value=size)
